import { checkMention, checkWrite, refuseSecret } from "../paths.js";
import { refuse } from "../refusal.js";
import { isSecretPath } from "../secrets.js";
import { inFolder } from "./builtins.js";
import { type Arguments, type Invocation, isAmong, isListed, type Programs, readArguments } from "./invocation.js";
import { refuseNetwork } from "./network.js";

const SHOW_CONTENT =
  "diff log show blame annotate grep cat-file whatchanged diff-tree diff-index diff-files range-diff archive";
const SHOW_NAMES =
  "status ls-files ls-tree rev-parse rev-list describe shortlog merge-base name-rev show-ref show-branch for-each-ref check-ignore check-attr check-ref-format cherry count-objects var version help verify-commit verify-tag";
const VALUED =
  "-e -S -G -L -n --grep --author --format --pretty --sort --contains --no-contains --merged --no-merged --points-at --output --file";
const HARMLESS_SETTING =
  /^(?:color\.|core\.(?:quotepath|abbrev|pager=(?:cat)?$)|diff\.(?:renames|noprefix|algorithm)|log\.|grep\.|safe\.directory)/i;

const lists = (read: Arguments): boolean =>
  (read.operands.length === 0 || read.has("-l --list")) &&
  !read.has("-d -D -m -M -c -C -u -f --delete --move --copy --set-upstream-to --unset-upstream --edit-description");

/** Commands that read or write, depending on their arguments. */
const READS_WHEN = new Map<string, (read: Arguments, first: string | undefined) => boolean>([
  ["branch", lists],
  ["tag", lists],
  ["stash", (_, first) => isAmong("list show", first)],
  ["worktree", (_, first) => first === "list"],
  ["remote", (_, first) => first === undefined || isAmong("get-url show", first)],
  ["submodule", (_, first) => first === undefined || isAmong("status summary", first)],
  ["notes", (_, first) => first === undefined || isAmong("list show", first)],
  ["lfs", (_, first) => isAmong("ls-files status version env", first)],
  ["reflog", (_, first) => !isAmong("expire delete drop write", first)],
  ["symbolic-ref", (read) => read.operands.length === 1 && !read.has("-d --delete")],
  ["hash-object", (read) => !read.has("-w")],
  ["apply", (read) => read.has("--check --stat --numstat") && !read.has("--apply")],
  ["clean", (read) => read.has("-n --dry-run")],
  [
    "config",
    (read, first) =>
      read.has("-l --list --get --get-all --get-regexp") ||
      isAmong("get list", first) ||
      (read.operands.length === 1 && first !== "edit" && !read.has("-e --edit --unset --unset-all --remove-section")),
  ],
]);

function advice(command: string): string {
  if (isAmong("add commit push tag", command))
    return "Leave your changes in the working files: the program makes the commit.";
  if (isAmong("mv rm", command)) return `Use plain \`${command}\`.`;
  if (isAmong("apply am cherry-pick revert", command)) return "Edit the files directly.";
  if (isAmong("stash worktree bisect switch", command)) {
    return "To run tests on the old code, use `operator lab ab FILE`. To read it, use `git show HEAD:FILE`.";
  }
  if (isAmong("checkout restore reset clean", command)) {
    return "To undo your own edit, use `git show HEAD:FILE > FILE`, or `rm` a file that you made. To test the old code, use `operator lab ab FILE`.";
  }
  return "Use git only to read: status, diff, log, show, blame, grep.";
}

function checkGit(invocation: Invocation): void {
  const global = readArguments(invocation.args, "-C -c --git-dir --work-tree --namespace", true);
  const [command, ...args] = global.operands;
  const shell = global.values("-C").reduce(inFolder, invocation.shell);
  for (const path of global.values("--git-dir --work-tree")) checkMention(shell, path);
  if (command === undefined) return;
  if (isAmong("fetch ls-remote", command)) {
    if (!isListed(invocation)) refuseNetwork(`git ${command}`);
    return;
  }
  const read = readArguments(args, VALUED);
  const showsContent = isAmong(SHOW_CONTENT, command);
  if (!showsContent && !isAmong(SHOW_NAMES, command) && !READS_WHEN.get(command)?.(read, read.operands[0])) {
    refuse("git", `\`git ${command}\` can change the repository. ${advice(command)}`);
  }
  const setting = global.values("-c").find((pair) => !HARMLESS_SETTING.test(pair));
  if (setting)
    refuse("git", `A setting given with \`git -c\` can make git run other programs. Run it without ${setting}.`);
  for (const path of read.values(command === "archive" ? "-o --output" : "--output")) checkWrite(shell, path);
  if (!showsContent) return;
  for (const word of read.operands.slice(command === "grep" && !read.has("-e") ? 1 : 0)) {
    const [, stored] = /^[^:]*:([^!^(].*)$/.exec(word) ?? [];
    if (stored && isSecretPath(stored)) refuseSecret(stored);
    checkMention(shell, word);
  }
}

export const GIT: Programs = { git: checkGit };
