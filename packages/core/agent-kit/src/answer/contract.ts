import { isJsonObject, valueAt } from "@pithead/workspace-fs";
import type { AgentResult } from "../contract.js";
import { objectsIn, parseWithoutNulls } from "./find-json.js";

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[];
}

type Validation<Answer> =
  { readonly value: Answer; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** A Standard Schema that can also give its JSON Schema, as zod's can. It must validate synchronously. */
export interface AnswerSchema<Answer> {
  readonly "~standard": {
    validate(value: unknown): Validation<Answer> | Promise<Validation<Answer>>;
    readonly jsonSchema: { input(options: { target: "draft-2020-12" }): Record<string, unknown> };
  };
}

/** An answer's shape, and the rules that a well-formed one can still break. */
export interface Contract<Answer> {
  schema: AnswerSchema<Answer>;
  rules(answer: Answer): string[];
}

export type Checked<Answer> = { ok: true; answer: Answer } | { ok: false; deviations: string[] };

type Reply = Pick<AgentResult, "structured" | "text">;

const MAX_DEVIATIONS = 30;

/** Without the `$schema` line, which hosts reject. */
export function outputSchema(schema: AnswerSchema<unknown>): object {
  const { $schema: _dialect, ...rest } = schema["~standard"].jsonSchema.input({ target: "draft-2020-12" });
  return rest;
}

/**
 * The object that a reply gives as its answer. Models quote other JSON before and after it, write a draft first, and
 * wrap it in one more object. So it is the last one that has most of the `keys` that any has.
 */
export function answerOf({ structured, text }: Reply, keys: readonly string[] = []): unknown {
  const found = structured ? [parseWithoutNulls(JSON.stringify(structured))] : objectsIn(text);
  const likeness = (value: unknown): number => keys.filter((key) => valueAt(value, key) !== undefined).length;
  const candidates = found.flatMap((value) => {
    const inside = isJsonObject(value) && likeness(value) === 0 ? Object.values(value) : [];
    return inside.length === 1 && likeness(inside[0]) > 0 ? inside : [value];
  });
  const best = candidates.reduce((most: number, value) => Math.max(most, likeness(value)), 0);
  return candidates.findLast((value) => best === 0 || likeness(value) * 2 > best);
}

function describeIssue({ path = [], message }: Issue): string {
  const place = path.map((part) => String(typeof part === "object" ? part.key : part)).join(".");
  return `${place || "The answer"}: ${message}`;
}

export function checkAnswer<Answer>({ schema, rules }: Contract<Answer>, value: unknown): Checked<Answer> {
  if (value === undefined) return { ok: false, deviations: ["The answer held no JSON object."] };
  const parsed = schema["~standard"].validate(value);
  if (parsed instanceof Promise) throw new TypeError("A contract's schema must validate synchronously.");
  const deviations = parsed.issues ? parsed.issues.map(describeIssue) : rules(parsed.value);
  return !parsed.issues && deviations.length === 0
    ? { ok: true, answer: parsed.value }
    : { ok: false, deviations: deviations.slice(0, MAX_DEVIATIONS) };
}

/** Finds the answer in a call's result, and gives it or every way in which it breaks the contract. */
export function checkReply<Answer>(contract: Contract<Answer>, reply: Reply): Checked<Answer> {
  const keys = Object.keys(valueAt(outputSchema(contract.schema), "properties") ?? {});
  return checkAnswer(contract, answerOf(reply, keys));
}
