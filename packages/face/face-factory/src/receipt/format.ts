import { cutText, oneLine } from "@pithead/workspace-fs";
import { counted, formatUsd } from "@pithead/workspace-fs/internal/format";
import type { Places } from "../ledger/records.js";
import { explainCause } from "./causes.js";
import type { Receipt } from "./receipt-schema.js";
import { summarySentence } from "./summary-text.js";
import { type ReceiptLanguage, WORDING } from "./wording.js";

const LABEL_WIDTH = 14;
const LISTED = 10;
const ERROR_LINES = 2;

type Row = [label: string, ...lines: string[]];

function listed(items: readonly string[], total: number = items.length, limit: number = LISTED): string[] {
  const shown = items.slice(0, limit).map((item) => cutText(oneLine(item), 240));
  return total > shown.length ? [...shown, `and ${counted(total - shown.length)} more (see --json)`] : shown;
}

function spotLines(spots: Receipt["flagged"]): string[] {
  const first = spots.slice(0, LISTED).map(({ spot, file, line, reason }) => {
    return `${file}:${line} (spot ${spot}): ${reason.replace(/\. The nearest real text.*/s, "")}`;
  });
  return listed(first, spots.length);
}

function joined(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(", ");
}

function describeSpots({ spots, files, findings, blocked: { length: blocked } = [] }: Receipt): string {
  const apart = { reported: findings.length, blocked, quarantined: spots.quarantined - blocked };
  const counts = { ...spots, ...apart, skipped: spots.skipped - findings.length };
  const parts = (["applied", "reported", "skipped", "blocked", "flagged", "quarantined", "pending"] as const).map(
    (name) => counts[name] > 0 && `${counted(counts[name])} ${name}`,
  );
  return `${counted(spots.found)} found in ${counted(files.withSpots, "file")}: ${joined(...parts)}`;
}

function describeWorkers({ workers, labels }: Receipt): string {
  if (workers.units === 0) return "none (plain replacement)";
  return joined(
    `${counted(workers.calls, "call")} for ${counted(workers.units, "order")}${labels.agent ? ` on ${labels.agent}` : ""}`,
    workers.onMain > 0 && `${workers.onMain} kept on the main model`,
    workers.reworkedSpots > 0 && `${counted(workers.reworkedSpots, "spot")} sent back`,
    workers.lost > 0 && `${workers.lost} lost`,
  );
}

function describeWaves({ waves, workers, pipeline }: Receipt): string {
  if (workers.units === 0) return "none";
  const why = joined(
    pipeline && "a full chain, so a pipeline: nothing ran in parallel",
    waves.rateLimits > 0 && `started at ${waves.limit}, and met ${counted(waves.rateLimits, "rate limit")}`,
    waves.narrowedFrom !== undefined && `narrowed from ${waves.narrowedFrom} to cost less than one agent`,
  );
  return `${waves.count}, settled at width ${waves.width} (${why || "as configured"})`;
}

function describeCost(receipt: Receipt): string[] {
  const isConducted = receipt.labels.route === "conductor";
  return [compareCost(receipt), ...(isConducted ? ["the workers only: the conductor's own turns are left out"] : [])];
}

function compareCost({ cost, workers }: Receipt): string {
  if (cost.usd === undefined) return "cost unknown (no price for the model), so no bound is claimed";
  const spent = formatUsd(cost.usd, cost.estimated);
  if (cost.soloUsd !== undefined) return `${spent} against ${formatUsd(cost.soloUsd, true)} for one agent`;
  return workers.units === 0 ? spent : `${spent}; one agent's cost is unknown`;
}

function describeGate({ gate, gateCommand = "", gateBefore }: Receipt): string {
  if (gate === "none") return "none (nothing checked the result)";
  if (gate === "no-worse") return `red as before, with no new failure: ${oneLine(gateCommand)}`;
  const status = gate === "not-run" ? "not run on the edits" : gate;
  return `${status}: ${oneLine(gateCommand)}${gateBefore && gate !== "green" ? ` (before: ${gateBefore})` : ""}`;
}

function describeUncovered({ uncovered }: Receipt): string[] {
  if (!uncovered) return ["not checked"];
  const { files, basis, note } = uncovered;
  const source = basis === "lcov" ? "from lcov" : joined("a guess from which files the tests name", note);
  return [
    `${files.length === 0 ? "none" : counted(files.length, "file")} (${source})`,
    ...listed(files, files.length, 3),
  ];
}

function describeApplied({ spots, files, rolledBack }: Receipt): string {
  if (spots.applied === 0) return rolledBack ? "nothing (rolled back)" : "nothing";
  return joined(
    `${counted(spots.applied, "spot")} in ${counted(files.changed, "file")}`,
    files.moved !== undefined && `${counted(files.moved)} moved`,
    files.deleted !== undefined && `${counted(files.deleted)} deleted`,
  );
}

