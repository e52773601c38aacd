import { callAgent, type PricedResult } from "../call-agent.js";
import { capabilitiesOf } from "../capabilities.js";
import type { Agent, AgentCall } from "../contract.js";
import { bullets, fill, quoted } from "../prompt.js";
import { type Checked, type Contract, checkReply, outputSchema } from "./contract.js";
import correctionText from "./correction.md";
import refusedText from "./refused.md";

const MAX_QUOTED_ANSWER = 20_000;

type Request = AgentCall & Required<Pick<AgentCall, "session">>;

export interface AskOptions {
  /** Answers to take before giving up. Default: 3. */
  tries?: number;
  /** Makes each call, for a caller that keeps its own books. Default: `callAgent`. */
  call?(request: Request, earlierTotal: number | undefined): Promise<PricedResult>;
}

/** When it is not `ok`, either the last `result` is not `done`, or `deviations` say what was wrong with it. */
export type Asked<Answer> = Checked<Answer> & { result: PricedResult; costUsd: number };

export function correctionPrompt(deviations: readonly string[], triesLeft: number): string {
  return fill(correctionText, { deviations: bullets(deviations), left: triesLeft });
}

/** Asks any agent for an answer that keeps a contract. A broken one goes back with all that is wrong in it. */
export async function askForJson<Answer>(
  agent: Agent,
  question: Omit<AgentCall, "outputSchema" | "session">,
  contract: Contract<Answer>,
  { tries = 3, call = (request, earlierTotal) => callAgent(agent, request, { earlierTotal }) }: AskOptions = {},
): Promise<Asked<Answer>> {
  const { sessions } = capabilitiesOf(agent);
  const asked = { ...question, outputSchema: outputSchema(contract.schema) };
  const id = crypto.randomUUID();
  let request: Request = { ...asked, session: { id, resume: false } };
  let costUsd = 0;
  let earlierTotal: number | undefined;
  for (let left = tries - 1; ; left--) {
    const maxCostUsd = question.maxCostUsd === undefined ? undefined : question.maxCostUsd - costUsd;
    const result = await call({ ...request, maxCostUsd }, earlierTotal);
    costUsd += result.costUsd;
    earlierTotal = sessions ? result.sessionCostUsd : undefined;
    if (result.outcome !== "done") return { ok: false, deviations: [], result, costUsd };
    const checked = checkReply(contract, result);
    if (checked.ok || left <= 0) return { ...checked, result, costUsd };
    const correction = correctionPrompt(checked.deviations, left);
    const answer = quoted(result.structured ? JSON.stringify(result.structured) : result.text, MAX_QUOTED_ANSWER);
    const prompt = sessions ? correction : fill(refusedText, { prompt: question.prompt, answer, correction });
    request = { ...asked, prompt, session: { id, resume: sessions } };
  }
}
