import { basename, dirname } from "node:path";
import type { ParameterExpansionPart, ParsedScript, Word, WordPart } from "unbash";
import { readArguments } from "../programs/invocation.js";
import { FOUND, isKnown, refuse, UNKNOWN } from "../refusal.js";
import { isSecretVariable } from "../secrets.js";
import { ANY_ONE, asPattern, asText, expandGlob, STAR } from "./globs.js";
import { type Shell, spend } from "./state.js";

/** Where an expansion splits one word into several. */
const SPLIT = "\ue004";
const LISTERS = ["find", "fd", "grep", "rg", "ls", "git"];

export function refuseVariable(name: string): never {
  refuse(
    "secret",
    `The variable ${name} may hold a secret. Leave it to the program that needs it, or set a dummy value.`,
  );
}

/** A name that comes down a pipe. */
export const pipedName = (shell: Shell): string => (shell.line.strayed ? UNKNOWN : FOUND);

function variable(shell: Shell, name: string): string {
  if (name === "PWD") return shell.cwd;
  if (name === "@" || name === "*") return shell.parameters?.slice(1).join(SPLIT) ?? UNKNOWN;
  if (/^\d+$/.test(name)) return shell.parameters ? (shell.parameters[Number(name)] ?? "") : UNKNOWN;
  return shell.variables.get(name) ?? (isSecretVariable(name) ? refuseVariable(name) : UNKNOWN);
}

function parameter(shell: Shell, { parameter: name, prefix, index, operation }: ParameterExpansionPart): string {
  const onlyAsksIfSet = prefix === "#" || (operation?.type === "Default" && operation.operator.endsWith("+"));
  if (onlyAsksIfSet || prefix) return UNKNOWN;
  const value = variable(shell, name);
  if (index) return /^[@*]$/.test(index.text) ? value : UNKNOWN;
  if (!operation) return value;
  if (operation.type === "Default")
    return value === UNKNOWN || value === "" ? expandText(shell, operation.operand) : value;
  // `${file%.js}` and `${file/old/new}` are how a loop renames files.
  const staysPut = (operation.type === "Remove" && operation.operator.startsWith("%")) || operation.type === "Replace";
  return staysPut && !value.startsWith(UNKNOWN) ? `${dirname(value)}/${FOUND}` : UNKNOWN;
}

/** The path that `mktemp` makes with these arguments. */
export function temporaryName(shell: Shell, args: readonly string[]): string {
  // `--tmpdir` alone takes no value.
  const read = readArguments(
    args.map((arg) => (arg === "--tmpdir" ? "-t" : arg)),
    "-p --suffix",
  );
  const [template, folder] = [read.operands[0], read.values("-p --tmpdir")[0]];
  if (template && !folder && !read.has("-t")) return template;
  return `${folder ?? variable(shell, "TMPDIR")}/${template ?? "tmp.XXXXXXXXXX"}`;
}

/** What `$(...)` prints, for the few commands whose output is used as a path. */
function output(shell: Shell, script: ParsedScript | undefined): string {
  const node = script?.commands.length === 1 ? script.commands[0]?.command : undefined;
  const command = node?.type === "Pipeline" ? node.commands[0] : node;
  if (command?.type !== "Command") return UNKNOWN;
  const name = command.name?.value ?? "";
  const args = command.args.map((word) => (word.type === "Word" ? expandText(shell, word) : word.text));
  const [first = "", second] = args;
  if (name === "git" && first === "rev-parse") return second === "--show-toplevel" ? shell.policy.workspace : UNKNOWN;
  if (LISTERS.includes(name)) return pipedName(shell);
  if (node !== command) return UNKNOWN;
  if (name === "mktemp") return temporaryName(shell, args);
  if (name === "pwd") return shell.cwd;
  if (name === "echo") return args.join(" ");
  if (name === "which" || name === "command") return `${UNKNOWN}/${args.at(-1)}`;
  if (name === "basename") return args.length === 1 && isKnown(first) ? basename(first) : FOUND;
  return name === "dirname" && isKnown(first) ? dirname(first) : UNKNOWN;
}

function braces(text: string): string[] {
  const inner = text.slice(1, -1);
  if (/[{$`'"\\]/.test(inner)) return [UNKNOWN];
  // The ends of a range stand for all of it.
  return inner.split(inner.includes(",") ? "," : "..").map(asPattern);
}

function expandPart(shell: Shell, part: WordPart, quoted: boolean): string {
  const unquoted = (value: string): string => (quoted ? value : asPattern(value).replace(/\s+/g, SPLIT));
  switch (part.type) {
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
      return part.value;
    case "DoubleQuoted":
    case "LocaleString":
      return part.parts.map((child) => expandPart(shell, child, true)).join("");
    case "Glob":
      if (quoted) return part.text;
      return part.kind === "star" ? STAR : ANY_ONE;
    case "ExtendedGlob":
      return STAR;
    case "SimpleExpansion":
      return unquoted(variable(shell, part.text.slice(1)));
    case "ParameterExpansion":
      return unquoted(parameter(shell, part));
    case "CommandExpansion":
      return unquoted(output(shell, part.script));
    case "ProcessSubstitution":
      return "/dev/fd/63";
    case "BraceExpansion":
      return part.text;
    default:
      return UNKNOWN;
  }
}

function withHome(shell: Shell, word: Word, value: string): string {
  const [tilde, user] = /^~([\w.+-]*)(?=\/|$)/.exec(word.text) ?? [];
  if (!tilde) return value;
  const { home } = shell.policy;
  if (user === "+" || user === "-") return (user === "+" ? shell.cwd : UNKNOWN) + value.slice(tilde.length);
  return (user ? `/home/${user}` : home) + value.slice(tilde.length);
}

/** A word as one string, as in an assignment: not split, and with no pattern matched. */
export function expandText(shell: Shell, word: Word): string {
  const value = word.parts?.map((part) => expandPart(shell, part, true)).join("") ?? word.value;
  spend(shell, value.length >> 8);
  return withHome(shell, word, asText(value).replaceAll(SPLIT, " "));
}

/** The arguments that a word becomes. */
export function expandWord(shell: Shell, word: Word): string[] {
  let values = word.parts ? [""] : [word.value];
  for (const part of word.parts ?? []) {
    const endings = part.type === "BraceExpansion" ? braces(part.text) : [expandPart(shell, part, false)];
    spend(shell, values.length * endings.length);
    values = values.flatMap((start) => endings.map((ending) => start + ending));
  }
  const fields = values.flatMap((value) => withHome(shell, word, value).split(SPLIT));
  spend(shell, fields.length);
  const keepsEmpty = fields.length === 1 && /["']/.test(word.text);
  return fields.filter((field) => keepsEmpty || field !== "").flatMap((field) => expandGlob(shell, field));
}

/** An array's elements as one value, which `"${name[@]}"` splits again. */
export const joinElements = (elements: readonly string[]): string => elements.join(SPLIT);
