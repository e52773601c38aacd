import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { repositoryPath } from "@pithead/test-kit";
import { buildSync } from "esbuild";
import { expect } from "vitest";

/** Runs `code` in real processes, released together once all have started. It sees this package as `fs`, and its number as `racer`. */
export async function race(scratch, count, code) {
  const outfile = scratch.path("../workspace-fs.cjs");
  buildSync({
    entryPoints: [repositoryPath("packages/core/workspace-fs/src/index.ts")],
    bundle: true,
    platform: "node",
    outfile,
  });
  const racers = Array.from({ length: count }, (_, racer) => {
    const script = `{ const fs = require(${JSON.stringify(outfile)}), racer = ${racer};
      process.once("message", () => { ${code}; process.disconnect(); }).send("ready"); }`;
    return spawn(process.execPath, ["-e", script], {
      cwd: scratch.project,
      env: scratch.env,
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
  });
  await Promise.all(racers.map((child) => once(child, "message")));
  for (const child of racers) child.send("go");
  return Promise.all(
    racers.map(async (child) => {
      const [output, [exitCode]] = await Promise.all([text(child.stdout), once(child, "exit")]);
      expect(exitCode).toBe(0);
      return output;
    }),
  );
}
