import { rmSync } from "node:fs";
import { relative } from "node:path";
import { repositoryPath } from "@pithead/test-kit";
import { isPitheadError } from "@pithead/workspace-fs";
import { packRelease } from "./pack.js";
import { publish } from "./publish.js";

const OUT = repositoryPath("dist");

const STEPS: Record<string, () => Promise<void>> = {
  async pack(): Promise<void> {
    rmSync(OUT, { recursive: true, force: true });
    for (const file of await packRelease(OUT)) console.log(relative(".", file));
  },
  async publish(): Promise<void> {
    for await (const line of publish(OUT)) console.log(line);
  },
};

try {
  const step = STEPS[process.argv[2] ?? ""];
  if (step) await step();
  else {
    console.error(`Run: npm run release -- <${Object.keys(STEPS).join("|")}>. See docs/releasing.md.`);
    process.exitCode = 2;
  }
} catch (error) {
  if (!isPitheadError(error)) throw error;
  console.error(error.message);
  process.exitCode = error.exitCode;
}
