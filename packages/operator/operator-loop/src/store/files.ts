import { mkdirSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import { errorCode, errorMessage, maskSecrets, PitheadError, readText, writeFileAtomic } from "@pithead/workspace-fs";
import type * as z from "zod";

const MAX_RECORD_BYTES = 32 * 1024 * 1024;

export function damaged(path: string, cause: string): PitheadError {
  return new PitheadError(
    "DAMAGED_RECORD",
    `${path} is damaged (${cause}), and was left as it is. Repair or restore it, then check with: operator doctor`,
    { exitCode: 1 },
  );
}

export function describeIssue({ issues: [issue] }: z.ZodError): string {
  return [issue?.path.join("."), issue?.message].filter(Boolean).join(": ");
}

export function makeFolder(path: string): string {
  mkdirSync(path, { recursive: true, mode: 0o700 });
  return path;
}

export function listFolder(path: string): string[] {
  try {
    return readdirSync(path);
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return [];
    throw error;
  }
}

/** With LF line ends, however an editor saved it. */
export function readNote(path: string, maxBytes: number = MAX_RECORD_BYTES): string | undefined {
  const read = readText(path, maxBytes);
  if (read.ok) return read.content.replace(/\r\n?/g, "\n");
  if (read.problem === "missing") return undefined;
  throw damaged(path, read.problem);
}

export function writeNote(path: string, text: string): void {
  makeFolder(dirname(path));
  writeFileAtomic(path, `${maskSecrets(text).trimEnd()}\n`);
}

export function readJson<Value>(path: string, schema: z.ZodType<Value>): Value | undefined {
  const text = readNote(path);
  if (text === undefined) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw damaged(path, errorMessage(error));
  }
  // Compiling a parser for one value costs more than it saves.
  const parsed = schema.safeParse(value, { jitless: true });
  if (!parsed.success) throw damaged(path, describeIssue(parsed.error));
  return parsed.data;
}

export function requireJson<Value>(path: string, schema: z.ZodType<Value>): Value {
  const value = readJson(path, schema);
  if (value === undefined) throw damaged(path, "missing");
  return value;
}

/** Not masked: for settings, whose commands must run as they were written. */
export function writeJson(path: string, value: object): void {
  makeFolder(dirname(path));
  writeFileAtomic(path, `${JSON.stringify(value, null, 2)}\n`);
}
