import { isJsonObject, jsonIn, readText } from "@pithead/workspace-fs";
import stripJsonComments from "strip-json-comments";
import type { JsonObject } from "./json-object.js";

export const MAX_CONFIG_BYTES: number = 1024 * 1024;

export type FileProblem = "malformed JSON" | "a directory" | "unreadable" | "not a JSON object" | "too large";

export interface ConfigFile {
  path: string;
  /** Absent when there is a problem. */
  data?: JsonObject;
  problem?: FileProblem;
}

/** JSON with comments and trailing commas, or `undefined`. */
export function parseJsonc(text: string): unknown {
  return jsonIn(text) ?? jsonIn(stripJsonComments(text, { trailingCommas: true }));
}

export function parseConfigText(text: string): Omit<ConfigFile, "path"> {
  const data = parseJsonc(text);
  if (data === undefined) return { problem: "malformed JSON" };
  return isJsonObject(data) ? { data } : { problem: "not a JSON object" };
}

export function readConfigFile(path: string): ConfigFile {
  const read = readText(path, MAX_CONFIG_BYTES);
  if (read.ok) return { path, ...parseConfigText(read.content) };
  return {
    path,
    problem: read.problem === "a directory" || read.problem === "too large" ? read.problem : "unreadable",
  };
}
