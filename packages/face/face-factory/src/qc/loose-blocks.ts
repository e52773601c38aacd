import type { Spot } from "../ledger/records.js";
import { overlaps } from "../text/edits.js";
import { type FileCheck, place } from "./check-spot.js";
import type { Answer, LooseBlock, Reply } from "./parse-reply.js";

export interface OrderedFile {
  spots: Spot[];
  check: FileCheck;
}

function answerOf(reply: Reply, { id }: Spot): Answer {
  const answer = reply.answers.get(id) ?? { blocks: [], prose: [] };
  reply.answers.set(id, answer);
  return answer;
}

/** The spot whose own lines the block quotes, or else one that is being edited anyway. `found` if it has a place. */
function hostIn({ spots, check }: OrderedFile, { block }: LooseBlock, reply: Reply): { spot?: Spot; found: boolean } {
  const { lines, rangeOf } = check.view;
  const fallback = spots.find(({ id }) => reply.answers.get(id)?.blocks.length) ?? spots[0];
  if (!block || block.search.join("") === "") return { spot: spots.length === 1 ? fallback : undefined, found: false };
  const placements = spots.map((spot) => ({ spot, at: place(spot, block, check) }));
  const quoting = placements.filter(({ spot, at }) => !("problem" in at) && overlaps(at, lines.span(rangeOf(spot))));
  const unanswered = quoting.find(({ spot }) => !reply.answers.get(spot.id)?.blocks.length);
  return { spot: (unanswered ?? quoting[0])?.spot ?? fallback, found: placements.some(({ at }) => !("problem" in at)) };
}

/**
 * Gives each block that stands under no spot line, such as an import above the first, to a spot of its file. It is then
 * checked with that spot's own, so one that does not fit sends the spot back. Returns those that have no file here.
 */
export function adoptLooseBlocks(reply: Reply, files: ReadonlyMap<string, OrderedFile>): LooseBlock[] {
  return reply.loose.filter((loose) => {
    const candidates = [...files].filter(([file]) => file === (loose.file ?? file));
    const hosts = candidates.map(([file, ordered]) => ({ file, ...hostIn(ordered, loose, reply) }));
    const fitting = hosts.filter(({ found }) => found);
    const pool = fitting.length > 0 ? fitting : hosts;
    const host = pool.length === 1 ? pool[0] : pool.find(({ file }) => file === loose.beside);
    if (!host?.spot) return true;
    const answer = answerOf(reply, host.spot);
    if (loose.block) answer.blocks.push(loose.block);
    else answer.broken = loose.broken;
    return false;
  });
}
