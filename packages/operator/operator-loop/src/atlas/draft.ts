import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { languageDirective } from "@pithead/config-resolver";
import { cutText, oneLine, PitheadError, realPath } from "@pithead/workspace-fs";
import { git } from "@pithead/worktrees";
import { meteredCall } from "../calls/agent-call.js";
import { correctionPrompt, MAX_STRIKES } from "../calls/conversation.js";
import { answerOf, checkAnswer, outputSchema } from "../contracts/answer.js";
import { repositoryOf, requireTrunk } from "../git/repository.js";
import { dayLeft, reasonToWait } from "../money/budget.js";
import { createWallet } from "../money/wallet.js";
import atlasText from "../prompts/atlas.md";
import { bullets, fill, section } from "../prompts/render.js";
import type { Activity } from "../records/call.js";
import type { Runner } from "../run/runner.js";
import { now, refuseNestedRun } from "../run/work.js";
import { makeFolder, readNote, writeNote } from "../store/files.js";
import { appendToLedger, costOfCall } from "../store/ledger.js";
import { tryLock } from "../store/lock.js";
import { projectPath } from "../store/paths.js";
import type { Project } from "../store/projects.js";
import { type AtlasAnswer, atlasContract, renderAtlas } from "./contract.js";
import { type AtlasQuestion, atlasQuestions, readAtlas } from "./document.js";

export interface AtlasOptions {
  /** Replace an atlas that the user has edited or answered. It is kept beside the new one. */
  force?: boolean;
  /** Nothing stands in the way, and the agent is about to be called. */
  onStart?: () => void;
  onActivity?: (activity: Activity) => void;
}

export interface DraftedAtlas {
  path: string;
  /** Where the edited atlas that it replaced now is. */
  kept?: string;
  questions: AtlasQuestion[];
  costUsd: number;
}

const notDrafted = (cause: string): PitheadError =>
  new PitheadError(
    "ATLAS_FAILED",
    `The atlas was not drafted: ${cause}\nNothing was changed. To try again, run: operator atlas`,
    { exitCode: 1 },
  );

async function interview(
  project: Project,
  runner: Runner,
  cwd: string,
  first: string,
  onActivity: AtlasOptions["onActivity"],
): Promise<{ atlas: AtlasAnswer; costUsd: number }> {
  const { home } = project;
  const contract = atlasContract(cwd);
  const session = crypto.randomUUID();
  let prompt = first;
  for (let strikes = 0, costUsd = 0; ; ) {
    const pause = reasonToWait(home, runner, createWallet());
    if (pause)
      throw notDrafted(
        `the ${pause.reason.replace("-", " ")} holds until ${new Date(pause.until ?? 0).toLocaleString()}.`,
      );
    const entry = { id: crypto.randomUUID(), role: "atlas", session, project: project.project } as const;
    // Stands if we are killed, and is replaced if we are not.
    appendToLedger(home, [{ ...entry, at: now(runner), startedAt: now(runner), outcome: "killed", ...costOfCall({}) }]);
    const { call, result } = await meteredCall(home, runner, {
      ...entry,
      earlierTotal: costUsd,
      onActivity,
      request: {
        prompt,
        cwd,
        access: { kind: "read" },
        session: { id: session, resume: strikes > 0 },
        model: runner.settings.models.executor,
        timeoutMs: runner.settings.timeouts.executorMinutes * 60_000,
        maxCostUsd: Math.max(0.01, Math.min(dayLeft(home, runner), runner.settings.budgets.ticketUsd - costUsd)),
        outputSchema: outputSchema(contract.schema),
      },
    });
    appendToLedger(home, [{ ...entry, ...call, at: now(runner) }]);
    costUsd += call.costUsd;
    if (result.outcome !== "done")
      throw notDrafted(`the agent ended with "${result.outcome}". ${cutText(oneLine(result.text), 500)}`);
    const checked = checkAnswer(contract, answerOf(result));
    if (checked.ok) return { atlas: checked.answer, costUsd };
    if (++strikes >= MAX_STRIKES)
      throw notDrafted(`${MAX_STRIKES} answers in a row were broken. In the last:\n${bullets(checked.deviations)}`);
    prompt = correctionPrompt(checked.deviations, strikes);
  }
}

/** One read-only session maps a copy of trunk, which holds none of the checkout's ignored files, such as `.env`. */
export async function draftAtlas(project: Project, runner: Runner, options: AtlasOptions = {}): Promise<DraftedAtlas> {
  refuseNestedRun(runner.env ?? process.env);
  const path = projectPath(project, "atlas.md");
  const pristine = projectPath(project, "atlas.draft.md");
  const isEdited = (): boolean => ![undefined, readNote(pristine)].includes(readAtlas(project));
  if (isEdited() && !options.force) {
    throw new PitheadError(
      "ATLAS_EDITED",
      `${path} has your edits or answers. To draft a new one, and keep that as a copy, run: operator atlas --force`,
    );
  }
  const repository = repositoryOf(project, runner.env, runner.signal);
  const trunk = await requireTrunk(repository, project.settings.trunk, "operator project set trunk BRANCH");
  await runner.checkAgent?.();
  options.onStart?.();
  const answered = atlasQuestions(readAtlas(project) ?? "").filter(({ answer }) => answer);
  const answers = section(
    "What the owner has answered already",
    bullets(answered.map(({ question, answer }) => `${question} ${answer}`)),
  );
  const prompt = fill(atlasText, { answers, language: languageDirective(runner.settings.language) ?? "" });

  const lock = tryLock(projectPath(project, "atlas.lock"));
  if (!lock)
    throw new PitheadError(
      "ATLAS_BUSY",
      "The atlas is being drafted already. When that ends, run: operator atlas show",
    );
  const folder = realPath(join(project.home, "scratch", `.atlas-${project.project}`));
  try {
    // A draft that was killed left its copy here.
    rmSync(folder, { recursive: true, force: true });
    lock.bury();
    const copy = makeFolder(join(folder, project.project));
    await git(repository, [`--work-tree=${copy}`, "read-tree", "--reset", "-u", trunk], {
      env: { GIT_INDEX_FILE: join(folder, ".index") },
    });
    const { atlas, costUsd } = await interview(project, runner, copy, prompt, options.onActivity);
    const kept = isEdited()
      ? projectPath(project, `atlas.${new Date().toISOString().replace(/[:.]/g, "-")}.md`)
      : undefined;
    if (kept) copyFileSync(path, kept);
    const text = renderAtlas(project.project, atlas, answered);
    for (const file of [pristine, path]) writeNote(file, text);
    return { path, kept, questions: atlasQuestions(text), costUsd };
  } finally {
    rmSync(folder, { recursive: true, force: true });
    lock.release();
  }
}
