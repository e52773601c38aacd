import { capabilitiesOf, fill, nameList, paragraphs, quoted } from "@pithead/agent-kit";
import { languageDirective } from "@pithead/config-resolver";
import { type FencePolicy, writePolicy } from "@pithead/operator-fence";
import { type Lab, serveLab } from "@pithead/operator-lab";
import { errorCode, errorMessage } from "@pithead/workspace-fs";
import { diffTrees, hashTree } from "@pithead/worktrees";
import { ask } from "../calls/conversation.js";
import { fenceWrites } from "../chains.js";
import { reportContract } from "../contracts/report.js";
import type { Report, UnitSpec } from "../contracts/schemas.js";
import { isWorktree } from "../git/worktree.js";
import { describeReport } from "../prompts/describe.js";
import executorText from "../prompts/executor.md";
import { skillSections, subagents, surveyPrompt, unitPrompt } from "../prompts/executor-prompts.js";
import fenceText from "../prompts/fence.md";
import labText from "../prompts/lab.md";
import sandboxText from "../prompts/sandbox.md";
import subagentsText from "../prompts/subagents.md";
import { takeoverSection } from "../prompts/takeover.js";
import type { Lease, NewEvent } from "../records/events.js";
import { openChain, type TicketState, type UnitState } from "../records/state.js";
import { unitPolicy } from "../run/policy.js";
import type { Pause } from "../run/runner.js";
import { halted, record, tell, type Work } from "../run/work.js";
import { loadState } from "../store/event-log.js";
import { makeFolder, writeNote } from "../store/files.js";
import { type TicketRef, unitPath, workPath } from "../store/paths.js";
import { loadUnitFile, saveUnitFile } from "../store/unit-files.js";
import { readActivity } from "../views/unit.js";
import { labOptions, saveWorkspace, type Workspace, withLab } from "../workspace/workspace.js";
import { keepDoor } from "./door.js";
import { executorEnv, lendDependencies, skillFolders, withTemporaryFolder } from "./executor-kit.js";

/** Fixes the tree that the unit will be compared with. In the user's checkout, edits since the last unit halt first. */
export async function startUnit(
  work: Work,
  state: TicketState,
  workspace: Workspace,
  unit: UnitState,
  lease?: Lease,
): Promise<void> {
  const tree = await saveWorkspace(work.ticket, workspace, `before unit ${unit.number}`);
  const since = async (earlier: string): Promise<string[]> =>
    (await diffTrees(workspace, earlier, tree)).map(({ path }) => path);
  const mayBeEdited =
    workspace.shared && !state.editsInvited && (openChain(state) || (await since(workspace.head)).length > 0);
  const edits = mayBeEdited ? await since(state.tree ?? workspace.head) : [];
  if (edits.length === 0) record(work, { type: "unit-started", unit: unit.number, head: workspace.head, tree, lease });
  else record(work, { type: "checkpointed", tree }, foreignEdits(edits));
}

export function foreignEdits(paths: readonly string[]): NewEvent {
  return halted(
    "workspace",
    `These files changed outside any unit: ${nameList(paths)}. If they stay, they will be part of the ticket's commit.`,
  );
}

export function acceptReport(ticket: TicketRef, unit: number, report: Report): NewEvent[] {
  saveUnitFile(ticket, unit, "report", report);
  writeNote(unitPath(ticket, unit, "report.md"), describeReport(report));
  return [{ type: "unit-reported", unit }];
}

async function startServer(lab: Lab, spec: UnitSpec): Promise<string> {
  if (!spec.needsServer) return "The app's server is not running in this unit.";
  try {
    return `The app is running at ${(await lab.up()).url}. After a change, \`operator lab up\` restarts it; \`operator lab logs\` shows its output.`;
  } catch (error) {
    if (errorCode(error) === "INTERRUPTED") throw error;
    return `The app's server did not start:\n\n${quoted(errorMessage(error), 4000)}`;
  }
}

function systemPrompt({ runner, project }: Work, { workspace, scratch }: FencePolicy, server: string): string {
  const { settings } = runner;
  const untested = project.settings.lab.test
    ? ""
    : "\n\nThis project has no test command, so `gate` runs no tests and `ab` cannot run. Check your work by other means, and say how.";
  const capable = capabilitiesOf(runner.agent);
  return fill(executorText, {
    bounds: (capable.preToolHook ? fenceText : sandboxText).trim(),
    subagents: capable.subagents ? `${subagentsText}\n` : "",
    workspace,
    scratch,
    minutes: settings.timeouts.executorMinutes,
    lab: fill(labText, { server }) + untested,
    language: languageDirective(settings.language) ?? "",
  });
}

