import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { paragraphs } from "@pithead/agent-kit";
import { checkLab, describeCheckStep, describeLabCheck, type LabCheck, type LabOptions } from "@pithead/operator-lab";
import { readText, shortHash } from "@pithead/workspace-fs";
import { gitList } from "@pithead/worktrees";
import { INCLUDE_FILE } from "@pithead/worktrees/internal";
import { repositoryOf, requireTrunk } from "../git/repository.js";
import { tell, type Work, workspaceProblem } from "../run/work.js";
import { readNote } from "../store/files.js";
import { projectPath, ticketPath } from "../store/paths.js";
import type { Project } from "../store/projects.js";
import { furnishAgainLater } from "./furnish.js";
import { labOptions } from "./workspace.js";

const LOCKFILE =
  /(?:^|\/)(?:[\w.-]+[.-]lock(?:b|\.json|\.yaml)?|npm-shrinkwrap\.json|go\.sum|pom\.xml|requirements[\w.-]*\.txt)$/;

/** A hash of all that decides whether the lab works, short of the code itself. */
async function conditionsOf(lab: LabOptions, trunk: string): Promise<string> {
  const lockfiles = (await gitList(lab, ["ls-tree", "-r", "-z", trunk])).filter((entry) =>
    LOCKFILE.test(entry.slice(entry.indexOf("\t") + 1)),
  );
  const included = readText(join(lab.root, INCLUDE_FILE), 1024 * 1024);
  const settings = Object.entries(lab.config).sort(([one], [other]) => one.localeCompare(other));
  return shortHash(JSON.stringify([settings, lab.copy, included.ok && included.content, lockfiles]));
}

/** Holds the conditions of the last rehearsal, if it passed. Imported tickets run under other ones. */
const passedPath = (project: Project, { config }: LabOptions): string =>
  projectPath(project, config.sandbox ? "lab-checked-in-sandbox" : "lab-checked");

const trunkOf = (project: Project, lab: LabOptions): Promise<string> =>
  requireTrunk(lab, project.settings.trunk, "operator project set trunk BRANCH");

/** Checks the lab on the project's trunk. A pass is remembered, so that a run does not repeat it. */
export async function rehearse(project: Project, lab: LabOptions): Promise<LabCheck> {
  const conditions = await conditionsOf(lab, await trunkOf(project, lab));
  const check = await checkLab(lab, project.settings.trunk);
  if (check.ok) writeFileSync(passedPath(project, lab), conditions);
  else rmSync(passedPath(project, lab), { force: true });
  return check;
}

/** Tickets that run side by side wait for one rehearsal. */
const underWay = new Map<string, Promise<LabCheck>>();
/** By its environment, each hold on a ticket that has looked already. */
const rehearsed = new WeakSet<Work["env"]>();

/** Before money is spent: halts the ticket if the lab cannot work. After that halt, the user's resume is trusted. */
export async function requireRehearsal(work: Work): Promise<void> {
  const { project, ticket, runner, env } = work;
  const { test, suite, build, lint, setup } = project.settings.lab;
  const hasCommands = [test, suite, build, lint, setup].some(Boolean);
  // In the user's own checkout too, the proof runs in fresh worktrees.
  if (!runner.checksLab || !hasCommands || rehearsed.has(env)) return;
  const lab = labOptions(work, repositoryOf(project, env));
  const conditions = await conditionsOf(lab, await trunkOf(project, lab));
  const [passed, warned] = [passedPath(project, lab), ticketPath(ticket, "lab-check-failed")];
  rehearsed.add(env);
  if ([passed, warned].some((path) => readNote(path) === conditions)) return;

  tell(work, { kind: "note", text: "Checking the lab in a fresh worktree, before anything is paid for" });
  const running = underWay.get(passed) ?? rehearse(project, lab).finally(() => underWay.delete(passed));
  underWay.set(passed, running);
  const check = await running;
  const describe = (outcome: string): string[] =>
    check.steps.filter((step) => step.outcome === outcome).map(describeCheckStep);
  for (const text of describe("warning")) tell(work, { kind: "note", text: `Lab check, ${text}` });
  if (check.ok) return;
  writeFileSync(warned, conditions);
  furnishAgainLater(ticket);
  throw workspaceProblem(
    paragraphs(
      `The lab does not work in a fresh worktree, so no model was called. ${describe("problem").join("; ")}`,
      "Then try `operator lab check`, and resume. To go on as things are, only resume.",
      describeLabCheck(check),
    ),
  );
}
