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
  prose: string[];
}

export interface Reply {
  /** By spot id. Blocks that follow no spot line are under `""`. */
  answers: Map<string, Answer>;
  done: Set<string>;
  remaining: Set<string>;
  friction?: string;
}

const OPENING = /^ {0,3}(<{7,}) ?SEARCH\s*$/i;
const HEADING = /^(spot|skip|finding) +#?([^\s:,|]+)(?: *:(.*)|(.*))$/i;
const LABEL = /^(done|remaining|friction) *:(.*)$/i;

/** Models dress a heading up as Markdown. */
function undecorated(line: string): string {
  return line.replace(/^(?:[\s#>*+`-]|\d{1,6}[.)] )*/, "").replace(/^([^*`:]*:?)[*`]+/, "$1");
}

interface BlockRead {
  block?: Block;
  broken?: string;
  /** The last line that belongs to it. */
  end: number;
}

function readBlock(lines: readonly string[], opening: number, size: number): BlockRead {
  const [divider, closing] = ["=".repeat(size), ">".repeat(size)];
  const dividers: number[] = [];
  for (let at = opening + 1; at < lines.length; at++) {
    const line = (lines[at] ?? "").trimEnd();
    if (line === divider) dividers.push(at);
    if (OPENING.exec(line)?.[1]?.length === size) {
      // The spot line of the next block must not be swallowed with this one.
      const end = HEADING.test(undecorated(lines[at - 1] ?? "")) ? at - 2 : at - 1;
      return { broken: "a block has no closing marker; if the text holds a marker, make all three longer", end };
    }
    if (!line.startsWith(closing) || !/^ ?REPLACE$/i.test(line.slice(size))) continue;
    const [middle, second] = dividers;
    if (middle === undefined) return { broken: "a block has no divider as long as its markers", end: at };
    if (second !== undefined) return { broken: "a block has two dividers; make all three markers longer", end: at };
    return { block: { search: lines.slice(opening + 1, middle), replace: lines.slice(middle + 1, at) }, end: at };
  }
  return { broken: "the reply was cut off in the middle of a block", end: lines.length };
}

function readLabels(line: string, reply: Reply): void {
  for (const part of /^friction/i.test(line) ? [line] : line.split("|")) {
    const [, label, value = ""] = LABEL.exec(undecorated(part)) ?? [];
    const kind = label?.toLowerCase();
    if (/^\s*(none|n\/a|-)?\.?$/i.test(value.trimEnd())) continue;
    if (kind === "friction") reply.friction = value.trim();
    if (kind === "done" || kind === "remaining") for (const id of value.split(/[\s,]+/)) reply[kind].add(id);
  }
}

/** Reads whatever a worker wrote, and never throws. `ids` tells a heading from prose that starts with "Spot". */
export function parseReply(text: string, ids: { has(id: string): boolean }): Reply {
  const reply: Reply = { answers: new Map(), done: new Set(), remaining: new Set() };
  const answerFor = (id: string): Answer => {
    const answer = reply.answers.get(id) ?? { blocks: [], prose: [] };
    reply.answers.set(id, answer);
    return answer;
  };
  const lines = text.replace(/^\ufeff/, "").split(/\r?\n/);
  let current = "";
  for (let at = 0; at < lines.length; at++) {
    const raw = lines[at] ?? "";
    const size = OPENING.exec(raw)?.[1]?.length;
    if (size !== undefined) {
      const { block, broken, end } = readBlock(lines, at, size);
      if (block) answerFor(current).blocks.push(block);
      else answerFor(current).broken = broken;
      at = Math.max(at, end);
      continue;
    }
    const line = undecorated(raw).trimEnd();
    const [, word, name = "", afterColon, rest = ""] = HEADING.exec(line) ?? [];
    const id = ids.has(name) ? name : name.replace(/\.$/, "");
    if (word && (ids.has(id) || afterColon !== undefined || rest === "")) {
      const said = (afterColon ?? rest.replace(/^[\s,–—-]+/, "")).trim();
      const skips = word.toLowerCase() === "skip";
      if (skips) answerFor(id).skip = said;
      else answerFor(id).prose.push(said);
      current = skips ? "" : id;
    } else if (LABEL.test(line)) {
      readLabels(line, reply);
    } else if (current !== "") {
      answerFor(current).prose.push(raw);
    }
  }
  return reply;
}
