export interface KnownIds {
  has(id: string): boolean;
}

/** A line that says which spots the text after it is about. */
export interface Heading {
  word: "spot" | "skip" | "finding" | "blocked" | "move" | "delete";
  ids: string[];
  said: string;
}

const HEADING =
  /^(?:(spot|skip|finding|blocked|move|delete)s?|(skip)ped)(?: spots?)?(:?) +#?([^\s:,|]+)(?: *:(.*)|(.*))$/i;
/** Above the spots of one unit. */
const MAX_IDS = 64;

/** Models dress a heading up as Markdown. No id holds a star or a backtick. */
export function undecorated(line: string): string {
  return line
    .replace(/^(?:[\s#>*+`-]|\d{1,6}[.)] )*/, "")
    .replace(/^[^:]*(?::[*`]+)?/, (head) => head.replace(/[*`]/g, ""))
    .trimEnd();
}

function idsOf(word: string, known: KnownIds): string[] | undefined {
  const id = [word, word.replace(/^[#[]|[*`]|\]?\.?$/g, "")].find((each) => known.has(each));
  if (id !== undefined) return [id];
  const [first = 0, last = 0] = /^(\d+)[-–](\d+)$/.exec(word)?.slice(1).map(Number) ?? [];
  if (last <= first || last - first > MAX_IDS) return undefined;
  return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
}

/** The ids that a text such as `1, 2 and 4-6 (why)` starts with, and whether it holds nothing else. */
export function readIds(text: string, known: KnownIds): { ids: string[]; complete: boolean } {
  const ids = new Set<string>();
  for (const [word] of text.matchAll(/[^\s,]+/g)) {
    const named = idsOf(word, known);
    if (!named && !/^(and|&)$/i.test(word)) return { ids: [...ids], complete: false };
    for (const id of named ?? []) if (known.has(id)) ids.add(id);
    if (ids.size > MAX_IDS) break;
  }
  return { ids: [...ids], complete: true };
}

/** `known` tells a heading from prose that starts with "Spot". The line is undecorated. */
export function readHeading(line: string, known: KnownIds): Heading | undefined {
  const [, plain, past, colon, name = "", afterColon, rest = ""] = HEADING.exec(line) ?? [];
  const word = (plain ?? past)?.toLowerCase() as Heading["word"] | undefined;
  // In "skip: a comment" and "finding: a leak", what follows is no id.
  if (!word || (colon && word !== "spot")) return undefined;
  const [more = "", ...tail] = rest.split(":");
  const list = readIds(name + more, known);
  if (list.complete && list.ids.length > 0) return { word, ids: list.ids, said: (afterColon ?? tail.join(":")).trim() };
  const [id] = readIds(name, known).ids;
  // "Delete 2 lines" is prose, and must never cost a file.
  if (word === "move" || word === "delete") {
    const target = word === "move" ? /^ +(?:to|->|→) +(\S+)$/.exec(rest)?.[1] : undefined;
    return id !== undefined && target ? { word, ids: [id], said: target } : undefined;
  }
  if (id === undefined && afterColon === undefined && rest !== "") return undefined;
  return { word, ids: [id ?? name], said: (afterColon ?? rest.replace(/^[\s,–—-]+/, "")).trim() };
}

const PATH = /^(?:[\w@.()[\]+-]+\/)*[\w@.[\]+-]*[\w\]]\.[a-z]\w{0,9}$/i;

/**
 * The file that a line such as `## b.py` or `Now the import in b.py:` is about. `alone` if the line says nothing else:
 * then it may also be a file that the order does not hold.
 */
export function readFileHeading(
  line: string,
  files: ReadonlySet<string>,
): { file: string; alone: boolean } | undefined {
  if (line.length > 400) return undefined;
  const known = (name: string): string | undefined => {
    const path = name.replace(/^\.\//, "");
    if (files.has(path)) return path;
    const [only, second] = [...files].filter((file) => file.endsWith(`/${path}`) || path.endsWith(`/${file}`));
    return second === undefined ? only : undefined;
  };
  const name = line
    .replace(/^(?:file|path|in|for)\b:? +|(?: +\(.*\))?:?$/gi, "")
    .replace(/[*`]/g, "")
    .trim();
  const file = known(name) ?? (PATH.test(name) ? name : undefined);
  if (file) return { file, alone: true };
  const [named, other] = new Set(line.split(/[\s:,`*"']+/).flatMap((word) => (word && known(word)) || []));
  return named && !other && line.endsWith(":") ? { file: named, alone: false } : undefined;
}
