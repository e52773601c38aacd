import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { report, terminalSafe } from "@pithead/cli-kit";
import { askLab, LAB_CHANNEL_VARIABLE, type LabReply, type LabRequest } from "@pithead/operator-lab/channel";
import { PitheadError } from "@pithead/workspace-fs";
import type { CommonOptions } from "../context.js";

interface LabCommandOptions extends CommonOptions {
  test?: string;
  base?: string;
}

async function answer(request: LabRequest, options: LabCommandOptions): Promise<LabReply> {
  const channel = process.env[LAB_CHANNEL_VARIABLE];
  if (!channel) {
    const [{ answerLabRequest }, { chosenLab }] = await Promise.all([
      import("@pithead/operator-lab"),
      import("./checkout-lab.js"),
    ]);
    return answerLabRequest(await chosenLab(request.verb, options), request, { base: options.base });
  }
  if ([options.test, options.base, options.project].every((value) => value === undefined))
    return askLab(channel, request);
  const message =
    "Inside a unit the lab uses the project's own commands and HEAD. Run it without --test, --base and -p.";
  throw new PitheadError("LAB_IN_UNIT", message);
}

/** Inside a unit the run that started it answers, since the sandbox would stop the lab. */
export async function send(request: LabRequest, options: LabCommandOptions): Promise<void> {
  const { exitCode, text, data } = await answer(request, options);
  if (data === undefined) throw new PitheadError("LAB_FAILED", text, { exitCode: exitCode === 2 ? 2 : 1 });
  report(options, data, () => terminalSafe(text));
  process.exitCode = exitCode;
}

/** A file is named from this folder or, failing that, from the repository's root. */
export function check(verb: "gate" | "lint" | "ab", files: string[], options: LabCommandOptions): Promise<void> {
  const fromHere = (file: string): boolean => options.project === undefined && existsSync(file);
  return send({ verb, files: files.map((file) => (fromHere(file) ? resolve(file) : file)) }, options);
}

function readHeader(header: string): [string, string] {
  const [, name, value = ""] = /^([\w-]+):(.*)$/.exec(header) ?? [];
  if (name) return [name, value.trim()];
  throw new PitheadError("BAD_HEADER", `${JSON.stringify(header)} is not a header. Write it as -H 'name: value'.`);
}

export function fetchPath(
  path: string,
  options: CommonOptions & { request?: string; header?: string[]; data?: string },
): Promise<void> {
  const headers = Object.fromEntries((options.header ?? []).map(readHeader));
  return send({ verb: "fetch", path, method: options.request, headers, body: options.data }, options);
}
