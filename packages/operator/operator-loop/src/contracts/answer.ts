import type { AgentResult } from "@pithead/agent-kit";
import * as z from "zod";

/** An answer's shape, and the rules that a well-formed one can still break. */
export interface Contract<Answer> {
  schema: z.ZodType<Answer>;
  rules(answer: Answer): string[];
}

export type Checked<Answer> = { ok: true; answer: Answer } | { ok: false; deviations: string[] };

const MAX_DEVIATIONS = 30;

/** Without the `$schema` line, which hosts reject. */
export function outputSchema(schema: z.ZodType): object {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io: "input" });
  return rest;
}

/** Models also put the object in their text, often inside a code fence, and write `null` for what they leave out. */
export function answerOf({ structured, text }: Pick<AgentResult, "structured" | "text">): unknown {
  const json = structured ? JSON.stringify(structured) : text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
  try {
    return JSON.parse(json, (_key, value) => value ?? undefined);
  } catch {
    return undefined;
  }
}

export function checkAnswer<Answer>({ schema, rules }: Contract<Answer>, value: unknown): Checked<Answer> {
  if (value === undefined) return { ok: false, deviations: ["The answer held no JSON object."] };
  const parsed = schema.safeParse(value);
  const deviations = parsed.success
    ? rules(parsed.data)
    : parsed.error.issues.map((issue) => `${issue.path.join(".") || "The answer"}: ${issue.message}`);
  return parsed.success && deviations.length === 0
    ? { ok: true, answer: parsed.data }
    : { ok: false, deviations: deviations.slice(0, MAX_DEVIATIONS) };
}
