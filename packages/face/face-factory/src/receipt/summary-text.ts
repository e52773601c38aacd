import { counted, formatUsd } from "@pithead/workspace-fs/internal/format";
import type { PlanSummary } from "../ledger/summary.js";
import type { Receipt } from "./receipt-schema.js";
import { type ReceiptLanguage, WORDING } from "./wording.js";

const LARGE_JOB = { spots: 50, usd: 0.5 };

/** English takes its nouns from here, for their plurals. The other languages carry theirs in the sentence. */
const NOUNS: Readonly<Record<string, string>> = {
  spots: "spot",
  files: "file",
  searched: "file",
  kept: "file",
  units: "unit",
  trouble: "place",
};

function fill(template: string, values: Readonly<Record<string, number | string>>, language: ReceiptLanguage): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    return typeof value === "string" ? value : counted(value, language === "en" ? NOUNS[name] : "");
  });
}

/** The one line that announces a large job, or `undefined` for a small one. */
export function formatHeadsUp(plan: PlanSummary, language: ReceiptLanguage = "en"): string | undefined {
  const { swarmUsd } = plan.estimate;
  if (plan.spots < LARGE_JOB.spots && (swarmUsd ?? 0) < LARGE_JOB.usd) return undefined;
  const wording = WORDING[language];
  const cost = swarmUsd === undefined ? wording.unknownCost : formatUsd(swarmUsd, swarmUsd > 0);
  return `[CoalFace] ${fill(wording.headsUp, { spots: plan.spots, files: plan.files.length, cost }, language)}`;
}

/** What happened, in a sentence or two. */
export function summarySentence(receipt: Receipt, language: ReceiptLanguage): string {
  const wording = WORDING[language];
  const { spots, workers } = receipt;
  const values = {
    ...spots,
    spots: spots.found,
    files: receipt.files.changed,
    searched: receipt.files.searched,
    done: workers.done,
    units: workers.units,
    findings: receipt.findings.length,
    kept: receipt.rollback?.kept.length ?? 0,
    trouble: spots.flagged + spots.quarantined + receipt.violations.length + (receipt.blame?.faults.length ?? 0),
  };
  // A run that is retried after its apply has edits in the tree, whatever else it is doing.
  const status = spots.applied > 0 ? "applied" : receipt.status;
  const first = status === "rolled-back" && values.kept > 0 ? wording.partlyRolledBack : wording[status];
  return fill(values.trouble > 0 ? `${first} ${wording.needsLook}` : first, values, language);
}
