import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { askForJson, bullets, fill, section } from "@pithead/agent-kit";
import { languageDirective } from "@pithead/config-resolver";
import { cutText, oneLine, PitheadError, realPath } from "@pithead/workspace-fs";
import { dateTime } from "@pithead/workspace-fs/internal/format";
import { tryLock } from "@pithead/workspace-fs/internal/lock";
import { git } from "@pithead/worktrees";
import { bookedCall } from "../calls/agent-call.js";
import { repositoryOf, requireTrunk } from "../git/repository.js";
import { dayLeft, reasonToWait } from "../money/budget.js";
import { createWallet } from "../money/wallet.js";
import atlasText from "../prompts/atlas.md";
import type { Activity } from "../records/call.js";
import { chooseAgent } from "../run/agents.js";
import type { Runner } from "../run/runner.js";
import { refuseNestedRun } from "../run/work.js";
import { makeFolder, readNote, writeNote } from "../store/files.js";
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

const TRIES = 3;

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
  prompt: string,
  onActivity: AtlasOptions["onActivity"],
): Promise<{ atlas: AtlasAnswer; costUsd: number }> {
  const { home } = project;
  const { models, timeouts, budgets } = runner.settings;
  const question = { prompt, cwd, role: "atlas", access: { kind: "read" }, model: models.executor } as const;
  const limits = { timeoutMs: timeouts.executorMinutes * 60_000, maxCostUsd: budgets.ticketUsd };
  const asked = await askForJson(runner.agent, { ...question, ...limits }, atlasContract(cwd), {
    tries: TRIES,
    async call({ session, maxCostUsd = 0, ...request }, earlierTotal) {
      const pause = reasonToWait(home, runner, createWallet());
      if (pause) throw notDrafted(`the ${pause.reason.replace("-", " ")} holds until ${dateTime(pause.until ?? 0)}.`);
      const { call, result } = await bookedCall(home, runner, {
        id: crypto.randomUUID(),
        role: "atlas",
        project: project.project,
        earlierTotal,
        onActivity,
        request: { ...request, session, maxCostUsd: Math.max(0.01, Math.min(dayLeft(home, runner), maxCostUsd)) },
      });
      return { ...result, costUsd: call.costUsd, estimated: call.estimated };
    },
  });
  if (asked.ok) return { atlas: asked.answer, costUsd: asked.costUsd };
  const { outcome, text } = asked.result;
  throw notDrafted(
    outcome === "done"
      ? `${TRIES} answers in a row were broken. In the last:\n${bullets(asked.deviations)}`
      : `the agent ended with "${outcome}". ${cutText(oneLine(text), 500)}`,
  );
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
  const drafter = await chooseAgent(project.home, runner, "executor");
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
    const { atlas, costUsd } = await interview(project, drafter, copy, prompt, options.onActivity);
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
