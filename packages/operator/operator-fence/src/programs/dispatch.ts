import { checkList, isOurs, locate } from "../paths.js";
import { isKnown, refuse, UNKNOWN } from "../refusal.js";
import { type Shell, spend } from "../shell/state.js";
import { isAbsoluteIn, isWindows, resolveIn } from "../spelling.js";
import { BUILTINS } from "./builtins.js";
import { GIT } from "./git.js";
import { type Check, isAmong, programName } from "./invocation.js";
import { NETWORK } from "./network.js";
import { checkOtherProgram, INTERPRETERS } from "./other.js";
import { PACKAGE_MANAGERS } from "./packages.js";
import { READERS } from "./readers.js";
import { SYSTEM } from "./system.js";
import { WRAPPERS } from "./wrappers.js";
import { WRITERS } from "./writers.js";

const TABLES = [BUILTINS, WRAPPERS, READERS, WRITERS, GIT, PACKAGE_MANAGERS, INTERPRETERS, NETWORK, SYSTEM];

function checkFor(name: string): Check {
  for (const table of TABLES) {
    for (const [names, check] of Object.entries(table)) if (isAmong(names, name)) return check;
  }
  return checkOtherProgram;
}

function leadsOutside(shell: Shell, word: string): boolean {
  if (word.startsWith(UNKNOWN)) return true;
  if (!(isAbsoluteIn(shell, word) || word.startsWith("..")) || word === "/dev/null") return false;
  // A sed script or a route starts with a slash too, but its first folder does not exist.
  if (word.startsWith("/") && !shell.disk.kind(resolveIn(shell, word.split("/", 2).join("/")))) return false;
  return !isOurs(locate(shell, word));
}

export function checkProgram(shell: Shell, argv: readonly string[], input?: string): void {
  const [word, ...args] = argv;
  if (word === undefined) return;
  const program = isWindows(shell.policy) ? word.replaceAll("\\", "/") : word;
  spend(shell, argv.length);
  const name = programName(isWindows(shell.policy) ? program.toLowerCase() : program);
  if (!isKnown(name)) refuse("unclear", `The fence cannot tell which program ${program} is. Write its name out.`);
  // Toolchains live in the home folder, so a program may be started from there, but not from another checkout.
  if (program.includes("/") && isKnown(program) && locate(shell, program).zone === "hidden") checkList(shell, program);
  const isProjectScript = /^(?:\.\/)?(?:scripts?|bin|tools)\/[^/]+$|^\.\/[^/]+$/.test(program);
  const check = isProjectScript ? checkOtherProgram : checkFor(name);
  check({ shell, name, args, input, run: (inner, within = shell) => checkProgram(within, inner, input) });
  shell.line.strayed ||= args.some((word) => leadsOutside(shell, word));
}
