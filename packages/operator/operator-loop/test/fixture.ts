import { chmodSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { AgentCall } from "@pithead/agent-kit";
import { askLab, LAB_CHANNEL_VARIABLE } from "@pithead/operator-lab/channel";
import {
  BUG_STORY,
  BUG_TICKET,
  BUG_UNITS,
  SHOP,
  SHOP_LAB,
  type Story,
  type StoryUnit,
  scriptedAgent,
} from "@pithead/scripted-ticket";
import { type FileTree, writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { checkLiveness, processIdentity } from "@pithead/workspace-fs";
import {
  addProject,
  createTicket,
  operatorHome,
  type Progress,
  type ProjectSettings,
  type Runner,
  type RunOptions,
  runTicket,
  saveProject,
  viewTicket,
} from "../src/index.js";

export interface FixtureOptions {
  /** Default: the three units that fix the shop's bug. */
  story?: Story;
  /** Laid over the shop's files, before its first commit. */
  files?: FileTree;
  /** Laid over the project's settings. */
  project?: Partial<ProjectSettings>;
}

/** The shop as the project `shop` in a scratch home, its ticket `T-1`, and a runner with a scripted agent. */
export async function ticketFixture({ story = BUG_STORY, files, project: settings }: FixtureOptions = {}) {
  const scratch = testScratch({ ...SHOP, ...files });
  scratch.initGit();
  const { env } = scratch;
  const home = operatorHome(env);
  const added = await addProject({ home, project: "shop" }, { repo: scratch.project, env });
  const project = saveProject(added, { ...added.settings, lab: SHOP_LAB, ...settings });
  const addTicket = (id: string, text = BUG_TICKET) => createTicket(project, { id, text }, env);
  const ticket = await addTicket("T-1");
  const agent = scriptedAgent(story);
  const progress: Progress[] = [];
  const runner: Runner = {
    agent,
    env,
    fenceHook: (policy) => [process.execPath, join(scratch.root, "no-hook.cjs"), policy],
    settings: {
      language: "auto",
      models: {},
      timeouts: { executorMinutes: 45, operatorMinutes: 10 },
      budgets: { ticketUsd: 20, dayUsd: 50 },
    },
    onProgress: (update) => progress.push(update),
  };
  return {
    scratch,
    home,
    project,
    ticket,
    agent,
    runner,
    progress,
    addTicket,
    /** Until the ticket rests, unless `units` says otherwise. */
    run: (options?: RunOptions, which = ticket) => runTicket(which, runner, { units: 0, ...options }),
    view: (which = ticket) => viewTicket(which),
    /** The cue of each call so far, such as `JUDGE 2`. */
    cues: () => agent.calls.map(({ key }) => key),
    /** The subjects of the commits on a ticket's branch, oldest first. */
    commits: (id = ticket.id) =>
      scratch.git("log", "--reverse", "--format=%s", `main..operator/${id}`).split("\n").filter(Boolean),
  };
}

/** The bug's three units, with `changes` laid over those at the same index. */
export function bugUnits(...changes: (Partial<StoryUnit> | undefined)[]): StoryUnit[] {
  return BUG_UNITS.map((unit, index) => ({ ...unit, ...changes[index] }));
}

/** What an executor can do during its call, for a test that plays it step by step. */
export function executorTools({ cwd, env, access }: AgentCall) {
  const policyPath = (access.kind === "fenced" && access.hook.at(-1)) || "";
  return {
    cwd,
    write: (files: FileTree) => writeTree(cwd, files),
    remove: (path: string) => rmSync(join(cwd, path)),
    gate: async (...files: string[]) => (await askLab(env?.[LAB_CHANNEL_VARIABLE] ?? "", { verb: "gate", files })).text,
    /** What the fence would now let it write. */
    rights: () => JSON.parse(readFileSync(policyPath, "utf8")).writes,
  };
}

/** Writes an executable shell script. */
export function writeScript(path: string, body: string): string {
  writeTree(dirname(path), { [path]: `#!/bin/sh\n${body}\n` });
  chmodSync(path, 0o755);
  return path;
}

export const isRunning = (pid: number | string) => checkLiveness(processIdentity(Number(pid))) === "alive";
