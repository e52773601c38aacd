import { lookUp } from "../collections.js";
import { landedWrites, ownerOf } from "../ledger/attempts.js";
import type { Afterword, Places, Write } from "../ledger/records.js";
import type { SpotState } from "../ledger/state.js";
import { scoutedSource } from "../ledger/views.js";
import type { Run } from "../run/run.js";
import { listFiles } from "../scout/list-files.js";
import { type Hit, scan } from "../scout/scan.js";
import { Lines } from "../text/lines.js";
import { decodeSource } from "../text/source.js";
import { findUncovered } from "./uncovered.js";

const LISTED_MATCHES = 100;

interface Leftover {
  file: string;
  line: number;
  /** On a line that this run wrote. */
  isOurs: boolean;
}

const linesOf = (bytes: Buffer): Lines => new Lines(decodeSource(bytes)?.text ?? "");
const lineOf = (lines: Lines, line: number): string => lines.show({ startLine: line, endLine: line }).trim();

function sortHit(run: Run, { file, bytes, lines }: Hit, write: Write | undefined, skipped: string[]): Leftover[] {
  const { byFile, plan, attempt } = run.state;
  const owner = write ? ownerOf(write) : file;
  const spots = byFile.get(owner);
  if (!spots) return lines.map((line) => ({ file, line, isOurs: false }));
  const [then, now] = [new Lines(scoutedSource(run, owner).text), linesOf(bytes)];
  const firstLineOf = ({ spot }: SpotState): string => lineOf(then, spot.startLine);
  const matching = new Set(lines.map((line) => lineOf(now, line)));
  const own = spots.filter(({ spot }) => !spot.repair);
  for (const each of own) if (each.status === "skip" && matching.has(firstLineOf(each))) skipped.push(each.spot.id);
  // A replacement changes every match that it reaches, so a line that reads like one of those has become so.
  const isSure = plan.units.length === 0 && attempt?.flagged.length === 0;
  const old = new Set(own.filter(({ status }) => !isSure || status !== "edit").map(firstLineOf));
  const isAsWritten = Boolean(write?.after && bytes.equals(run.blobs.read(write.after)));
  return lines.map((line) => ({ file, line, isOurs: isAsWritten && !old.has(lineOf(now, line)) }));
}

/**
 * Our own new text is no leftover where the task keeps what was searched for, as one does that awaits a call. Where
 * workers removed it from most spots, a line that they wrote and that still matches is half done.
 */
function withoutOurs({ state }: Run, found: readonly Leftover[]): Places {
  const edited = state.plan.spots.filter(({ id }) => lookUp(state.spots, id).status === "edit").length;
  const others = found.filter(({ isOurs }) => !isOurs);
  const isMeantToStay = state.plan.units.length === 0 || 2 * (found.length - others.length) > edited;
  const left = isMeantToStay ? others : found;
  return { count: left.length, first: left.slice(0, LISTED_MATCHES).map(({ file, line }) => ({ file, line })) };
}

/** Looks at the disk again after an apply: what still matches, and what no test reaches. */
export async function lookBack(run: Run): Promise<Afterword> {
  const { job, excluded } = run.state.plan;
  const files = (await listFiles(run.project)).filter((file) => !excluded.includes(file));
  const uncovered = findUncovered(run, files);
  if (!job.find) return { uncovered };
  const written = new Map(landedWrites(run.state.attempt).map((write) => [write.file, write]));
  const found: Leftover[][] = [];
  const skippedButMatching: string[] = [];
  await scan(run.project, files, job.find, (hit) => {
    found.push(sortHit(run, hit, written.get(hit.file), skippedButMatching));
  });
  return { uncovered, stillMatching: withoutOurs(run, found.flat()), skippedButMatching };
}
