import type { TurnError } from "../script.js";
import type { Failure } from "./wire.js";

const CODES: Record<number, string> = {
  401: "invalid_api_key",
  429: "rate_limit_exceeded",
  529: "server_is_overloaded",
};

export function openAiFailure({ status, kind, message, resetsAt }: TurnError): Failure {
  if (kind === "billing") {
    const usual = "You exceeded your current quota, please check your plan and billing details.";
    const error = { type: "insufficient_quota", code: "insufficient_quota", message: message ?? usual };
    return { status: 429, body: { error } };
  }
  if (kind === "usage-limit") {
    const resets_at = resetsAt === undefined ? undefined : Math.floor(resetsAt / 1000);
    const error = { type: "usage_limit_reached", message: message ?? "The usage limit has been reached", resets_at };
    return { status, body: { error } };
  }
  const error = { code: CODES[status] ?? "server_error", message: message ?? "Scripted error" };
  return { status: status === 529 ? 503 : status, body: { error } };
}
