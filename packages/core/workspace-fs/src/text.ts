const ELLIPSIS = "…";

/** At most `maxLength` UTF-16 units, ending in an ellipsis when cut. A character is never split. */
export function cutText(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  if (maxLength < 1) return "";
  const end = maxLength - 1;
  const splitsPair = (text.charCodeAt(end - 1) & 0xfc00) === 0xd800;
  return text.slice(0, splitsPair ? end - 1 : end) + ELLIPSIS;
}

/** At most `maxBytes` of UTF-8, ending in an ellipsis when cut. A character is never split. */
export function cutBytes(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const room = maxBytes - Buffer.byteLength(ELLIPSIS);
  if (room < 0) return "";
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(room));
  return text.slice(0, read) + ELLIPSIS;
}

/** One line that is safe on a terminal and in a notice: runs of white space and control characters become a space. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** A Markdown code fence that `text` cannot close. */
export function fenceText(text: string, label: string = "text"): string {
  let longestRun = 2;
  for (const [run] of text.matchAll(/`+/g)) longestRun = Math.max(longestRun, run.length);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}${label}\n${text}\n${fence}`;
}

/** One argument for `sh`, or for `cmd.exe` on Windows, quoted only where it needs to be. */
export function shellQuote(argument: string, platform: NodeJS.Platform = process.platform): string {
  if (/^[\w@+:,./-]+$/.test(argument)) return argument;
  if (platform !== "win32") return `'${argument.replaceAll("'", `'\\''`)}'`;
  // Backslashes before a quote escape it, unless they are doubled.
  const doubled = argument.replace(/(?<!\\)\\+(?=["%]|$)/g, "$&$&");
  // cmd.exe expands %NAME% inside quotes too, so each percent sign is escaped outside them.
  return `"${doubled.replaceAll('"', '""').replaceAll("%", '"^%"')}"`;
}

/** A short digest for telling names apart in a file name (FNV-1a). Not for security; it spares hooks `node:crypto`. */
export function shortHash(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
