import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { readHookActivity } from "../hook/activity.js";
import { applyPlan } from "../wiring/apply.js";
import { thisMachine } from "../wiring/context.js";
import { planInstall } from "../wiring/install.js";
import { planUninstall } from "../wiring/uninstall.js";
import { assertHolds, count, SESSION_CASES, session } from "./session-cases.js";
import { Stage } from "./stage.js";
import type { CaseName, HostUnderTest } from "./types.js";

const TOOL = "coalhearth";

const problemsOf = ({ subject, env }: Stage): string[] =>
  readHookActivity(TOOL, env)[subject.host.id]?.problems.map(
    ({ kind, event, message }) => `${kind} ${event}: ${message}`,
  ) ?? [];

const SETUP_CASES = {
  async "own config folder"(stage): Promise<void> {
    for (const folder of [".claude", ".agents", ".gemini"]) {
      stage.write(`${folder}/coal/${TOOL}.json`, JSON.stringify({ journal: { outputDirectory: `${folder}/log` } }));
    }
    await session(stage);
    assert.equal(stage.journals(`${stage.subject.host.configFolder}/log`).length, 1);
  },

  async "unknown input"(stage): Promise<void> {
    const actor = stage.newActor();
    const { useTool, edit } = stage.subject.moves;
    const unknownTool = useTool(actor, "teleport");
    const emptyEdit = useTool(actor, edit(actor, stage.project).at(-1)?.tool ?? "");
    const calls = [
      { ...unknownTool, event: "Teleported" },
      unknownTool,
      emptyEdit,
      { ...unknownTool, payload: { moved: true } },
    ];
    assert.equal(await stage.play(actor, calls, { all: true }), "");
    const problems = problemsOf(stage);
    assert.equal(
      count(problems.map((problem) => `\n${problem}`).join(""), "\nskipped "),
      calls.length,
      problems.join("\n"),
    );
    assertHolds(problems.join("\n"), "Teleported", "teleport");
  },

  async garbage(stage): Promise<void> {
    await session(stage);
    const before = stage.journals();
    const actor = stage.newActor();
    for (const input of ["", "\u0000{]"])
      assert.equal(await stage.send(actor, stage.subject.events[0]?.event ?? "", input), "");
    assert.deepEqual(stage.journals(), before);
    assert.equal(problemsOf(stage).length, 2);
  },

  async install(stage): Promise<void> {
    const { host, dist, events } = stage.subject;
    const tool = { name: TOOL, version: "0.0.0", description: "", dist, hooks: { [host.id]: events } };
    const machine = thisMachine(stage.env, stage.project);
    for (const project of [undefined, stage.project]) {
      const install = (): ReturnType<typeof applyPlan> =>
        applyPlan(planInstall(tool, [host], { ...machine, project, names: [host.id] }));
      const [step] = install();
      assert.equal(step?.problem, undefined);
      const wiring = step?.changes.find(({ path }) => path.startsWith(project ?? stage.home));
      assertHolds(wiring ? readFileSync(wiring.path, "utf8") : "", TOOL);
      assert.deepEqual(install()[0]?.changes, []);
    }
    applyPlan(planUninstall(tool, [host], machine));
    assert.deepEqual([readdirSync(stage.home), readdirSync(stage.project)], [[], [".git"]]);
  },
} satisfies Partial<Record<CaseName, (stage: Stage) => Promise<void>>>;

const CASES: Record<CaseName, (stage: Stage) => Promise<void>> = { ...SESSION_CASES, ...SETUP_CASES };

export interface ConformanceCase {
  name: string;
  /** Why the host cannot support it. */
  unsupported?: string;
  /** Throws an assertion error. */
  run(): Promise<void>;
}

/**
 * What every adapter must do, checked on CoalHearth's built hook as a black box. It needs no test runner of its own:
 *
 *     for (const { name, unsupported, run } of conformanceCases(subject)) test(name, { skip: unsupported }, run);
 */
export function conformanceCases(subject: HostUnderTest): ConformanceCase[] {
  return Object.entries(CASES).map(([name, check]) => ({
    name,
    unsupported: subject.unsupported[name as CaseName],
    async run(): Promise<void> {
      const stage = new Stage(subject);
      try {
        await check(stage);
        if (name in SESSION_CASES) assert.deepEqual(problemsOf(stage), []);
      } finally {
        stage.dispose();
      }
    },
  }));
}
