import type { AgentCall, AgentResult } from "@pithead/agent-kit";
import {
  bullets,
  type Contract,
  capabilitiesOf,
  checkReply,
  correctionPrompt,
  fill,
  outputSchema,
  paragraphs,
  quoted,
  section,
} from "@pithead/agent-kit";
import { appendRecords, cutText, oneLine, writeFileAtomic } from "@pithead/workspace-fs";
import { type Funds, reserveFunds, waitForFunds } from "../money/funds.js";
import { rulingsSection } from "../prompts/background.js";
import continueText from "../prompts/continue.md";
import type { Role } from "../records/call.js";
import type { NewEvent } from "../records/events.js";
import { type Conversation, type TicketState, workingUnitNumber } from "../records/state.js";
import { nameOf } from "../run/agents.js";
import type { HiredAgent, Pause } from "../run/runner.js";
import { halted, now, record, tell, type Work } from "../run/work.js";
import { loadState } from "../store/event-log.js";
import { makeFolder, readNote, writeNote } from "../store/files.js";
import { appendToLedger } from "../store/ledger.js";
import { ticketPath, unitPath } from "../store/paths.js";
import { meteredCall } from "./agent-call.js";

const MAX_STRIKES = 3;
const MAX_FAILURES = 3;
const MAX_QUOTED_ANSWER = 20_000;
const SPEAKERS: Partial<Record<Role, string>> = {
  plan: "planner",
  execute: "executor",
  survey: "surveyor",
  judge: "judge",
  review: "reviewer",
};

export interface Question<Answer> {
  role: Role;
  /** For a new session. */
  prompt(): string | Promise<string>;
  request: Pick<AgentCall, "systemPrompt" | "cwd" | "access" | "model" | "cacheLifetime" | "timeoutMs" | "env">;
  contract: Contract<Answer>;
  /** Writes the answer's files, and returns the events that make it count. */
  accept(answer: Answer): NewEvent[];
  /** What follows a crash or a timeout. Without it the run ends, and the next one asks again. */
  onFailure?(cause: string): NewEvent[];
  /** For an answer that the ticket can do without. */
  insteadOfHalt?(question: string): NewEvent[];
}

interface Consequences {
  events: NewEvent[];
  pause?: Pause;
}

function followUp(state: TicketState, { deviations, strikes }: Conversation): string {
  return deviations
    ? correctionPrompt(deviations, MAX_STRIKES - strikes)
    : fill(continueText, { rulings: rulingsSection(state) });
}

/** A session belongs to the agent that began it. */
function canResume({ agent }: HiredAgent, earlier: Conversation): boolean {
  return earlier.resumable && capabilitiesOf(agent).sessions && (earlier.agent ?? agent.id) === agent.id;
}

/** For a new session that must put right what another one answered. */
function refusedSection(earlier: Conversation | undefined, answerPath: string): string | undefined {
  if (!earlier?.deviations) return undefined;
  return paragraphs(
    section("The last answer to this", quoted(readNote(answerPath) ?? "", MAX_QUOTED_ANSWER)),
    correctionPrompt(earlier.deviations, MAX_STRIKES - earlier.strikes),
  );
}

function afterAnswer<Answer>(question: Question<Answer>, result: AgentResult, strikes: number): NewEvent[] {
  const checked = checkReply(question.contract, result);
  if (checked.ok) return question.accept(checked.answer);
  const refusal: NewEvent = { type: "answer-refused", deviations: checked.deviations };
  if (strikes + 1 < MAX_STRIKES) return [refusal];
  const speaker = SPEAKERS[question.role];
  return [
    refusal,
    halted(
      "contract",
      `The ${speaker} gave ${MAX_STRIKES} broken answers in a row. In the last:\n${bullets(checked.deviations)}`,
    ),
  ];
}

function afterFailure<Answer>(question: Question<Answer>, cause: string, failures: number): Consequences {
  if (question.onFailure) return { events: question.onFailure(cause) };
  const speaker = SPEAKERS[question.role];
  if (failures + 1 < MAX_FAILURES)
    return { events: [], pause: { reason: "failed", detail: `The ${speaker} failed: ${cause}` } };
  return {
    events: [
      halted(
        "agent",
        `The ${speaker} failed ${MAX_FAILURES} times in a row. Check the agent with \`operator doctor\`.\n\n${cause}`,
      ),
    ],
  };
}

