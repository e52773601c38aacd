import { existsSync, lstatSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { commandEnv, type LabOptions } from "@pithead/operator-lab";
import {
  type Env,
  readText,
  realPath,
  relativeInside,
  shellQuote,
  shortHash,
  writeFileAtomic,
} from "@pithead/workspace-fs";
import { SKILLS } from "../prompts/executor-prompts.js";
import { makeFolder } from "../store/files.js";

function keep(path: string, text: string, mode?: number): void {
  const stored = readText(path, 1024 * 1024);
  if (stored.ok && stored.content === text) return;
  makeFolder(dirname(path));
  writeFileAtomic(path, text, { mode });
}

/** Our skills as folders in the operator's home, since nothing of ours is written into a repository. */
export function skillFolders(home: string): string[] {
  return Object.entries(SKILLS).map(([name, text]) => {
    keep(join(home, "skills", name, "SKILL.md"), text);
    return join(home, "skills", name);
  });
}

/** The folder in which `operator` is this very program, however it was installed. */
function operatorFolder(home: string, command: readonly string[], platform: NodeJS.Platform): string {
  const bin = join(home, "bin");
  const line = (system: NodeJS.Platform): string => command.map((word) => shellQuote(word, system)).join(" ");
  keep(join(bin, "operator"), `#!/bin/sh\nexec ${line("linux")} "$@"\n`, 0o755);
  if (platform === "win32") keep(join(bin, "operator.cmd"), `@${line("win32")} %*\r\n`);
  return bin;
}

/** The lab's environment, with `operator` on its PATH and a temporary folder that is the unit's alone. */
export function executorEnv(
  home: string,
  command: readonly string[] | undefined,
  lab: LabOptions,
  temporary: string,
  platform: NodeJS.Platform = process.platform,
): Env {
  const env = commandEnv(lab, platform);
  const pathName = Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  const folders = env[pathName]?.split(delimiter) ?? [];
  // The agent finds its own sandbox on this PATH. Where the model's code is not trusted, it must not come first.
  const isLast = (folder: string): boolean =>
    lab.config.sandbox === true && relativeInside(lab.root, folder) !== undefined;
  const own = command ? [operatorFolder(home, command, platform)] : [];
  const path = [...own, ...folders.filter((folder) => !isLast(folder)), ...folders.filter(isLast)].join(delimiter);
  return {
    ...env,
    [pathName]: path,
    TMPDIR: temporary,
    ...(platform === "win32" && { TEMP: temporary, TMP: temporary }),
  };
}

/** Node looks for packages above a script, and the scratch folder has the workspace's nowhere above it. */
export function lendDependencies(workspace: string, scratch: string): void {
  const [from, to] = [join(workspace, "node_modules"), join(scratch, "node_modules")];
  if (existsSync(from) && !lstatSync(to, { throwIfNoEntry: false })) symlinkSync(from, to, "junction");
}

/** Its path is short, since sockets are made in it, and the same for each unit, since an agent's prompt names it. */
export async function withTemporaryFolder<Value>(
  scratch: string,
  use: (folder: string) => Promise<Value>,
): Promise<Value> {
  const folder = join(realPath(tmpdir()), `ph-${shortHash(scratch).slice(0, 10)}`);
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  remove();
  mkdirSync(folder, { mode: 0o700 });
  try {
    return await use(folder);
  } finally {
    remove();
  }
}
