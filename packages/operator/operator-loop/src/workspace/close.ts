import { nameList, numbered, paragraphs } from "@pithead/agent-kit";
import { diffTrees, restorePaths } from "@pithead/worktrees";
import { makesCommit } from "../chains.js";
import { describeFindings } from "../prompts/describe.js";
import type { TicketState, UnitState } from "../records/state.js";
import { halted, record, type Work } from "../run/work.js";
import { writeNote } from "../store/files.js";
import { ticketPath } from "../store/paths.js";
import { loadUnitFile } from "../store/unit-files.js";
import { commitChain } from "./commit.js";
import { requireChainBase, saveWorkspace, type Workspace } from "./workspace.js";

async function voidChain(work: Work, state: TicketState, workspace: Workspace, unit: UnitState): Promise<void> {
  const tree = await saveWorkspace(work.ticket, workspace, `chain ${unit.chain}, voided`);
  const paths = (await diffTrees(workspace, workspace.head, tree)).map(({ path }) => path);
  const mayBeTheUsers = workspace.shared || state.units.some(({ chain, byUser }) => chain === unit.chain && byUser);
  if (!mayBeTheUsers || paths.length === 0) {
    await restorePaths(workspace, workspace.head, paths);
    return record(work, { type: "chain-closed", outcome: "voided" });
  }
  const question = `The chain was voided, but its changes may include yours, so they were checkpointed and left in ${workspace.root}: ${nameList(paths)}. Undo them, or they will be part of the next commit.`;
  record(
    work,
    { type: "chain-closed", outcome: "voided" },
    { type: "checkpointed", tree },
    halted("workspace", question),
  );
}

function closeAudit(work: Work, state: TicketState, unit: UnitState): void {
  const { ticket } = work;
  const stands = ({ kind, chain = 0 }: UnitState): boolean =>
    !makesCommit(kind) && chain > 0 && state.chains[chain - 1]?.outcome !== "voided";
  const findings = state.units.filter(stands).flatMap(({ number }) => loadUnitFile(ticket, number, "report").findings);
  const conclusion = loadUnitFile(ticket, unit.number, "verdict").reason;
  writeNote(
    ticketPath(ticket, "findings.md"),
    paragraphs(conclusion, numbered([...new Set(describeFindings(findings))])),
  );
  record(work, { type: "chain-closed", outcome: "findings" });
}

/** Carries out a verdict of commit, ready or void. */
export async function closeChain(work: Work, state: TicketState, workspace: Workspace, unit: UnitState): Promise<void> {
  if (state.closing?.decision === "void") {
    requireChainBase(workspace, state);
    await voidChain(work, state, workspace, unit);
  } else if (!makesCommit(unit.kind)) closeAudit(work, state, unit);
  else await commitChain(work, state, workspace, unit);
}
