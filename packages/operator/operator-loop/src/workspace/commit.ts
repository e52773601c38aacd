import { nameList } from "@pithead/agent-kit";
import { DEFAULT_TIMEOUT_SECONDS, runCommitHooks, worktreeEnv } from "@pithead/operator-lab";
import { maskSecrets, oneLine } from "@pithead/workspace-fs";
import { diffTrees, git, hashTree, tryGit } from "@pithead/worktrees";
import { obstacles, proofOf } from "../contracts/evidence.js";
import { commitMessageOf } from "../evidence/commit-message.js";
import { storeFacts } from "../evidence/measure.js";
import { evidenceOf } from "../evidence/summary.js";
import { foreignEdits } from "../execution/execute.js";
import { editedSubmodules } from "../git/worktree.js";
import { withoutClosingWords } from "../landing/closing-words.js";
import type { Facts } from "../records/facts.js";
import { nextAction } from "../records/next-action.js";
import { reviewOfTree } from "../records/review.js";
import { chainFindings, type TicketState, type UnitState } from "../records/state.js";
import { halted, now, record, tell, type Work, workspaceProblem } from "../run/work.js";
import { loadState } from "../store/event-log.js";
import { isImported, readTicketText } from "../store/tickets.js";
import { loadUnitFile } from "../store/unit-files.js";
import { keepSubmodules, labOptions, requireChainBase, type Workspace } from "./workspace.js";

const MAX_TRIES = 3;
const MAX_OUTPUT = 6000;

/** Whether HEAD is the chain's commit, whoever made it and whenever: then it is recorded, and never made twice. */
async function adoptCommit(work: Work, workspace: Workspace, facts: Facts): Promise<"adopted" | "altered" | "none"> {
  const shown = await git(workspace, ["log", "-1", "--no-show-signature", "--format=%H%n%P%n%T%n%s", "HEAD", "--"]);
  const [hash = "", parents, tree, subject = ""] = shown.split("\n");
  if (parents !== facts.head) return "none";
  if (tree !== facts.tree) return "altered";
  record(work, {
    type: "chain-closed",
    outcome: "committed",
    commit: { hash, subject: oneLine(subject), proof: proofOf(facts), evidence: evidenceOf(facts) },
  });
  return "adopted";
}

async function runCommit(work: Work, workspace: Workspace, facts: Facts, message: string): Promise<void> {
  const seconds = work.project.settings.lab.timeout ?? DEFAULT_TIMEOUT_SECONDS;
  record(work, { type: "commit-started", tree: facts.tree });
  await git(workspace, ["read-tree", "--reset", facts.tree]);
  const checkout = { root: workspace.root, env: worktreeEnv(workspace.root, work.env), signal: work.runner.signal };
  // Only the user's own words may close an issue.
  const asked = isImported(work.ticket) ? "" : readTicketText(work.ticket);
  const review = reviewOfTree(loadState(work.ticket), facts.tree);
  const reviewer = review?.unavailable === undefined ? review?.agent : undefined;
  const text = `${withoutClosingWords(commitMessageOf(message, work.ticket.id, facts, reviewer), asked).replaceAll("\0", "")}\n`;
  const lab = labOptions(work, workspace);
  const boxed = lab.config.sandbox ? await runCommitHooks(lab, text) : undefined;
  // What hooks rewrote in the sandbox goes into the commit, as if they had staged it, and is then dealt with alike.
  if (boxed?.run?.ok) await git(workspace, ["add", "--update"]);
  const options = { input: boxed?.message ?? text, hooks: !boxed, timeoutMs: seconds * 1000 };
  const refusal = boxed?.run?.ok === false ? boxed.run : undefined;
  const result = refusal
    ? { ending: refusal.timedOut && "timeout", stdout: refusal.output, stderr: "" }
    : await tryGit(checkout, ["commit", "--quiet", "--cleanup=whitespace", "--file=-"], options);
  if ((await adoptCommit(work, workspace, facts)) !== "none") return;
  const cause =
    result.ending === "timeout"
      ? `The commit did not finish in ${seconds} seconds. A signer may be waiting for a passphrase, or a hook hangs.`
      : "Git refused the commit, as it does when a hook or the signer fails.";
  const output = maskSecrets(`${result.stdout}\n${result.stderr}`)
    .trim()
    .slice(-MAX_OUTPUT)
    .replace(/^[\udc00-\udfff]/, "");
  const advice = `The work is kept in ${workspace.root}. Resume to try again, or give a ruling to have the code changed.`;
  record(work, halted("commit", `${cause} ${advice}\n\n${output}`.trim()));
}

/** The files are not those that the facts are about, so the proof is stale and runs again. */
async function proveAgain(
  work: Work,
  state: TicketState,
  workspace: Workspace,
  unit: UnitState,
  stale: Facts,
  tree: string,
): Promise<void> {
  tell(work, { kind: "note", text: "The files changed after they were checked, so the checks run again" });
  const { events } = await storeFacts(work, state, workspace, unit, {
    tree,
    forbidden: stale.forbidden,
    restored: stale.restored,
  });
  const mayBeTheUsers = (workspace.shared || unit.byUser) && !state.closing?.commitTries && !state.editsInvited;
  const edits = mayBeTheUsers ? await diffTrees(workspace, stale.tree, tree) : [];
  record(work, ...events, ...(edits.length > 0 ? [foreignEdits(edits.map(({ path }) => path))] : []));
}

/** One move towards the chain's commit, which is only ever of a tree whose facts allow it. */
export async function commitChain(
  work: Work,
  state: TicketState,
  workspace: Workspace,
  unit: UnitState,
): Promise<void> {
  const facts = loadUnitFile(work.ticket, unit.number, "facts");
  const tries = state.closing?.commitTries ?? 0;
  const { fewerTestsAllowed } = state;
  const blocked =
    obstacles({ kind: unit.kind, facts, findings: chainFindings(state, unit), fewerTestsAllowed }).length > 0;
  const found = workspace.head === facts.head || blocked ? "none" : await adoptCommit(work, workspace, facts);
  if (found === "adopted") return;
  if (found === "altered" && tries > 0) {
    // A hook rewrote what we committed. Its changes stay in the files, and must pass like any other.
    await git(workspace, ["reset", "--quiet", "--soft", facts.head]);
    if (tries >= MAX_TRIES)
      record(
        work,
        halted(
          "commit",
          `A commit hook changes the files on every commit, so what it commits is never what was tested. The work is kept in ${workspace.root}.`,
        ),
      );
    return;
  }
  requireChainBase(workspace, state);
  const tree = await hashTree(workspace);
  if (tree !== facts.tree) return proveAgain(work, state, workspace, unit, facts, tree);
  if (blocked) return record(work, { type: "verdict-withdrawn", unit: unit.number });
  const submodules = await editedSubmodules(workspace);
  if (submodules.length > 0) {
    throw workspaceProblem(
      `Files were edited inside the submodule ${nameList(submodules)} of ${workspace.root}, and the ticket's commit cannot hold them. Commit them in the submodule, or undo them.`,
    );
  }
  if (!workspace.shared) await keepSubmodules(work.project, work.ticket, workspace);
  // A ruling or a halt that came while the tree was read is still in time.
  if (nextAction(loadState(work.ticket), now(work.runner)) !== "close") return;
  return runCommit(
    work,
    workspace,
    facts,
    loadUnitFile(work.ticket, unit.number, "verdict").commitMessage ?? unit.title,
  );
}
