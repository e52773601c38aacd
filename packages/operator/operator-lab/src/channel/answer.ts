import { cutText, errorMessage, maskSecrets, PitheadError } from "@pithead/workspace-fs";
import { timeoutMs } from "../command.js";
import { describeResult, describeRun, transcript } from "../describe.js";
import type { CommandRun, LabResult } from "../results.js";
import { onServer, requestServer } from "../server/address.js";
import type { AbRequest, Lab } from "../types.js";
import type { LabReply, LabRequest } from "./ask.js";

const ofResult = (result: LabResult): LabReply => ({
  exitCode: result.ok ? 0 : 1,
  text: describeResult(result),
  data: result,
});

function ofRun(name: string, run: CommandRun | undefined): LabReply {
  if (!run) return { exitCode: 0, text: "No changed file to lint.", data: { ok: true } };
  return { exitCode: run.ok ? 0 : 1, text: [...transcript(run), `${name}: ${describeRun(run)}`].join("\n"), data: run };
}

async function describeStatus(lab: Lab): Promise<LabReply> {
  const status = await lab.status();
  const last = (result: LabResult | undefined, outcome?: string): string => {
    if (!result) return "not run";
    return `${outcome}, ${result.tree === status.tree ? "on the files as they are now" : "stale: files have changed since"}`;
  };
  const green = status.gate?.waived ? "WAIVED" : "GREEN";
  const lines = [
    `Server: ${status.server ? `up at ${status.server.url}` : "down"}`,
    `Gate:   ${last(status.gate, status.gate?.ok ? green : "RED")}`,
    `A/B:    ${last(status.ab, status.ab?.verdict)}`,
  ];
  return { exitCode: 0, text: lines.join("\n"), data: status };
}

async function fetchPage(
  lab: Lab,
  { verb: _verb, path, ...request }: Extract<LabRequest, { verb: "fetch" }>,
): Promise<LabReply> {
  const server = lab.server();
  if (!server) throw new PitheadError("LAB_SERVER_DOWN", "The lab's server is down. Start it with `operator lab up`.");
  const { signal, config } = lab.options;
  const patience = AbortSignal.any([AbortSignal.timeout(timeoutMs(config)), ...(signal ? [signal] : [])]);
  try {
    const method = request.method ?? (request.body === undefined ? "GET" : "POST");
    const reply = await requestServer(onServer(server.url, path), { ...request, method }, patience);
    const text = [`HTTP ${reply.status}`, ...reply.headers, "", cutText(maskSecrets(reply.body), 20_000)].join("\n");
    return { exitCode: 0, text, data: reply };
  } catch (cause) {
    const message = `The request to ${server.url} failed (${errorMessage(cause)}). See \`operator lab logs\`.`;
    throw new PitheadError("LAB_FETCH_FAILED", message, { exitCode: 1, cause });
  }
}

/** Carries out one verb, and says what the command should print and exit with. `defaults` fill what it leaves open. */
export async function answerLabRequest(lab: Lab, request: LabRequest, defaults: AbRequest = {}): Promise<LabReply> {
  const tests = "files" in request && request.files.length > 0 ? request.files : defaults.tests;
  switch (request.verb) {
    case "gate":
      return ofResult(await lab.gate({ tests }));
    case "ab":
      return ofResult(await lab.ab({ ...defaults, tests }));
    case "lint":
      return ofRun("lint", await lab.lint(request.files));
    case "build":
      return ofRun("build", await lab.build());
    case "up": {
      const server = await lab.up();
      return { exitCode: 0, text: `The server is up at ${server.url}`, data: server };
    }
    case "down": {
      const stopped = await lab.down();
      return { exitCode: 0, text: stopped ? "The server is stopped." : "No server was running.", data: { stopped } };
    }
    case "logs": {
      const logs = lab.logs();
      return { exitCode: 0, text: logs || "The server has printed nothing.", data: { logs } };
    }
    case "status":
      return describeStatus(lab);
    case "fetch":
      return fetchPage(lab, request);
  }
}