function describeFaults({ blame }: Receipt): string[] {
  const faults = blame?.faults ?? [];
  const shown = faults.slice(0, LISTED).flatMap(({ file, error }) => {
    const lines = error.split("\n").filter((line) => line.trim() !== "" && !/^\s+at /.test(line));
    const message = lines.findIndex((line) => /error(?:\[\w+\]| \w+\d)?:/i.test(line));
    const first = Math.max(0, message);
    return [oneLine(file), ...listed(lines.slice(first, first + ERROR_LINES)).map((line) => `  ${line}`)];
  });
  return [...shown, ...listed([], faults.length - LISTED)];
}

/** A skip whose line still matches may be a job left undone, so those come first. */
function describeSkipped({ skipped, skippedButMatching }: Receipt): string[] {
  const matching = new Set(skippedButMatching);
  const marked = skipped
    .filter(({ spot }) => matching.has(spot))
    .map((each) => ({ ...each, reason: `still matches; ${each.reason}` }));
  return spotLines([...marked, ...skipped.filter(({ spot }) => !matching.has(spot))]);
}

/** The run's own files are only counted: a formatter changes nearly all of them. */
function describeCopies({ copies = [] }: Receipt): string[] {
  const [first] = copies;
  if (!first) return [];
  const others = copies.filter(({ edited }) => !edited);
  const own = new Set(copies.filter(({ edited }) => edited).map(({ file }) => file)).size;
  const folder = first.copy.split("/").slice(0, -first.file.split("/").length).join("/");
  return [
    "these changed while the formatter ran, and were put back; a save of yours would be in the copy",
    ...listed(others.map(({ file, copy }) => `${file}: ${copy}`)),
    ...(own > 0 ? [`${counted(own, "file")} that the run edited: *.found under ${folder}`] : []),
  ];
}

function rows(receipt: Receipt): Row[] {
  const { tokens, stillMatching, doubled, blocked = [], repairs = [] } = receipt;
  const about = tokens.estimated ? "~" : "";
  const orNone = (lines: string[]): string[] => (lines.length > 0 ? lines : ["none"]);
  const notes = (list: Receipt["unread"] = []): string[] =>
    listed(list.map(({ file, reason }) => `${file}: ${reason}`));
  const places = ({ first, count }: Places): string[] =>
    listed(
      first.map(({ file, line }) => `${file}:${line}`),
      count,
    );
  const repaired = repairs.map(({ file, rounds }) => `${file} (${counted(rounds, "round")})`);
  const blockedIds = new Set(blocked.map(({ spot }) => spot));
  return [
    ["Run", receipt.run ?? ""],
    ["Task", cutText(oneLine(receipt.task), 200)],
    ["Spots", describeSpots(receipt)],
    ["Workers", describeWorkers(receipt)],
    ["Waves", describeWaves(receipt)],
    ["Tokens", `${about}${counted(tokens.input)} in, ${about}${counted(tokens.output)} out`],
    ["Cost", ...describeCost(receipt)],
    ["Applied", describeApplied(receipt)],
    ["Gate", describeGate(receipt)],
    ["Not restored", ...notes(receipt.rollback?.kept)],
    ["Copies kept", ...describeCopies(receipt)],
    ["Sent back", ...listed(repaired)],
    ["To blame", ...describeFaults(receipt)],
    ["Held back", ...notes(receipt.heldBack)],
    ["Skipped", ...describeSkipped(receipt)],
    ["Blocked", ...spotLines(blocked)],
    ["Flagged", ...spotLines(receipt.flagged)],
    ["Quarantined", ...orNone(spotLines(receipt.quarantined.filter(({ spot }) => !blockedIds.has(spot))))],
    ["Sweep", ...listed(receipt.violations.map(({ file, line, rule }) => `${file}:${line} breaks "${rule}"`))],
    ["Still matches", ...(stillMatching ? orNone(places(stillMatching)) : [])],
    [
      "Done twice",
      ...(doubled ? ["the new text stood here already, and was replaced again:", ...places(doubled)] : []),
    ],
    ["Not searched", ...notes(receipt.unread)],
    ["Uncovered", ...describeUncovered(receipt)],
    ["Friction", ...orNone(listed(receipt.friction))],
  ];
}

function indented(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "").replace(/^/gm, "  ");
}

/** A receipt for people: a few plain lines in their language, then the account. */
export function formatReceipt(receipt: Receipt, language: ReceiptLanguage = "en"): string {
  const cause = explainCause(receipt);
  const output = receipt.blame?.output ?? receipt.gateOutput;
  const summary = [
    summarySentence(receipt, language),
    cause && oneLine(cause),
    output && (receipt.status !== "applied" || receipt.rollback) && indented(output),
    ...receipt.findings.map(({ file, line, reason }) => `${oneLine(file)}:${line}\n${indented(reason)}`),
    receipt.next && `${WORDING[language].next}: ${receipt.next}`,
  ].filter(Boolean);
  if (receipt.status === "no-matches") {
    return [...summary, ...listed(receipt.unread.map(({ file, reason }) => `Not searched: ${file} (${reason})`))].join(
      "\n",
    );
  }
  const table = rows(receipt).flatMap(([label, ...lines]) =>
    lines.map((line, index) => `${(index === 0 ? `${label}:` : "").padEnd(LABEL_WIDTH)} ${line}`),
  );
  return [...summary, "", "[CoalFace] RECEIPT", ...table].join("\n");
}
