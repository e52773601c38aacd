import { checkWrite, type Place } from "../paths.js";
import { checkCmdlet } from "../programs/cmdlets.js";
import { checkProgram } from "../programs/dispatch.js";
import { refuseBackground } from "../programs/system.js";
import { refuse, UNKNOWN } from "../refusal.js";
import { isSecretVariable } from "../secrets.js";
import { perhaps, type Shell } from "./state.js";
import { startShell } from "./walk.js";
import { refuseVariable } from "./words.js";

/** A separator, a redirection, or a word: one quoted text, or one run of plain characters. Lists are words with commas. */
const TOKEN =
  /[ \t]*(?:(&&|\|\||[;|&\n]|$)|([\d*]?>>?(?:&1)?)|((?:(?:'(?:[^']|'')*'|"[^"`]*"|[^\s;|&<>'"`(){}@#,][^\s;|&<>'"`(){},]*)(?:[ \t]*,[ \t]*|(?=[\s;|&>]|$)))+))/y;
const PIECE = /'((?:[^']|'')*)'|"([^"]*)"|([^\s,]+)/g;
/** PowerShell takes typographic quotes and dashes for the plain ones. */
const LOOKALIKE = /[\u2013-\u2015\u2018-\u201e]/;

function refusePowerShell(what: string): never {
  const instead = "Use plain commands, with `;`, `|`, `>`, quotes and $env:NAME, and the file tools for files.";
  refuse("unclear", `The fence cannot follow ${what} in PowerShell. ${instead}`);
}

function expand(shell: Shell, text: string): string {
  return text.replace(/\$(?:env:(\w+)|(\w*))/gi, (_all, variable?: string, own: string = "") => {
    const name = (variable ?? own).toUpperCase();
    if (variable && isSecretVariable(name)) refuseVariable(name);
    if (variable) return shell.variables.get(name === "USERPROFILE" ? "HOME" : name) ?? UNKNOWN;
    const known: Record<string, string> = {
      PWD: shell.cwd,
      HOME: shell.policy.home,
      NULL: "/dev/null",
      LASTEXITCODE: "0",
      TRUE: "true",
      FALSE: "false",
    };
    return known[name] ?? refusePowerShell(`$${own}`);
  });
}

/** The values of a word, of which a list has several. */
function valuesOf(shell: Shell, word: string): string[] {
  return [...word.matchAll(PIECE)]
    .map(([, literal, quoted, bare = ""]) => literal?.replaceAll("''", "'") ?? expand(shell, quoted ?? bare))
    .map((value) => value.replace(/^~(?=[\\/]|$)/, () => shell.policy.home));
}

function checkCommand(shell: Shell, words: readonly string[], isPiped: boolean): void {
  const [, assigned, rest = ""] = /^\$env:(\w+) ?=(.*)$/is.exec(words.join(" ")) ?? [];
  if (assigned) {
    // Anything but a text on the right is a command.
    if (!/^ ?(?:'[^']*'|"[^"]*"|\d+)$/.test(rest)) refusePowerShell("that assignment");
    shell.variables.set(assigned.toUpperCase(), valuesOf(shell, rest)[0] ?? "");
    return;
  }
  const [[name = ""] = [], ...args] = words.map((word) => valuesOf(shell, word));
  if (words.length > 0 && !checkCmdlet(shell, name, args, isPiped)) checkProgram(shell, [name, ...args.flat()]);
}

/** Follows the plain commands that running a project needs. Blocks, expressions and variables of its own are refused. */
export function checkPowerShell(place: Place, source: string): void {
  const shell = startShell(place, source);
  const command = source.replace(/\r\n?/g, "\n");
  if (LOOKALIKE.test(command)) refusePowerShell("typographic quotes and dashes");
  let [words, before, redirects]: [string[], string, boolean] = [[], "", false];
  for (let at = 0; ; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const [, separator, redirection, word] =
      TOKEN.exec(command) ?? refusePowerShell(`\`${command.slice(at, at + 30).trim()}\``);
    if (word !== undefined && redirects) for (const path of valuesOf(shell, word)) checkWrite(shell, path);
    else if (word !== undefined) words.push(word);
    redirects = redirection !== undefined && !redirection.endsWith("&1");
    // Before a command, `&` only says that its name is quoted.
    if (separator === "&" && words.length > 0) refuseBackground("A command that ends in &");
    if (separator === undefined || separator === "&" || (separator === "\n" && words.length === 0)) continue;
    if (before === "||") perhaps(shell, (branch) => checkCommand(branch, words, false));
    else checkCommand(shell, words, before === "|");
    if (separator === "") return;
    [words, before] = [[], separator];
  }
}
