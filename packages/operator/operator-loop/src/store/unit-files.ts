import { cutText, maskSecretsIn } from "@pithead/workspace-fs";
import type * as z from "zod";
import { reportSchema, unitSpecSchema, verdictSchema } from "../contracts/schemas.js";
import { factsSchema } from "../records/facts.js";
import { readJson, requireJson, writeJson } from "./files.js";
import { type TicketRef, unitPath } from "./paths.js";

const SCHEMAS = { unit: unitSpecSchema, report: reportSchema, facts: factsSchema, verdict: verdictSchema };
type Name = keyof typeof SCHEMAS;
type Content<File extends Name> = z.infer<(typeof SCHEMAS)[File]>;

function schemaOf<File extends Name>(name: File): z.ZodType<Content<File>> {
  return SCHEMAS[name] as z.ZodType as z.ZodType<Content<File>>;
}

/** Masking can lengthen a string past its limit, and what is stored must open again. */
function withinLimits<Value>(value: Value, schema: z.ZodType<Value>): Value {
  for (const issue of schema.safeParse(value).error?.issues ?? []) {
    const [key, ...parents] = issue.path.toReversed();
    if (issue.code !== "too_big" || issue.origin !== "string" || key === undefined) continue;
    const owner = parents.reduceRight<object>((outer, name) => Reflect.get(outer, name), value as object);
    Reflect.set(owner, key, cutText(Reflect.get(owner, key), Number(issue.maximum)));
  }
  return value;
}

export function saveUnitFile<File extends Name>(
  ticket: TicketRef,
  unit: number,
  name: File,
  value: Content<File>,
): void {
  writeJson(unitPath(ticket, unit, `${name}.json`), {
    version: 1,
    ...withinLimits(maskSecretsIn(value), schemaOf(name)),
  });
}

export function loadUnitFile<File extends Name>(ticket: TicketRef, unit: number, name: File): Content<File> {
  return requireJson(unitPath(ticket, unit, `${name}.json`), schemaOf(name));
}

export function unitFileIfAny<File extends Name>(
  ticket: TicketRef,
  unit: number,
  name: File,
): Content<File> | undefined {
  return readJson(unitPath(ticket, unit, `${name}.json`), schemaOf(name));
}
