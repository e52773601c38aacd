import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Env, PitheadError } from "@pithead/workspace-fs";
import { runProcess } from "@pithead/workspace-fs/process";
import { tarballName } from "./pack.js";
import { outputOf } from "./run.js";
import { publicPackages } from "./workspace.js";

/**
 * Publishes the tarballs in `folder` to npm's configured registry, and yields a line for each.
 * A version that is there already is skipped, so a release that broke off can be run again.
 */
export async function* publish(folder: string, env: Env = process.env): AsyncGenerator<string> {
  const packages = publicPackages();
  const missing = packages.map(tarballName).find((name) => !existsSync(join(folder, name)));
  if (missing) throw new PitheadError("NOT_PACKED", `${join(folder, missing)} is missing. Run: npm run pack`);
  for (const one of packages) {
    const { name, version } = one.manifest;
    const known = await runProcess(["npm", "view", `${name}@${version}`, "version"], { cwd: folder, env });
    const isThere = known.exitCode === 0 && known.stdout.trim() === version;
    if (!isThere) await outputOf(["npm", "publish", `./${tarballName(one)}`], { cwd: folder, env });
    yield `${name}@${version} ${isThere ? "is already published" : "published"}`;
  }
}
