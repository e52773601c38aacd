import { fenceText } from "@pithead/workspace-fs";
import schemaText from "./answer/schema.md";
import { capabilitiesOf } from "./capabilities.js";
import type { Agent, AgentCall, AgentEvent, AgentResult, TokenUsage } from "./contract.js";
import { type Cost, createMeter, type MeterOptions } from "./money/meter.js";
import { countTokens, priceOf } from "./money/prices.js";
import { fill } from "./prompt.js";

export interface CallOptions extends Pick<MeterOptions, "prices"> {
  /** What the session had reported as its cost before this call. */
  earlierTotal?: number;
  /** Told of tokens as they are used, so that they can be booked even if this process is killed. */
  onSpend?: (spend: { usage: TokenUsage; usd: number; totalUsd: number }) => void;
}

export type PricedResult = AgentResult & Cost;

function withinCapabilities(agent: Agent, call: AgentCall): AgentCall {
  const { schemas, sessions } = capabilitiesOf(agent);
  const request = sessions ? call : { ...call, session: undefined };
  if (schemas || !call.outputSchema) return request;
  const schema = fenceText(JSON.stringify(call.outputSchema), "json");
  return { ...request, outputSchema: undefined, prompt: fill(schemaText, { prompt: call.prompt, schema }) };
}

/**
 * One call of any agent, with its cost. What the agent lacks is made up for: a schema goes into the prompt, a session
 * that it cannot resume is `session-missing`, and a call is ended once its tokens have cost more than `maxCostUsd`.
 */
export async function callAgent(agent: Agent, call: AgentCall, options: CallOptions = {}): Promise<PricedResult> {
  const { sessions, reportsCost } = capabilitiesOf(agent);
  const { maxCostUsd = Infinity, cacheLifetime } = call;
  const unmade = { costUsd: 0, estimated: false };
  if (!(maxCostUsd > 0)) return { outcome: "budget", text: "No budget is left for this call.", ...unmade };
  if (call.session?.resume && !sessions)
    return { outcome: "session-missing", text: "It keeps no sessions.", ...unmade };

  const model = agent.resolveModel?.(call) ?? call.model;
  const meter = createMeter({ model, cacheLifetime, prices: options.prices });
  // A host that knows the price stops by itself, and then gives its own figure.
  const stopsItself = reportsCost && (model === undefined || priceOf(model) !== undefined);
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  let overBudget = false;
  let toolsUsed = false;
  const onEvent = (event: AgentEvent): void => {
    if (event.kind === "usage") {
      const usd = meter.add(event.usage, event.model);
      options.onSpend?.({ usage: event.usage, usd, totalUsd: meter.spentUsd() });
    }
    // An answer that came in one response is paid for, and is kept.
    const goesOn = event.kind === "tool" || (event.kind === "usage" && toolsUsed);
    toolsUsed ||= event.kind === "tool";
    if (!stopsItself && goesOn && meter.spentUsd() > maxCostUsd) {
      overBudget = true;
      stop.abort();
    }
    call.onEvent?.(event);
  };

  const started = !call.signal?.aborted;
  if (!started) interrupt();
  call.signal?.addEventListener("abort", interrupt);
  const result = await agent
    .call({ ...withinCapabilities(agent, call), signal: stop.signal, onEvent })
    .finally(() => call.signal?.removeEventListener("abort", interrupt));
  const stopped = overBudget && result.outcome === "aborted" && !call.signal?.aborted;
  const usage = result.usage ?? meter.usage();
  // A host that tells of tokens only with a response leaves out a first request that was cut short.
  const cutShort = result.outcome === "aborted" || result.outcome === "timeout";
  if (cutShort && !usage && started) {
    const input = countTokens(call.prompt + (call.systemPrompt ?? ""));
    meter.add({ input, output: 0, cacheRead: 0, cacheWrite: 0 });
  }
  return {
    ...result,
    ...(stopped ? { outcome: "budget", text: `The call was ended at its budget of $${maxCostUsd.toFixed(2)}.` } : {}),
    usage,
    ...meter.settle(result, options.earlierTotal),
  };
}
