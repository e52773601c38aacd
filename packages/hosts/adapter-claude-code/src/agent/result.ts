import { type AgentOutcome, addUsage, numberAt, outcomeOfStatus, type TokenUsage, tokensOf } from "@pithead/agent-kit";
import { isPayload, type Payload, textAt, textsAt, valueAt } from "@pithead/host-kit/hook";

const MODEL_USAGE = {
  input: "inputTokens",
  output: "outputTokens",
  cacheRead: "cacheReadInputTokens",
  cacheWrite: "cacheCreationInputTokens",
};

/** By the `error` of the message with which the CLI reports a failed request. */
const API_ERRORS = new Map<string | undefined, AgentOutcome>([
  ["authentication_failed", "login"],
  ["oauth_org_not_allowed", "login"],
  ["cloud_credential_error", "login"],
  ["verification_required", "login"],
  ["account_on_hold", "billing"],
  ["billing_error", "billing"],
  ["overloaded", "rate-limited"],
  // A lost connection too.
  ["server_error", "rate-limited"],
]);

function perModel(result: Payload, key: string): unknown[] {
  const models = valueAt(result, key);
  return isPayload(models) ? Object.values(models) : [];
}

/** Unlike `usage`, this counts sub-agents; unlike `modelUsage`, not the calls before a resume. */
export function usageSince(result: Payload, earlier: TokenUsage | undefined): TokenUsage | undefined {
  const counts = perModel(result, "model_usage_since_last_result").map((model) => tokensOf(model, MODEL_USAGE));
  return counts.reduce<TokenUsage | undefined>(addUsage, earlier);
}

/** For a model that it has no price for, the CLI guesses. With no response at all it says 0, even on a resume. */
export function sessionCost(result: Payload): number | undefined {
  const guessed = perModel(result, "modelUsage").some((model) => textAt(model, "costBasis") === "unknown");
  return guessed ? undefined : numberAt(result, "total_cost_usd") || undefined;
}

export function resultText(result: Payload): string {
  return textAt(result, "result") ?? textsAt(result, "errors").join("\n");
}

export function resultOutcome(result: Payload, apiError: string | undefined, limitRejected: boolean): AgentOutcome {
  // A failed request has the subtype "success" too.
  if (result.is_error === false) return "done";
  // The model did answer. The caller finds what is wrong with it, and can say so in the same session.
  if (result.subtype === "error_max_structured_output_retries") return "done";
  if (result.subtype === "error_max_budget_usd") return "budget";
  if (result.startup_failure_reason === "resume_target_not_found") return "session-missing";
  if (result.api_error === "no_credential") return "login";
  const status = numberAt(result, "api_error_status");
  if (status === 429 && limitRejected) return "usage-limit";
  return API_ERRORS.get(apiError) ?? outcomeOfStatus(status);
}