function consequences<Answer>(
  work: Work,
  question: Question<Answer>,
  result: AgentResult,
  earlier: Conversation | undefined,
): Consequences {
  const words = cutText(oneLine(result.text), 500);
  const { executable } = work.runner.agent;
  const name = nameOf(work.runner);
  switch (result.outcome) {
    case "done":
      return { events: afterAnswer(question, result, earlier?.strikes ?? 0) };
    case "login":
      return {
        events: [
          halted(
            "account",
            `The login of ${name} failed: ${words}\nStart \`${executable}\` and log in, or set its API key.`,
          ),
        ],
      };
    case "billing":
      return {
        events: [halted("account", `${name} reports a billing problem: ${words}\nAdd credit, or change the plan.`)],
      };
    case "rate-limited":
      return { events: [], pause: { reason: "rate-limited", detail: words } };
    case "aborted":
      return { events: [], pause: { reason: "interrupted" } };
    case "timeout":
      return afterFailure(question, "it ran out of time", earlier?.failures ?? 0);
    case "failed":
      return afterFailure(question, words, earlier?.failures ?? 0);
    // The loop's next turn meets the limit or the budget, or starts a new session.
    case "usage-limit":
    case "budget":
    case "session-missing":
      return { events: [] };
  }
}

/** Its end and its effects land in one write. */
async function makeCall<Answer>(
  work: Work,
  state: TicketState,
  question: Question<Answer>,
  funds: Funds,
): Promise<Pause | undefined> {
  const { ticket, runner } = work;
  const { role } = question;
  const unit = workingUnitNumber(state);
  const earlier = state.conversation?.role === role ? state.conversation : undefined;
  const resumed = earlier && canResume(runner, earlier) ? earlier : undefined;
  const refusedPath = unitPath(ticket, unit, `${role}-refused.md`);
  const prompt = resumed
    ? followUp(state, resumed)
    : paragraphs(await question.prompt(), refusedSection(earlier, refusedPath));
  const session = { id: resumed?.session ?? crypto.randomUUID(), resume: resumed !== undefined };
  const id = crypto.randomUUID();
  makeFolder(unitPath(ticket, unit));
  if (!resumed) writeNote(unitPath(ticket, unit, role === "execute" ? "prompt.md" : `${role}-prompt.md`), prompt);

  record(work, { type: "call-started", id, role, session: session.id, agent: runner.agent.id });
  const { call, result } = await meteredCall(ticket.home, runner, {
    id,
    role,
    earlierTotal: resumed?.sessionCostUsd,
    request: {
      env: work.env,
      ...question.request,
      prompt,
      session,
      outputSchema: outputSchema(question.contract.schema),
      maxCostUsd: funds.amount,
      onSpawn: (tree) =>
        writeFileAtomic(ticketPath(ticket, "agent-process.json"), JSON.stringify(tree), { flush: false }),
    },
    onActivity(activity): void {
      appendRecords(unitPath(ticket, unit, "activity.jsonl"), [activity]);
      tell(work, { kind: "activity", activity });
    },
  });
  funds.spent = call.costUsd;
  // Only a session that was resumed can be missing. Anything else would repeat for ever.
  const outcome = result.outcome === "session-missing" && !resumed ? "failed" : result.outcome;
  // A plan, a review or a verdict that did not know of a ruling is asked for again.
  const outdated =
    ["plan", "review", "judge"].includes(role) && loadState(ticket).rulings.length > state.rulings.length;
  const { events, pause }: Consequences =
    outdated && outcome === "done" ? { events: [] } : consequences(work, question, { ...result, outcome }, earlier);
  if (events.some(({ type }) => type === "answer-refused"))
    writeNote(refusedPath, result.structured ? JSON.stringify(result.structured) : result.text);
  const effects = events.flatMap(
    (event) => (event.type === "halted" && question.insteadOfHalt?.(event.question)) || event,
  );
  record(work, { type: "call-ended", call: { ...call, outcome } }, ...effects);
  appendToLedger(ticket.home, [{ ...call, outcome, at: now(runner), project: ticket.project, ticket: ticket.id }]);
  return pause;
}

/** Makes one call: the first of a session, a correction, or a continuation. After a wait for money, the step is taken anew. */
export async function ask<Answer>(
  work: Work,
  state: TicketState,
  question: Question<Answer>,
): Promise<Pause | undefined> {
  const funds = await reserveFunds(work, state);
  if (!funds) return void (await waitForFunds(work));
  return makeCall(work, state, question, funds).finally(() => funds.settle());
}
