import type { Fate } from "../ledger/records.js";
import { type Heading, type KnownIds, readFileHeading, readHeading, readIds, undecorated } from "./reply-lines.js";

export interface Block {
  search: string[];
  replace: string[];
}

/** All that a reply says about one spot. */
export interface Answer {
  blocks: Block[];
  /** What was wrong with a block that is not in `blocks`. */
  broken?: string;
  skip?: string;
  blocked?: string;
  fate?: Fate;
  prose: string[];
}

/** A block that stands under no spot line. */
export interface LooseBlock {
  block?: Block;
  broken?: string;
  /** The file that a heading above it names. */
  file?: string;
  /** The file of the spot before it, or else of the one after. */
  beside?: string;
}

export interface Reply {
  /** By spot id. */
  answers: Map<string, Answer>;
  loose: LooseBlock[];
  done: Set<string>;
  remaining: Set<string>;
  friction?: string;
}

const OPENING = /^(\s*)(<{7,}) ?SEARCH\s*$/i;
const LABEL = /^(done|remaining|friction) *:(.*)$/i;
/** Under a spot line, which has named the spot already. */
const BARE_SKIP = /^(skip|blocked)(?:ped)?\s*(?:[:,.–—-]+|$)(.*)$/i;
const INDENTED = "a block's markers are indented; start each at the beginning of its line";

interface BlockRead {
  block?: Block;
  broken?: string;
  /** The last line that belongs to it. */
  end: number;
}

function readBlock(lines: readonly string[], opening: number, ids: KnownIds): BlockRead {
  const [, indent = "", { length: size } = ""] = OPENING.exec(lines[opening] ?? "") ?? [];
  const [divider, closing] = ["=".repeat(size), ">".repeat(size)];
  // An indent that the line before shares is the reply's own, as in a Markdown list. Any other may be the code's.
  const margin = /^(\s*)\S/.exec(lines[opening - 1] ?? "")?.[1] === indent ? indent : "";
  const body: string[] = [];
  const dividers: number[] = [];
  for (let at = opening + 1; at < lines.length; at++) {
    const raw = lines[at] ?? "";
    const text = raw.slice(margin.length);
    const line = text.trimEnd();
    if (raw.startsWith(margin) ? indent !== margin && line === indent + divider : raw.trim() !== "") {
      return { broken: INDENTED, end: at - 1 };
    }
    if (line.startsWith("<") && OPENING.exec(line)?.[2]?.length === size) {
      // The spot line of the next block must not be swallowed with this one.
      const end = readHeading(undecorated(lines[at - 1] ?? ""), ids) ? at - 2 : at - 1;
      return { broken: "a block has no closing marker; if the text holds a marker, make all three longer", end };
    }
    if (line === divider) dividers.push(body.length);
    if (!line.startsWith(closing) || !/^ ?REPLACE$/i.test(line.slice(size))) {
      body.push(text);
      continue;
    }
    const [middle, second] = dividers;
    if (middle === undefined) return { broken: "a block has no divider as long as its markers", end: at };
    if (second !== undefined) return { broken: "a block has two dividers; make all three markers longer", end: at };
    return { block: { search: body.slice(0, middle), replace: body.slice(middle + 1) }, end: at };
  }
  return { broken: `a block was cut off, or does not end with "${closing} REPLACE"`, end: lines.length };
}

function readLabels(line: string, reply: Reply, ids: KnownIds): void {
  for (const part of /^friction/i.test(line) ? [line] : line.split("|")) {
    const [, label, value = ""] = LABEL.exec(undecorated(part)) ?? [];
    const kind = label?.toLowerCase();
    if (kind === "friction" && !/^(none|n\/a|-)?[.*`]*$/i.test(value.trim())) reply.friction = value.trim();
    if (kind === "done" || kind === "remaining") for (const id of readIds(value, ids).ids) reply[kind].add(id);
  }
}

function fateOf({ word, said }: Heading): Fate {
  if (word === "delete") return { remove: true };
  return { moveTo: said.replace(/^(?:.* )?(?:to|->|→) +/, "").replace(/^[`"']|[`"']$/g, "") };
}

/** Reads whatever a worker wrote, and never throws. `fileOf` has the file of each spot of its order. */
export function parseReply(text: string, ids: KnownIds, fileOf: ReadonlyMap<string, string> = new Map()): Reply {
  const reply: Reply = { answers: new Map(), loose: [], done: new Set(), remaining: new Set() };
  const answerFor = (id: string): Answer => {
    const answer = reply.answers.get(id) ?? { blocks: [], prose: [] };
    reply.answers.set(id, answer);
    return answer;
  };
  const files = new Set(fileOf.values());
  const lines = text.replace(/^\ufeff/, "").split(/\r?\n/);
  /** The heading that the line at hand stands under. Its blocks go to the first spot that it names. */
  let under: Heading | undefined;
  /** The file that was named since, and that of the last spot. */
  let [named, beside]: (string | undefined)[] = [];
  const awaitsReason = (): boolean => under?.word === "skip" || under?.word === "blocked";
  for (let at = 0; at < lines.length; at++) {
    const raw = lines[at] ?? "";
    if (OPENING.test(raw)) {
      const { block, broken, end } = readBlock(lines, at, ids);
      const id = awaitsReason() ? undefined : under?.ids[0];
      if (id === undefined || (named ?? beside) !== beside) reply.loose.push({ block, broken, file: named, beside });
      else if (block) answerFor(id).blocks.push(block);
      else answerFor(id).broken = broken;
      at = Math.max(at, end);
      continue;
    }
    const line = undecorated(raw);
    const heading = readHeading(line, ids);
    if (!heading && LABEL.test(line)) {
      readLabels(line, reply, ids);
      if (awaitsReason()) under = undefined;
      continue;
    }
    if (heading) {
      const file = fileOf.get(heading.ids[0] ?? "");
      if (beside === undefined && file) for (const loose of reply.loose) loose.beside = file;
      [under, named, beside] = [heading, undefined, file ?? beside];
    } else {
      const found = readFileHeading(line, files);
      // Between a spot line and its first block, a file in a sentence is only being talked about.
      if (found && (found.alone || !under || answerFor(under.ids[0] ?? "").blocks.length > 0)) named = found.file;
    }
    if (!under) continue;
    if (heading?.word === "move" || heading?.word === "delete") {
      for (const id of heading.ids) answerFor(id).fate = fateOf(heading);
      continue;
    }
    const said = heading?.said ?? line;
    const [first = ""] = under.ids;
    const bare = under.word === "spot" && answerFor(first).blocks.length === 0 ? BARE_SKIP.exec(said) : null;
    if (!awaitsReason() && !bare) {
      const { prose } = answerFor(first);
      prose.push(heading?.said ?? raw);
      for (const id of heading?.ids ?? []) answerFor(id).prose = prose;
      continue;
    }
    const word = (bare?.[1]?.toLowerCase() ?? under.word) === "blocked" ? "blocked" : "skip";
    const reason = (bare?.[2] ?? said).trim();
    for (const id of under.ids) answerFor(id)[word] = reason;
    // The reason may stand on the very next line.
    if (reason === "" && (heading || bare)) under = { ...under, word };
    else if (!bare) under = undefined;
  }
  return reply;
}
