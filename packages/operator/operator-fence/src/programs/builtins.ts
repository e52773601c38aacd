import { checkList, checkRead } from "../paths.js";
import { refuse, UNKNOWN } from "../refusal.js";
import { isSecretVariable } from "../secrets.js";
import { type Shell, subshell } from "../shell/state.js";
import { pipedName, refuseVariable } from "../shell/words.js";
import { isAbsoluteIn, resolveIn } from "../spelling.js";
import { type Invocation, type Programs, readArguments } from "./invocation.js";

/** A shell in another folder, as after `cd` or for an option such as `git -C`. */
export function inFolder(shell: Shell, path: string | undefined): Shell {
  if (path === undefined) return shell;
  const { workspace, scratch } = shell.policy;
  const known = !path.startsWith(UNKNOWN) && (shell.cwd !== UNKNOWN || isAbsoluteIn(shell, path));
  // Unlike the kernel, `cd` folds `..` before it follows links.
  const cwd = known ? resolveIn(shell, path) : UNKNOWN;
  if (checkList(shell, cwd)?.zone === "system") {
    refuse("outside", `${path} is outside the workspace. Work in ${workspace} or, for throwaway files, in ${scratch}.`);
  }
  return { ...subshell(shell), cwd };
}

function changeFolder({ shell, name, args }: Invocation): void {
  const [path = shell.policy.home] = readArguments(args).operands;
  const goesBack = name === "popd" || path === "-";
  const cwd = goesBack ? (shell.earlierFolders.pop() ?? UNKNOWN) : inFolder(shell, path).cwd;
  if (name !== "popd") shell.earlierFolders.push(shell.cwd);
  shell.cwd = cwd;
}

export function refuseEnvironment(): never {
  refuse("secret", "The whole environment may hold secrets. Name the variables that you need: `printenv NODE_ENV`.");
}

export const BUILTINS: Programs = {
  "cd pushd popd": changeFolder,
  "echo printf true false : exit return break continue shift sleep pwd which type hash shopt umask ulimit wait seq expr let tr basename dirname":
    () => {},
  "export declare typeset local readonly set": ({ name, args }) => {
    if (name !== "local" && args.every((arg) => arg === "-p" || (arg === "-x" && name !== "set"))) refuseEnvironment();
  },
  printenv: ({ args }) => {
    const { operands } = readArguments(args);
    if (operands.length === 0) refuseEnvironment();
    for (const name of operands) if (isSecretVariable(name)) refuseVariable(name);
  },
  unset: ({ shell, args }) => {
    for (const name of args) shell.variables.delete(name);
  },
  "read mapfile readarray": ({ shell, args }) => {
    for (const name of readArguments(args, "-d -n -p -u").operands) shell.variables.set(name, pipedName(shell));
  },
  "source .": ({ shell, args: [path] }) => void (path && checkRead(shell, path)),
  eval: ({ shell, args }) => shell.checkSource(shell, args.join(" ")),
  trap: ({ shell, args }) => {
    const [action = "", signal] = readArguments(args).operands;
    if (signal && action !== "-") shell.checkSource(subshell(shell), action);
  },
  alias: () => refuse("unclear", "The fence cannot follow an alias. Write the command out."),
};
