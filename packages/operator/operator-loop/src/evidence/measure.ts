import { join, posix } from "node:path";
import { nameList } from "@pithead/agent-kit";
import { checkTree, readFenceLog } from "@pithead/operator-fence";
import { type SortedTests, sortTests } from "@pithead/operator-lab";
import { statOrUndefined } from "@pithead/workspace-fs";
import { diffTrees, hashTree, restorePaths, tryGit } from "@pithead/worktrees";
import { CHAINS, isQuick, isReadOnly, makesCommit } from "../chains.js";
import type { UnitSpec } from "../contracts/schemas.js";
import { checkpoint } from "../git/checkpoint.js";
import { readTestFlags } from "../git/test-flags.js";
import { mayClose } from "../prompts/executor-prompts.js";
import type { NewEvent } from "../records/events.js";
import type { Facts } from "../records/facts.js";
import type { TicketState, UnitState } from "../records/state.js";
import { cleanPath, unitPolicy } from "../run/policy.js";
import { measureUnit } from "../run/progress.js";
import { halted, record, type Work } from "../run/work.js";
import { writeNote } from "../store/files.js";
import { unitPath } from "../store/paths.js";
import { loadUnitFile, saveUnitFile } from "../store/unit-files.js";
import { labOptions, type Workspace, withLab } from "../workspace/workspace.js";
import { askAboutStrays, readFileFlags, tidyStrays } from "./file-flags.js";
import { gatherEvidence } from "./lab-evidence.js";

const MAX_REFUSALS = 50;

type TreeFacts = Pick<Facts, "tree" | "forbidden" | "restored"> & { setAside?: string[] };

const pathsOf = (changes: readonly { path: string }[]): string[] => changes.map(({ path }) => path);

function isTargeted(path: string, { targetFiles, testFiles }: UnitSpec): boolean {
  return [...targetFiles, ...testFiles]
    .map(cleanPath)
    .some((target) => target === "." || `${path}/`.startsWith(`${target}/`));
}

/** The tests that any of the chain's plans names and that exist, and those that the chain wrote or changed. */
function chainTests(root: string, specs: readonly UnitSpec[], changed: SortedTests): string[] {
  const named = specs.flatMap(({ testFiles }) => testFiles.map((path) => posix.normalize(cleanPath(path))));
  return [...new Set([...named, ...changed.tests, ...changed.foreign])]
    .filter((path) => statOrUndefined(join(root, path)))
    .sort();
}

/** Tests can pass on such a file, although the commit would lack it. */
async function ignoredTargets(workspace: Workspace, specs: readonly UnitSpec[]): Promise<string[]> {
  const named = specs.flatMap(({ targetFiles, testFiles }) => [...targetFiles, ...testFiles].map(cleanPath));
  const present = [...new Set(named)].filter((path) => path !== "" && statOrUndefined(join(workspace.root, path)));
  if (present.length === 0) return [];
  const { stdout } = await tryGit(workspace, ["check-ignore", "-z", "--stdin"], { input: present.join("\0") });
  return stdout.split("\0").filter(Boolean);
}

