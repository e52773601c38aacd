import type { Assignment, Command, ParsedScript, Redirection, SyntaxNode } from "unbash";
import { checkRead, checkWrite, type Place } from "../paths.js";
import { checkProgram } from "../programs/dispatch.js";
import { refuseNetwork } from "../programs/network.js";
import { refuseBackground, startJob } from "../programs/system.js";
import { refuse, UNKNOWN } from "../refusal.js";
import { isWindows } from "../spelling.js";
import { perhaps, type Shell, spend, subshell } from "./state.js";
import { expandText, expandWord, joinElements } from "./words.js";

const MAX_COMMAND_LENGTH = 1_000_000;
const MAX_DEPTH = 20;
/** Every field in which a word, a test or arithmetic can hold a command. Some are getters, which a generic walk misses. */
const NESTED_FIELDS = [
  ...["parts", "value", "elements", "index", "operation", "operand", "operands", "pattern", "replacement", "offset"],
  ...["length", "expression", "left", "right", "test", "consequent", "alternate", "target", "body"],
];

/** Checks the commands in `$(...)`, backticks and `<(...)`, wherever they are nested. */
function walkSubstitutions(shell: Shell, node: unknown): void {
  if (typeof node !== "object" || node === null) return;
  if (Array.isArray(node)) for (const item of node) walkSubstitutions(shell, item);
  else if ("script" in node) walkScript(subshell(shell), node.script as ParsedScript | undefined);
  else for (const field of NESTED_FIELDS) walkSubstitutions(shell, (node as Record<string, unknown>)[field]);
}

