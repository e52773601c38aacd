import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { readText, shellQuote, statOrUndefined } from "@pithead/workspace-fs";
import { git } from "@pithead/worktrees";
import { type Bench, runCommand } from "../command.js";
import type { CommandRun } from "../results.js";

const IDENTITY = "-c user.name=operator -c user.email=operator@localhost";

/**
 * Hooks run tests and linters, and so the model's code. This runs them in the sandbox, on a commit of the index that is
 * thrown away with it. Returns the message as the hooks left it. They may have changed files too.
 */
export async function runCommitHooks(bench: Bench, message: string): Promise<{ run?: CommandRun; message: string }> {
  const hooks = resolve(bench.root, await git(bench, ["rev-parse", "--git-path", "hooks"], { hooks: true }));
  const names = statOrUndefined(hooks)?.isDirectory() ? readdirSync(hooks) : [];
  if (names.every((name) => name.endsWith(".sample"))) return { message };
  const folder = mkdtempSync(join(tmpdir(), "pithead-message-"));
  const path = join(folder, "message");
  try {
    writeFileSync(path, message);
    // In a variable, since a command line's paths into the checkout are turned into the worktree's.
    const commit = `git ${IDENTITY} -c core.hooksPath="$PITHEAD_HOOKS" commit --quiet --no-gpg-sign --cleanup=whitespace`;
    const line = `${commit} --file=${shellQuote(path)} && git log -1 --no-show-signature --format=%B > ${shellQuote(path)}`;
    const readable = hooks.startsWith(`${bench.root}/`) ? [] : [hooks];
    const run = await runCommand({ ...bench, writable: [folder], readable }, line, { PITHEAD_HOOKS: hooks });
    const isOwnFile = readdirSync(folder, { withFileTypes: true }).some(
      (one) => one.name === "message" && one.isFile(),
    );
    const read = isOwnFile ? readText(path, 1024 * 1024) : undefined;
    return { run, message: read?.ok ? read.content : message };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
