import { errorMessage } from "@pithead/workspace-fs";
import type { GateOptions } from "../options.js";
import { markEnded, markUnfinished } from "../run/marker.js";
import { type Run, record } from "../run/run.js";
import { lookBack } from "./afterword.js";
import { type ChangeSet, planChanges } from "./changes.js";
import { runGate, withGateSlot } from "./gate.js";
import { asWriter } from "./recover.js";
import { clearWriting, markWriting, undo } from "./undo.js";
import { missingFolders, snapshot, writeChanges } from "./write.js";

function isWhole({ state }: Run, { flagged, violations }: ChangeSet): boolean {
  const settled = [...state.spots.values()].every(({ status }) => status === "edit" || status === "skip");
  return settled && flagged.length === 0 && violations.length === 0;
}

async function passesGate(run: Run, gate: string, options: GateOptions): Promise<boolean> {
  const result = await runGate(run, "after", gate, options).catch((error: unknown) => {
    undo(run, "gate", errorMessage(error));
    throw error;
  });
  if (result?.status === "green") return true;
  undo(run, result ? "gate" : "interrupted");
  const wasTried = run.state.baseline?.command === gate;
  const restored = run.state.attempt?.kept.length === 0;
  if (result?.status === "red" && restored && !wasTried) await runGate(run, "restored", gate, options);
  return false;
}

async function writeAndGate(run: Run, gate: string | undefined, options: GateOptions): Promise<void> {
  const { root } = run.project;
  const planned = planChanges(run);
  const withheld = run.state.plan.job.allOrNothing && !isWhole(run, planned);
  const changes = withheld ? [] : planned.changes;
  const writes = snapshot(run, changes);
  const { flagged, violations } = planned;
  markWriting(run);
  record(run, { type: "applying", gate, writes, folders: missingFolders(root, changes), flagged, violations });
  if (withheld) return undo(run, "all-or-nothing");
  const failure = await writeChanges(root, changes);
  if (failure) return undo(run, "write-failed", failure);
  const needsGate = gate !== undefined && (changes.length > 0 || run.state.gateStartsRed);
  if (needsGate && !(await passesGate(run, gate, options))) return;
  record(run, { type: "applied" });
  clearWriting(run);
}

/** The apply step: snapshot, write, gate, and roll back unless all went well. The caller holds the run's lock. */
export async function applyEdits(run: Run, options: GateOptions & { gate?: string }): Promise<void> {
  const { project, state } = run;
  const earlier = state.attempt;
  const gate = options.gate ?? earlier?.gate ?? state.plan.job.gate;
  markUnfinished(run, "apply");
  await asWriter(run, "apply", () => {
    const work = (): Promise<void> => writeAndGate(run, gate, options);
    // The slot comes first, so that the tree is clean for as long as the run queues.
    return gate === undefined ? work() : withGateSlot(project, options, work);
  });
  if (state.attempt === earlier) return record(run, { type: "stopped", stop: { cause: "interrupted" } });
  if (state.attempt?.undo?.cause !== "interrupted") markEnded(run);
  if (state.attempt?.phase === "applied") record(run, { type: "rescanned", afterword: await lookBack(run) });
}
