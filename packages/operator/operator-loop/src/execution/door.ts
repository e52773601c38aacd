import { nameList, paragraphs } from "@pithead/agent-kit";
import { checkTree, type FencePolicy } from "@pithead/operator-fence";
import { didNotStart, type GateResult, type ServeOptions } from "@pithead/operator-lab";
import type { LabReply } from "@pithead/operator-lab/channel";
import { errorMessage } from "@pithead/workspace-fs";
import { diffTrees } from "@pithead/worktrees";
import { CHAINS } from "../chains.js";
import type { UnitSpec } from "../contracts/schemas.js";
import { checkpoint } from "../git/checkpoint.js";
import type { UnitState } from "../records/state.js";
import { cleanPath } from "../run/policy.js";
import { record, type Work } from "../run/work.js";
import type { Workspace } from "../workspace/workspace.js";

const MAX_FAILING = 50;

type Sighting = { failing: string[] } | { whyNot: string };

/**
 * What a gate on the untouched source shows. Only this unit's own tests count: one that it wrote, or that its plan
 * names. A test of a feature may fail by not loading, but a bug's could then never be proven.
 */
function sighting({ build, test, tests }: GateResult, own: readonly string[], mustLoad: boolean): Sighting {
  const asked = tests.filter((path) => own.includes(path));
  if (asked.length === 0) return { whyNot: "no test that you wrote or changed was run. Write one, and name its file" };
  const others = tests.filter((path) => !own.includes(path));
  const isOwn = (name: string): boolean => !others.some((path) => name === path || name.startsWith(`${path} > `));
  const failed = test?.failed.filter(isOwn) ?? [];
  if (failed.length > 0) return { failing: failed.slice(0, MAX_FAILING) };
  const unloadable = build?.ok === false ? asked : (test?.unloadable.filter(isOwn) ?? []);
  if (unloadable.length > 0 && !mustLoad) return { failing: unloadable };
  if (unloadable.length > 0)
    return { whyNot: "the test did not load. It must run on today's code, and fail on an assertion" };
  if (!test || test.timedOut || didNotStart(test)) return { whyNot: "the tests did not run to their end" };
  if (test.counts || test.exitCode === 0)
    return { whyNot: "none of your tests failed. Assert what the ticket asks for" };
  return others.length === 0
    ? { failing: asked }
    : { whyNot: "only an exit code was seen, which does not say whose test failed. Run your own test file alone" };
}

export interface Door {
  workspace: Workspace;
  unit: UnitState;
  spec: UnitSpec;
  /** That of the shut door: tests only. */
  policy: FencePolicy;
  onOpen(): void;
}

/**
 * Keeps a quick lane's source shut until the lab has seen a test fail on it. The fence cannot see what a script
 * writes, and some agents have none, so the tree itself is checked before each gate.
 */
export function keepDoor(work: Work, { workspace, unit, spec, policy, onOpen }: Door): ServeOptions["around"] {
  const options = { before: unit.treeBefore ?? workspace.head, env: work.env };
  let open = false;

  /** The tree, once it holds no change to the source, and what the executor is told of that. */
  async function untouchedTree(): Promise<{ tree?: string; note?: string }> {
    const seen = await checkTree(policy, { ...options, restore: false });
    if (seen.violations.length === 0) return { tree: seen.tree };
    const names = nameList(seen.violations.map(({ path }) => path));
    if (workspace.shared)
      return { note: `These changed before a test had failed, and may be the owner's: ${names}. Report \`blocked\`.` };
    await checkpoint(workspace, work.ticket, seen.found, `unit ${unit.number}, before early changes were undone`);
    const { tree, violations } = await checkTree(policy, { ...options, restore: true });
    record(work, { type: "edits-undone", unit: unit.number, paths: violations.map(({ path }) => path) });
    return { tree, note: `These changed before a test had failed, so they were put back as they were: ${names}.` };
  }

  async function look(gate: GateResult, tree: string | undefined): Promise<Sighting> {
    if (gate.tree !== tree) return { whyNot: "the tests must run on the untouched source, with nothing else going on" };
    const written = (await diffTrees(workspace, options.before, gate.tree)).map(({ path }) => path);
    return sighting(gate, [...written, ...spec.testFiles.map(cleanPath)], CHAINS[spec.kind].needs === "gate-and-ab");
  }

  return async (request, answer) => {
    if (open || request.verb !== "gate") return answer();
    const { tree, note } = await untouchedTree();
    const reply = await answer().catch((error): LabReply => ({ exitCode: 1, text: errorMessage(error) }));
    if (!reply.data) return { ...reply, text: paragraphs(note, reply.text) };
    const seen = await look(reply.data as GateResult, tree);
    if ("whyNot" in seen)
      return { ...reply, text: paragraphs(note, reply.text, `THE SOURCE IS STILL SHUT: ${seen.whyNot}.`) };
    record(work, { type: "source-opened", unit: unit.number, failing: seen.failing });
    open = true;
    onOpen();
    const opened =
      "THE SOURCE IS OPEN: the lab has seen your test fail. If that was for the ticket's reason, make the change.";
    return { ...reply, text: paragraphs(note, reply.text, opened) };
  };
}
