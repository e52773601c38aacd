export type Ruling = { kind: "run" | "ask"; args: string[] } | { kind: "refuse"; reason: string };

/** Each with how many plain arguments may follow it. */
const READ_ONLY: Readonly<Record<string, number>> = {
  status: 0,
  next: 0,
  stats: 0,
  usage: 0,
  economy: 0,
  doctor: 0,
  repos: 1,
  "project list": 0,
  "ticket list": 0,
  "ticket show": 1,
  "atlas show": 0,
  "atlas questions": 0,
  "lab config": 0,
  "lab status": 0,
  "lab logs": 0,
  help: 1,
};

/** Any other flag may make a command write, today or in a later version, so it needs approval. */
const SWITCHES = ["--json", "--diff"];
const VALUE_FLAGS = ["-p", "--project", "-t", "--ticket", "--unit"];
const NEVER_END = ["ui", "chat", "mcp", "spirit-tools"];
/** Linux refuses a single argument of 128 KiB. */
const MAX_BYTES = 120_000;
/** Would make the command that is shown look unlike the one that runs. Tag characters spell words that only a model sees. */
const MISLEADING = /[^\P{Cc}\t\n]|\p{Bidi_Control}|[\u{E0000}-\u{E007F}]/u;

export const READ_ONLY_COMMANDS: readonly string[] = Object.keys(READ_ONLY);

/** The words that are not flags, or `undefined` if a flag is not known to be harmless. */
function plainWords(args: readonly string[]): string[] | undefined {
  const words: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const word = args[index] ?? "";
    if (VALUE_FLAGS.includes(word)) {
      if (!/^\w/.test(args[++index] ?? "")) return undefined;
    } else if (!word.startsWith("-")) words.push(word);
    else if (!SWITCHES.includes(word)) return undefined;
  }
  return words;
}

function isReadOnly(args: readonly string[]): boolean {
  if (args.at(-1) === "--help") return args.length <= 3 && args.slice(0, -1).every((word) => /^[a-z]+$/.test(word));
  const words = plainWords(args);
  if (!words) return false;
  return Object.entries(READ_ONLY).some(([command, more]) => {
    const name = command.split(" ");
    return name.every((word, index) => args[index] === word) && words.length <= name.length + more;
  });
}

/** What becomes of a command that the model asks for. The arguments returned are the ones to show and to run. */
export function ruleOnCommand(asked: readonly string[]): Ruling {
  const args = asked[0] === "operator" ? asked.slice(1) : [...asked];
  // The program's own suggestions put the project before the command's name.
  const nameAt = args[0] === "-p" && /^\w/.test(args[1] ?? "") ? 2 : 0;
  const name = args[nameAt] ?? "";
  const text = args.join(" ");
  const refuse = (reason: string): Ruling => ({ kind: "refuse", reason });
  if (Buffer.byteLength(text) > MAX_BYTES) return refuse("It is too long. The user can pass a file with --file.");
  if (MISLEADING.test(text)) return refuse("It holds invisible or control characters. Leave them out.");
  if (isReadOnly(args.slice(nameAt))) return { kind: "run", args };
  if (!/^[a-z][a-z-]*$/.test(name)) {
    return refuse('Give the command\'s name first, and one word an item, as in ["ticket", "list", "-p", "shop"].');
  }
  if (NEVER_END.includes(name)) return refuse("It does not end by itself. The user can run it in a terminal.");
  const waitsForRun = name === "run" && !args.includes("--detach");
  return { kind: "ask", args: waitsForRun ? args.toSpliced(nameAt + 1, 0, "--detach") : args };
}
