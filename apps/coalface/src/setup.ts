import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Setup } from "@pithead/cli-kit";
import { resolveFaceConfig } from "@pithead/face-factory/hook";
import type { Finding, Machine } from "@pithead/host-kit";
import { PitheadError } from "@pithead/workspace-fs";
import { describeTool, HOSTS, PORTABLE_SKILL } from "./tool.js";

function configFindings({ env }: Machine): Finding[] {
  const { config, notices } = resolveFaceConfig({ cwd: process.cwd(), env });
  const off = 'coalfaceMode is "off" here, so run and plan refuse. See: coalface configure --explain';
  const messages = config.coalfaceMode === "off" ? [...notices, off] : notices;
  return messages.map((message) => ({ level: "warning", topic: "config", message }));
}

export function loadSetup(folder: URL): Setup {
  const dist = fileURLToPath(folder);
  if (!existsSync(join(dist, PORTABLE_SKILL))) {
    const message = "This is the skill's own copy of the engine, which has no hooks. Use the full coalface command.";
    throw new PitheadError("SKILL_COPY", message);
  }
  return { tool: describeTool(dist), hosts: HOSTS, findings: configFindings };
}