/** Returns the text that the redirections give as input, if they give any. */
function walkRedirects(shell: Shell, redirects: readonly Redirection[]): string | undefined {
  let input: string | undefined;
  for (const redirect of redirects) {
    walkSubstitutions(shell, redirect);
    if (redirect.type === "HereDoc") input = redirect.body.text;
    else if (redirect.type === "HereString") input = redirect.target && expandText(shell, redirect.target);
    else if (redirect.target && !(redirect.operator.endsWith("&") && /^\d*-?$/.test(redirect.target.text))) {
      for (const path of expandWord(shell, redirect.target)) {
        if (/^\/dev\/(?:tcp|udp)\//.test(path)) refuseNetwork(path);
        (redirect.operator === "<" ? checkRead : checkWrite)(shell, path);
      }
    }
  }
  return input;
}

function assign(shell: Shell, { name, value, append, index }: Assignment): void {
  const text =
    value.type === "Word"
      ? expandText(shell, value)
      : joinElements(value.elements.flatMap((word) => expandWord(shell, word)));
  shell.variables.set(name, append || index ? UNKNOWN : text);
}

function deeper(shell: Shell, check: () => void): void {
  if (++shell.depth > MAX_DEPTH)
    refuse("unclear", "This command is nested too deeply to check. Write it more plainly.");
  check();
  shell.depth--;
}

function walkCommand(shell: Shell, command: Command): void {
  shell.line.commands++;
  const words = [...(command.name ? [command.name] : []), ...command.args];
  const assignments = command.prefix.filter((item) => item.type === "Assignment");
  walkSubstitutions(shell, [assignments, words]);
  const input = walkRedirects(shell, command.redirects);
  const argv = words.flatMap((word) => (word.type === "Word" ? expandWord(shell, word) : [word.name]));
  // `A=1 command` sets the variable for that command alone, which matters only to a shell that it starts.
  const scope = argv.length > 0 && assignments.length > 0 ? subshell(shell) : shell;
  for (const item of [...assignments, ...words]) if (item.type === "Assignment") assign(scope, item);

  const body = shell.functions.get(argv[0] ?? "")?.body;
  const { parameters } = shell;
  if (body) {
    shell.parameters = argv;
    deeper(shell, () => walk(shell, body));
    shell.parameters = parameters;
  } else checkProgram(scope, argv, input);
  shell.cwd = scope.cwd;
  if (scope !== shell && argv[0] === "read") checkProgram(shell, argv);
}

function walkLoop(shell: Shell, name: string, values: readonly string[], body: SyntaxNode): void {
  for (const value of values) {
    shell.variables.set(name, value);
    walk(shell, body);
  }
}

function walk(shell: Shell, node: SyntaxNode): void {
  spend(shell);
  switch (node.type) {
    case "Command":
      walkCommand(shell, node);
      break;
    case "Statement":
      if (node.background) startJob(shell);
      walk(node.background ? subshell(shell) : shell, node.command);
      break;
    case "CompoundList":
      for (const statement of node.commands) walk(shell, statement);
      break;
    case "AndOr":
      node.commands.forEach((command, index) => {
        if (node.operators[index - 1] === "||") perhaps(shell, (branch) => walk(branch, command));
        else walk(shell, command);
      });
      break;
    case "Pipeline":
      for (const command of node.commands) walk(node.commands.length > 1 ? subshell(shell) : shell, command);
      break;
    case "Redirected":
      walkRedirects(shell, node.redirects);
      walk(shell, node.command);
      break;
    case "Subshell":
    case "BraceGroup":
      walk(node.type === "Subshell" ? subshell(shell) : shell, node.body);
      break;
    case "If":
      for (const { clause, then } of [node, ...node.elif]) {
        walk(shell, clause);
        perhaps(shell, (branch) => walk(branch, then));
      }
      perhaps(shell, (branch) => node.else && walk(branch, node.else));
      break;
    case "While":
      walk(shell, node.clause);
      perhaps(shell, (branch) => walk(branch, node.body));
      break;
    case "For":
    case "Select":
      walkSubstitutions(shell, node.wordlist);
      walkLoop(
        shell,
        node.name.value,
        node.wordlist?.flatMap((word) => expandWord(shell, word)) ?? [UNKNOWN],
        node.body,
      );
      break;
    case "ArithmeticFor":
      walkSubstitutions(shell, [node.initialize, node.test, node.update]);
      perhaps(shell, (branch) => walk(branch, node.body));
      break;
    case "Case":
      walkSubstitutions(shell, [node.word, node.items.map(({ pattern }) => pattern)]);
      for (const { body } of node.items) perhaps(shell, (branch) => walk(branch, body));
      break;
    case "Function":
      shell.functions.set(node.name.value, node);
      break;
    case "TestCommand":
    case "ArithmeticCommand":
      walkSubstitutions(shell, node.expression);
      break;
    default:
      refuseBackground("A coprocess");
  }
}

function walkScript(shell: Shell, script: ParsedScript | undefined): void {
  const problem = script ? script.errors?.[0]?.message : "it is nested too deeply";
  if (problem) refuse("unclear", `The command does not parse as Bash (${problem}). Check its quotes and brackets.`);
  deeper(shell, () => {
    for (const statement of script?.commands ?? []) walk(shell, statement);
  });
}

function checkSource(shell: Shell, source: string): void {
  spend(shell, source.length >> 6);
  walkScript(shell, shell.parse(source));
}

/** A shell in which nothing has run yet. */
export function startShell(place: Place, command: string): Shell {
  if (command.length > MAX_COMMAND_LENGTH) {
    refuse("unclear", "This command is over a million characters long. Write large files with the file tools instead.");
  }
  const { home, temporary } = place.policy;
  const temporaries = isWindows(place.policy) ? ["TMPDIR", "TEMP", "TMP"] : ["TMPDIR"];
  return {
    ...place,
    variables: new Map([["HOME", home], ...temporaries.map((name): [string, string] => [name, temporary ?? UNKNOWN])]),
    parameters: undefined,
    functions: new Map(),
    earlierFolders: [],
    depth: 0,
    line: { steps: 0, commands: 0, strayed: false },
    checkSource,
  };
}

/** Follows a command line as Bash would run it, and refuses at the first thing that the policy does not allow. */
export function checkShell(place: Place, command: string): void {
  const shell = startShell(place, command);
  checkSource(shell, command);
  const { listed, commands, hasJob } = shell.line;
  if (place.policy.sandboxed && listed && (commands > 1 || hasJob)) {
    refuse(
      "network",
      `\`${listed}\` leaves the sandbox only as a call of its own. Run it alone, with no pipe, \`cd\` or \`&&\`.`,
    );
  }
}
