import { isPitheadError } from "@pithead/workspace-fs";
import { lookAtProject, readRun } from "./access.js";
import { planChanges } from "./apply/changes.js";
import type { BlobRef } from "./ledger/records.js";
import type { RunSelection } from "./options.js";
import type { ProjectOptions } from "./project.js";
import { buildReceipt } from "./receipt/receipt.js";
import type { Receipt } from "./receipt/receipt-schema.js";
import { loadRun } from "./run/open-run.js";
import { runIds } from "./run/run-list.js";
import { unifiedDiff } from "./text/unified-diff.js";

export async function readReceipt(options: RunSelection): Promise<Receipt> {
  const { state, id } = await readRun(options);
  return buildReceipt(state, id);
}

/** The receipts of this install's runs in the project, newest first. */
export async function listReceipts(options: ProjectOptions): Promise<Receipt[]> {
  const project = await lookAtProject(options);
  const receipts: Receipt[] = [];
  for (const id of runIds(project)) {
    try {
      const run = await loadRun(project, id);
      if (run) receipts.push(buildReceipt(run.state, id));
    } catch (error) {
      if (!isPitheadError(error)) throw error;
      project.emit({ kind: "notice", text: error.message });
    }
  }
  return receipts;
}

/** A unified diff for each file: of what the run applied, or else of what it would apply now. */
export async function diffRun(options: RunSelection): Promise<{ file: string; patch: string }[]> {
  const run = await readRun(options);
  const { attempt, hasNewWork } = run.state;
  if (attempt && attempt.phase !== "undone" && !hasNewWork && !attempt.setback) {
    const bytesOf = (blob: BlobRef | null): Buffer | undefined => (blob ? run.blobs.read(blob) : undefined);
    return attempt.writes
      .filter(({ before, after }) => before ?? after)
      .map(({ file, before, after }) => ({
        file,
        patch: unifiedDiff(file, bytesOf(before), bytesOf(after)),
      }));
  }
  return planChanges(run).changes.map(({ file, before, after }) => ({
    file,
    patch: unifiedDiff(file, before?.bytes, after),
  }));
}
