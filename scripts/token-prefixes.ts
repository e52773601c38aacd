// Refreshes the token prefixes that are masked, from the Betterleaks project's rules:
//   npm run ts -- scripts/token-prefixes.ts PATH/TO/config/betterleaks.toml && npm run format
import { readFileSync, writeFileSync } from "node:fs";

const TABLE = "packages/core/workspace-fs/src/secrets/prefixes.ts";
/** A rule that starts with fixed letters, perhaps with one choice among them, and goes on with a class of characters. */
const PREFIXED =
  /^(?:\(\?i\)|\\b|\((?!\?))*((?:[\w~:-]|\\\.)*)(?:\(\?:([\w|-]+)\))?((?:[\w~:-]|\\\.)*)(?:\(\?i[):])?(\[.*)$/;
/** A shorter one begins too many ordinary words. */
const MIN_PREFIX = 3;
const MIN_TAIL = 16;

const shortestMatch = (pattern: string): number =>
  [...pattern.matchAll(/\]\{(\d+)/g)].reduce((sum, [, count]) => sum + Number(count), 0);

const tails = new Map<string, number>();
for (const rule of readFileSync(process.argv[2] ?? "", "utf8").split("[[rules]]")) {
  const regex = /^regex = '''(.*)'''$/m.exec(rule)?.[1] ?? "";
  const [, head = "", choices = "", rest = "", tail = ""] = PREFIXED.exec(regex) ?? [];
  // Those that are not reported are account names and addresses.
  if (
    /^skipReport = true/m.test(rule) ||
    shortestMatch(tail) < MIN_TAIL ||
    /\\s|\{0,/.test(tail.split(")")[0]?.replace("={0,", "") ?? "")
  )
    continue;
  for (const choice of choices.split("|")) {
    const prefix = `${head}${choice}${rest}`.replaceAll("\\", "");
    if (prefix.length >= MIN_PREFIX) tails.set(prefix, Math.min(tails.get(prefix) ?? Infinity, shortestMatch(tail)));
  }
}

const entries = [...tails].map(([prefix, length]) => `${prefix}=${length}`).sort();
const rows = entries.join(" ").match(/\S.{0,116}(?= |$)/g) ?? [];
writeFileSync(
  TABLE,
  `// Written by scripts/token-prefixes.ts, from the rules of Betterleaks (github.com/betterleaks/betterleaks, MIT).

/** How services' tokens begin, each with the fewest characters that follow. */
export const TOKEN_PREFIXES: string = \`
${rows.join("\n")}
\`;
`,
);
console.error(`${TABLE} has ${entries.length} prefixes.`);
