import { checkRead, checkRemove, checkWalk, checkWrite } from "../paths.js";
import { FOUND, refuse } from "../refusal.js";
import { subshell } from "../shell/state.js";
import { pipedName } from "../shell/words.js";
import { inFolder, refuseEnvironment } from "./builtins.js";
import { type Check, type Invocation, isAmong, type Programs, readArguments } from "./invocation.js";
import { checkOtherProgram } from "./other.js";

/** A program that runs the command which follows its options and `skipped` operands of its own. */
const wrapper =
  (valued: string, skipped: number = 0): Check =>
  ({ args, run }) =>
    run(readArguments(args, valued, true).operands.slice(skipped));

function checkEnv({ shell, name, args, run }: Invocation): void {
  const read = readArguments(args, "-u --unset -C --chdir -S --split-string", true);
  const start = read.operands.findIndex((word) => !/^\w+=/.test(word) && word !== "-");
  const inner = subshell(inFolder(shell, read.values("-C --chdir")[0]));
  const [split] = read.values("-S --split-string");
  for (const word of read.operands.slice(0, Math.max(start, 0))) {
    const [variable = "", value = ""] = word.split(/=(.*)/s);
    inner.variables.set(variable, value);
  }
  if (split) shell.checkSource(inner, [split, ...read.operands].join(" "));
  else if (start >= 0) run(read.operands.slice(start), inner);
  else if (name === "env") refuseEnvironment();
}

function checkXargs({ shell, args, run }: Invocation): void {
  const valued = "-a -d -E -I -J -L -n -P -s --arg-file --delimiter --max-args --max-procs --max-lines";
  const read = readArguments(args, valued, true);
  for (const path of read.values("-a --arg-file")) checkRead(shell, path);
  const [placeholder = read.has("-i --replace") ? "{}" : undefined] = read.values("-I -J --replace");
  const item = pipedName(shell);
  if (read.operands.length === 0) return;
  run(placeholder ? read.operands.map((word) => word.replaceAll(placeholder, item)) : [...read.operands, item]);
}

function checkFind({ shell, args, run }: Invocation): void {
  const rest = args.filter((arg, index) => index > 0 || !isAmong("-H -L -P -E", arg));
  const firstTest = rest.findIndex((arg) => /^[-(!]/.test(arg));
  const named = firstTest < 0 ? rest : rest.slice(0, firstTest);
  const starts = named.length > 0 ? named : ["."];
  for (const start of starts) checkWalk(shell, start);
  // With one plain name to look for, that name is what it finds: `-name .env`, `-name '*.test.js'`.
  const isPlain = !rest.some((arg) => isAmong("! -not -o -or", arg)) && rest.includes("-name");
  const name = isPlain ? `/${rest[rest.indexOf("-name") + 1]}` : "";
  const found = starts.map((start) => `${start}/${FOUND}${name}`);
  for (let index = 0; index < rest.length; index++) {
    const arg = rest[index];
    if (arg === "-delete") for (const path of found) checkRemove(shell, path);
    if (isAmong("-fprint -fprint0 -fprintf -fls", arg)) checkWrite(shell, rest[index + 1] ?? "");
    if (!isAmong("-exec -execdir -ok -okdir", arg)) continue;
    const command: string[] = [];
    while (++index < rest.length && !isAmong("; +", rest[index])) command.push(rest[index] ?? "");
    for (const path of found) run(command.map((word) => word.replaceAll("{}", path)));
  }
}

function checkFd(invocation: Invocation): void {
  const { shell, args, run } = invocation;
  const at = args.findIndex((arg) => isAmong("-x -X --exec --exec-batch", arg));
  const [, ...folders] = readArguments(
    at < 0 ? args : args.slice(0, at),
    "-e -t -d -E --extension --type --exclude",
  ).operands;
  for (const folder of folders.length > 0 ? folders : ["."]) {
    checkWalk(shell, folder);
    if (at >= 0) run([...args.slice(at + 1), `${folder}/${FOUND}`]);
  }
}

function checkShellProgram(invocation: Invocation): void {
  const { shell, name, args, input } = invocation;
  const read = readArguments(args, "-o -O --rcfile", true);
  const [first, ...others] = read.operands;
  const inner = { ...subshell(shell), parameters: others };
  if (read.has("-c")) shell.checkSource(inner, first ?? "");
  else if (first && first !== "-" && !read.has("-s")) checkOtherProgram(invocation);
  else if (input !== undefined) shell.checkSource(inner, input);
  else if (!read.has("--version --help")) {
    refuse("unclear", `The fence cannot see commands that are piped into ${name}. Run them directly.`);
  }
}

export const WRAPPERS: Programs = {
  "timeout gtimeout": wrapper("-k -s --kill-after --signal", 1),
  "nice ionice stdbuf time exec builtin caffeinate unbuffer busybox corepack xvfb-run watch":
    wrapper("-n -c -o -e -f -s"),
  "flock taskset": wrapper("-w -E", 1),
  command: (invocation) => {
    if (!readArguments(invocation.args, "", true).has("-v -V")) wrapper("")(invocation);
  },
  "env cross-env": checkEnv,
  "xargs parallel": checkXargs,
  find: checkFind,
  "fd fdfind": checkFd,
  "bash sh zsh dash ksh": checkShellProgram,
};
