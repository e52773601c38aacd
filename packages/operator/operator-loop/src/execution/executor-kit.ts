import { delimiter, dirname, join } from "node:path";
import { type Env, readText, shellQuote, writeFileAtomic } from "@pithead/workspace-fs";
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

/** `env` with a PATH on which `operator` is this very program, however it was installed. */
export function withOperatorOnPath(home: string, command: readonly string[] | undefined, env: Env): Env {
  if (!command) return env;
  const bin = join(home, "bin");
  keep(
    join(bin, "operator"),
    `#!/bin/sh\nexec ${command.map((word) => shellQuote(word, "linux")).join(" ")} "$@"\n`,
    0o755,
  );
  return { ...env, PATH: [bin, env.PATH].filter(Boolean).join(delimiter) };
}