/** All that a new session is asked. */
async function briefing(
  { ticket, runner }: Work,
  state: TicketState,
  workspace: Workspace,
  unit: UnitState,
  spec: UnitSpec,
): Promise<string> {
  if (unit.interrupted) return surveyPrompt(ticket, state, unit, spec);
  const brief = unitPrompt(ticket, state, unit, spec);
  const skills = capabilitiesOf(runner.agent).subagents ? [] : skillSections(brief);
  if (state.conversation?.role !== "execute") return paragraphs(brief, ...skills);
  const changed = await diffTrees(workspace, unit.treeBefore ?? workspace.head, await hashTree(workspace));
  return paragraphs(brief, ...skills, takeoverSection(unit, changed, readActivity(ticket, unit.number)));
}

async function callExecutor(
  work: Work,
  state: TicketState,
  workspace: Workspace,
  unit: UnitState,
  temporary: string,
): Promise<Pause | undefined> {
  const { ticket, runner } = work;
  const { models, timeouts, economy } = runner.settings;
  const spec = loadUnitFile(ticket, unit.number, "unit");
  const surveying = unit.interrupted !== undefined;
  const keepWork = async (): Promise<void> =>
    record(work, { type: "checkpointed", tree: await saveWorkspace(ticket, workspace, `during unit ${unit.number}`) });
  if (surveying) await keepWork();

  const sandbox = (await runner.checkAgent?.())?.sandbox;
  const policy: FencePolicy = {
    ...unitPolicy(work, workspace, unit, spec),
    sandboxed: sandbox,
    temporary,
    ...(surveying && { writes: "none" as const }),
  };
  const policyPath = unitPath(ticket, unit.number, "policy.json");
  writePolicy(policyPath, policy);
  let inForce = policy;
  const amend = (change: Partial<FencePolicy>): void => {
    inForce = { ...inForce, ...change };
    writePolicy(policyPath, inForce);
  };
  const door = { workspace, unit, spec, policy, onOpen: (): void => amend({ writes: fenceWrites(spec, true) }) };
  const options = {
    ...labOptions(work, workspace),
    onServer: (server?: string) => amend({ server }),
  };
  const channel = makeFolder(`${workPath(ticket, "scratch")}/.lab`);
  const onFailure = (cause: string): NewEvent[] => {
    tell(work, { kind: "note", text: `The ${surveying ? "survey" : "executor"} ended without a report: ${cause}` });
    if (!surveying) return [];
    const summary = "Neither the executor nor the survey gave a report. Only the facts are known.";
    return acceptReport(ticket, unit.number, {
      status: "blocked",
      summary,
      blockedBy: cause || "no reason",
      findings: [],
      changed: [],
      notDone: [],
    });
  };

  const pause = await withLab(options, async (lab) => {
    const server = await startServer(lab, spec);
    const served = serveLab(options, {
      directory: channel,
      around: policy.writes === "tests" ? keepDoor(work, door) : undefined,
      defaults: { tests: spec.testFiles, server: spec.needsServer },
    });
    lendDependencies(workspace.root, policy.scratch);
    const env = { ...executorEnv(ticket.home, runner.operatorCommand, options, temporary), ...served.env };
    return ask(work, state, {
      role: surveying ? "survey" : "execute",
      prompt: () => briefing(work, state, workspace, unit, spec),
      contract: reportContract(spec, workspace.root),
      accept: (report) => acceptReport(ticket, unit.number, report),
      onFailure,
      request: {
        cwd: workspace.root,
        env,
        model: models.executor,
        cacheLifetime: economy?.cache?.executor,
        timeoutMs: timeouts.executorMinutes * 60_000,
        systemPrompt: systemPrompt(work, policy, server),
        access: {
          kind: "fenced",
          hook: runner.fenceHook(policyPath),
          scratch: policy.scratch,
          sandbox: sandbox
            ? { writable: [policy.scratch, channel, temporary], exempt: policy.networkCommands }
            : undefined,
          ...(capabilitiesOf(runner.agent).subagents && {
            subagents: subagents(policy, models.helper),
            skills: skillFolders(ticket.home),
          }),
          userMcpServers: economy?.mcp,
          personalInstructions: economy?.personalInstructions,
        },
      },
    }).finally(() => served.close());
  });
  // A unit that waits for a limit can wait for days.
  if (isWorktree(workspace.root) && loadState(ticket).units[unit.number - 1]?.phase === "started") await keepWork();
  return pause;
}

/** One call of the executor, or of the read-only survey that stands in for one that was lost. */
export function execute(
  work: Work,
  state: TicketState,
  workspace: Workspace,
  unit: UnitState,
): Promise<Pause | undefined> {
  return withTemporaryFolder(workPath(work.ticket, "scratch"), (folder) =>
    callExecutor(work, state, workspace, unit, folder),
  );
}
