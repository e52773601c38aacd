import { rmSync } from "node:fs";
import { relative } from "node:path";
import { repositoryPath } from "@pithead/test-kit";
import { isPitheadError } from "@pithead/workspace-fs";
import { recordInterface } from "./interface/listing.js";
import { packRelease } from "./pack.js";
import { publish } from "./publish.js";
import { outputOf } from "./run.js";
import { readManifest } from "./workspace.js";

const OUT = repositoryPath("dist");

const STEPS: Record<string, () => Promise<void>> = {
  async version(): Promise<void> {
    console.log(await outputOf(["changeset", "version"]));
    // The root is what a git URL installs, but Changesets does not count it among the packages.
    const { version } = readManifest(repositoryPath("apps/coalhearth"));
    await outputOf(["npm", "pkg", "set", `version=${version}`]);
  },
  async interface(): Promise<void> {
    for await (const line of recordInterface()) console.log(line);
  },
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