async function readFacts(
  work: Work,
  state: TicketState,
  workspace: Workspace,
  unit: UnitState,
  { setAside = [], ...found }: TreeFacts,
): Promise<Facts> {
  const { ticket, project } = work;
  const { lab: config } = project.settings;
  const { head: base, branch } = workspace;
  const { tree } = found;
  const spec = loadUnitFile(ticket, unit.number, "unit");
  const specs = state.units
    .filter(({ chain }) => chain === unit.chain)
    .map(({ number }) => loadUnitFile(ticket, number, "unit"));
  const changed = await diffTrees(workspace, base, tree);
  const changedByUnit = pathsOf(await diffTrees(workspace, unit.treeBefore ?? base, tree));
  // Only the user can take a test out of the gate once a plan has named it.
  const planned = state.fewerTestsAllowed ? [spec] : specs;
  const tests = chainTests(workspace.root, planned, sortTests(workspace.root, config.test, pathsOf(changed)));
  const closing = mayClose(state, spec);
  const question = {
    tree,
    base,
    trunk: state.workspace?.base ?? base,
    tests,
    closing,
    server: config.up !== undefined && specs.some((one) => one.needsServer && !isReadOnly(one)),
    needsAb: CHAINS[spec.kind].needs === "gate-and-ab",
  };
  const worthRunning =
    makesCommit(spec.kind) && changed.length > 0 && (closing || (tests.length > 0 && !isReadOnly(spec)));
  const { output, flags, ...evidence } = worthRunning
    ? await withLab(labOptions(work, workspace), (lab) => gatherEvidence(lab, question))
    : { output: "", flags: {} };
  if (output) writeNote(unitPath(ticket, unit.number, "lab.log"), output);
  const fence = readFenceLog(unitPath(ticket, unit.number, "fence.jsonl"));
  const ofFiles = await readFileFlags(work, state, workspace, unit, { head: base, tree, changed }, setAside);
  return {
    version: 1,
    branch,
    head: base,
    ...found,
    changed,
    changedByUnit,
    outsideTargets: isQuick(spec.kind) ? [] : changedByUnit.filter((path) => !isTargeted(path, spec)),
    ...(closing && makesCommit(spec.kind) && { ignored: await ignoredTargets(workspace, specs) }),
    testFiles: tests,
    hasTestCommand: config.test !== undefined,
    ...(ofFiles.importsIgnored && { builds: Boolean(config.build ?? config.setup) }),
    ...evidence,
    refusals: fence.refusals.slice(0, MAX_REFUSALS).map(({ call, rule }) => ({ call, rule })),
    subagents: fence.subagents,
    flags: { ...(await readTestFlags(workspace, [base, tree], changed)), ...flags, ...ofFiles },
  };
}

/** Test runs leave files behind. In our own worktree they go; the commit is of the tree that was tested. */
async function tidyAfterLab(workspace: Workspace, tree: string, mayRestore: boolean): Promise<NewEvent[]> {
  const touched = pathsOf(await diffTrees(workspace, tree, await hashTree(workspace)));
  if (touched.length === 0) return [];
  if (!mayRestore)
    return [
      halted(
        "workspace",
        `These files changed while the lab ran: ${nameList(touched)}. Remove or ignore them, or they will be part of the ticket's commit.`,
      ),
    ];
  await restorePaths(workspace, tree, touched);
  return [];
}

/** Runs the lab on a tree and stores the facts. The caller records the events. */
export async function storeFacts(
  work: Work,
  state: TicketState,
  workspace: Workspace,
  unit: UnitState,
  found: TreeFacts,
): Promise<{ facts: Facts; events: NewEvent[] }> {
  const { ticket } = work;
  await checkpoint(workspace, ticket, found.tree, `after unit ${unit.number}`);
  const facts = await readFacts(work, state, workspace, unit, found);
  const leftovers = facts.gate ? await tidyAfterLab(workspace, found.tree, !workspace.shared && !unit.byUser) : [];
  saveUnitFile(ticket, unit.number, "facts", facts);
  const measure = measureUnit(facts, loadUnitFile(ticket, unit.number, "report"));
  return { facts, events: [{ type: "facts-recorded", unit: unit.number, tree: found.tree, measure }, ...leftovers] };
}

/** Holds the tree against the step's policy, undoes what it forbids where that is ours to undo, and reads the facts. */
export async function measure(work: Work, state: TicketState, workspace: Workspace, unit: UnitState): Promise<void> {
  const spec = loadUnitFile(work.ticket, unit.number, "unit");
  const policy = unitPolicy(work, workspace, unit, spec);
  const options = { before: unit.treeBefore ?? workspace.head, env: work.env };
  const setAside = await tidyStrays(work, state, workspace, unit);
  const seen = await checkTree(policy, { ...options, restore: false });
  const restored = seen.violations.length > 0 && !workspace.shared && !unit.byUser;
  if (restored)
    await checkpoint(workspace, work.ticket, seen.found, `unit ${unit.number}, before forbidden changes were undone`);
  const { tree, violations } = restored ? await checkTree(policy, { ...options, restore: true }) : seen;
  const forbidden = pathsOf(violations);
  const { facts, events } = await storeFacts(work, state, workspace, unit, { tree, forbidden, restored, setAside });
  const question = `The step ${spec.step} may not change these files, but they changed: ${nameList(forbidden)}. The edits may be yours, so they were checkpointed and left. Undo those that should not be part of the ticket.`;
  const isOurs = !workspace.shared && !unit.byUser;
  const strays = isOurs ? [] : askAboutStrays(work, state, workspace, unit, facts);
  record(work, ...events, ...(forbidden.length > 0 && !restored ? [halted("workspace", question)] : strays));
}
