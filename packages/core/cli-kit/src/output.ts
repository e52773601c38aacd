import type { Env } from "@pithead/workspace-fs";

const STYLES = { bold: [1, 22], dim: [2, 22], red: [31, 39], green: [32, 39], yellow: [33, 39], cyan: [36, 39] };

/** Every control character but tab and line feed, and the marks that reorder text. */
const UNSAFE = /[^\t\n -~\u00a0-\u2029\u202f-\u2065\u206a-\uffff]/g;

/** Text from a file, a model or a child process, made unable to move the cursor, recolour or reorder a terminal. */
export function terminalSafe(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNSAFE, "\ufffd");
}

export function usesColour(stream: { isTTY?: boolean } = process.stdout, env: Env = process.env): boolean {
  return stream.isTTY === true && !env.NO_COLOR && env.TERM !== "dumb";
}

/** Styles `text` if `stream` shows colour. Make untrusted text safe first. */
export function paint(style: keyof typeof STYLES, text: string, stream: { isTTY?: boolean } = process.stdout): string {
  const [on, off] = STYLES[style];
  return usesColour(stream) ? `\u001b[${on}m${text}\u001b[${off}m` : text;
}

const asLines = (text: string): string => (text.endsWith("\n") ? text : `${text}\n`);

/** A result, on stdout. The text is written as it is: see {@link terminalSafe}. */
export function print(text: string): void {
  process.stdout.write(asLines(text));
}

/** Progress or a warning, on stderr. The text is written as it is: see {@link terminalSafe}. */
export function progress(text: string): void {
  process.stderr.write(asLines(text));
}

export function printJson(data: unknown): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print(JSON.stringify(data, null, 2).replace(UNSAFE, escaped));
}

/** A command's result: `data` itself under `--json`, else its text. */
export function report<Data>(options: { json?: boolean }, data: Data, toText: (data: Data) => string): void {
  if (options.json) printJson(data);
  else print(toText(data));
}
