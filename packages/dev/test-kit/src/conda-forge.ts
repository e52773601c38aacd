import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryPath } from "./scratch.js";

/** Pinned programs from conda-forge, such as `{ name: "gitea-1.25.5", packages: ["gitea=1.25.5"] }`. */
export interface CondaPrograms {
  /** Their folder in the checkout's cache. It must change with the versions. */
  name: string;
  packages: readonly string[];
  /** Default: this machine's. */
  platform?: string;
}

export const condaFolder = ({ name }: CondaPrograms): string => repositoryPath(".cache", "programs", name);

/** Installs them once. It needs the network, so call it before the tests. */
export function installFromCondaForge(programs: CondaPrograms): void {
  const { packages, platform } = programs;
  // An installed program knows its path, so a draft cannot be renamed when it is whole.
  const whole = join(condaFolder(programs), ".whole");
  if (existsSync(whole)) return;
  console.error(`Installing ${packages.join(" ")}`);
  const place = ["--prefix", condaFolder(programs), ...(platform ? ["--platform", platform] : [])];
  const args = ["create", "--yes", "--quiet", "--override-channels", "--channel=conda-forge", ...place, ...packages];
  const { status, error } = spawnSync("micromamba", args, { stdio: ["ignore", "ignore", "inherit"] });
  if (error) throw new Error(`These tests need micromamba on PATH, to install ${packages.join(" ")} from conda-forge.`);
  if (status !== 0) throw new Error(`micromamba could not install ${packages.join(" ")}. Check the network.`);
  writeFileSync(whole, "");
}
