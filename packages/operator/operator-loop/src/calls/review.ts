import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Contract } from "@pithead/agent-kit";
import { readFurnishing } from "@pithead/operator-lab";
import { cutText, oneLine, realPath, relativeInside } from "@pithead/workspace-fs";
import { git, hashTree } from "@pithead/worktrees";
import { makesCommit } from "../chains.js";
import { obstacles } from "../contracts/evidence.js";
import { citationProblem } from "../contracts/report.js";
import { reasonsNotToClose } from "../contracts/verdict.js";
import { maskPatch } from "../git/mask-patch.js";
import { reviewerPrompt, reviewPrompt } from "../prompts/review-prompt.js";
import type { NewEvent } from "../records/events.js";
import type { Facts } from "../records/facts.js";
import {
  openFindings,
  type ReviewAnswer,
  reviewAnswerSchema,
  reviewOfTree,
  standingReview,
} from "../records/review.js";
import { type TicketState, type UnitState, workingUnitNumber } from "../records/state.js";
import { nameOf } from "../run/agents.js";
import { cleanPath } from "../run/policy.js";
import type { HiredAgent, Pause } from "../run/runner.js";
import { record, type Work } from "../run/work.js";
import { makeFolder } from "../store/files.js";
import { workPath } from "../store/paths.js";
import { loadUnitFile } from "../store/unit-files.js";
import type { Workspace } from "../workspace/workspace.js";
import { ask } from "./conversation.js";
import { unitToJudge } from "./decide.js";

/** As many as one run tries before it pauses. */
const MAX_BUSY_CALLS = 4;

/**
 * Whether the files must be reviewed before the verdict, or before the commit. The review comes first where a commit
 * is likely, so that one verdict is enough. It comes after where the judge surprises, or the files have changed since.
 */
export function owesReview(work: Work, state: TicketState): boolean {
  const { closing } = state;
  const unit = state.units[workingUnitNumber(state) - 1];
  if (!unit || !makesCommit(unit.kind) || closing?.decision === "void" || reviewOfTree(state, unit.treeAfter))
    return false;
  // A version without reviews began this commit, and may have made it.
  if (closing?.commitTries && state.reviews.length === 0) return false;
  const judged = unitToJudge(work, state, unit);
  if (closing) return obstacles({ ...judged, kind: unit.kind }).length === 0;
  return loadUnitFile(work.ticket, unit.number, "report").status === "done" && reasonsNotToClose(judged).length === 0;
}

function reviewed(state: TicketState, { agent }: HiredAgent, answer: ReviewAnswer | string): NewEvent[] {
  const unit = workingUnitNumber(state);
  const { treeAfter: tree = "", chain } = state.units[unit - 1] ?? {};
  const had = typeof answer !== "string";
  const outcome = had ? answer : { findings: [], unavailable: cutText(oneLine(answer), 600) };
  const objects = had
    ? answer.findings.some(({ severity }) => severity === "serious")
    : openFindings(standingReview(state, chain)).length > 0;
  const event: NewEvent = { type: "reviewed", unit, tree, agent: agent.id, ...outcome };
  return state.closing && objects ? [event, { type: "verdict-withdrawn", unit }] : [event];
}

/** The ticket goes on, and its commit is labelled as not reviewed. */
export function forgoReview(work: Work, state: TicketState, reviewer: HiredAgent, why: string): undefined {
  record(work, ...reviewed(state, reviewer, why));
}

export function reviewerStaysBusy({ calls }: TicketState): boolean {
  const busy = calls
    .slice(-MAX_BUSY_CALLS)
    .filter(({ role, outcome }) => role === "review" && outcome === "rate-limited");
  return busy.length === MAX_BUSY_CALLS;
}

/** As the diff names it, however the model wrote it. */
function fromRoot(root: string, file: string): string {
  return cleanPath(relativeInside(root, file.startsWith(root) ? file : join(root, file)) ?? file);
}

function reviewContract(root: string, { changed }: Facts): Contract<ReviewAnswer> {
  const deleted = changed.filter(({ status }) => status === "deleted").map(({ path }) => path);
  return {
    schema: reviewAnswerSchema,
    rules: ({ findings }) =>
      findings.flatMap(({ file, line }, index) => {
        const problem = deleted.includes(fromRoot(root, file)) ? undefined : citationProblem(root, file, line);
        return problem ? [`Finding ${index + 1} cites ${file}:${line}, but that file ${problem}.`] : [];
      }),
  };
}

/**
 * The reviewer is behind no fence, and may be another vendor's. So it reads a copy of the tree wherever the workspace
 * may hold more: the user's `.env`, the executor's notes, or later edits.
 */
async function inTree<Value>(
  { project, ticket }: Work,
  workspace: Workspace,
  tree: string,
  use: (root: string) => Promise<Value>,
): Promise<Value> {
  const { copy, lab } = project.settings;
  const furnished = copy.length > 0 || Boolean(readFurnishing(workspace.root)?.brought?.length);
  const holdsMore = workspace.shared || furnished || lab.scratch !== undefined || lab.setup !== undefined;
  if (!holdsMore && (await hashTree(workspace)) === tree) return use(workspace.root);
  const folder = realPath(`${workPath(ticket, "scratch")}~review`);
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  remove();
  try {
    const root = makeFolder(join(folder, project.project));
    await git(workspace, [`--work-tree=${root}`, "read-tree", "--reset", "-u", tree], {
      env: { GIT_INDEX_FILE: join(folder, ".index") },
    });
    return await use(root);
  } finally {
    remove();
  }
}

/** One call of a fresh, read-only session. Whatever would halt another role only costs the review. */
export async function review(
  work: Work,
  state: TicketState,
  workspace: Workspace,
  unit: UnitState,
): Promise<Pause | undefined> {
  const { ticket, runner } = work;
  const { models, timeouts, language, economy } = runner.settings;
  const facts = loadUnitFile(ticket, unit.number, "facts");
  const diff = ["-c", "core.quotePath=false", "diff-tree", "-r", "-p", "-M", facts.head, facts.tree];
  const failedBefore = state.conversation?.role === "review" && state.conversation.failures > 0;
  return inTree(work, workspace, facts.tree, (root) =>
    ask(work, state, {
      role: "review",
      prompt: async () => reviewPrompt(ticket, state, unit, facts, maskPatch(await git(workspace, diff))),
      contract: reviewContract(root, facts),
      accept: ({ summary, findings }) =>
        reviewed(state, runner, {
          summary,
          findings: findings.map((one) => ({ ...one, file: fromRoot(root, one.file) })),
        }),
      onFailure: (cause) => (failedBefore ? reviewed(state, runner, `${nameOf(runner)} failed twice: ${cause}`) : []),
      insteadOfHalt: (question) => reviewed(state, runner, question),
      request: {
        access: { kind: "read" },
        cwd: root,
        model: models.reviewer,
        cacheLifetime: economy?.cache?.operator,
        timeoutMs: timeouts.executorMinutes * 60_000,
        systemPrompt: reviewerPrompt(language),
      },
    }),
  );
}
