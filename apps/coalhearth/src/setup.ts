import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import type { Setup } from "@pithead/cli-kit";
import { resolveConfig } from "@pithead/config-resolver";
import { configDescription, findPlanFiles, openJournal, SESSIONS } from "@pithead/hearth-journal";
import type { Finding, Machine } from "@pithead/host-kit";
import { errorCode } from "@pithead/workspace-fs";
import { describeTool, HOSTS } from "./tool.js";

const warning = (topic: string, message: string): Finding => ({ level: "warning", topic, message });

function unwritable(path: string): string | undefined {
  if (!existsSync(path)) return unwritable(dirname(path));
  try {
    accessSync(path, constants.W_OK);
    return undefined;
  } catch (error) {
    return `${path} cannot be written (${errorCode(error)})`;
  }
}

function findings({ env }: Machine): Finding[] {
  const place = { cwd: process.cwd(), env };
  const { config, notices } = resolveConfig(configDescription, place);
  const { journal, notice, ...opened } = openJournal(place);
  const problem = opened.problem ?? (journal && unwritable(`${journal.directory}/${SESSIONS}`));
  const muted = "recovery.autoInjectPrompt is off: work is journalled, but only `coalhearth show` tells of it.";
  const all = [...notices, notice, config.recovery.autoInjectPrompt ? undefined : muted].flatMap((message) =>
    message ? [warning("config", message.replace(/^\[CoalHearth\] /, ""))] : [],
  );
  if (journal) all.push(...findPlanFiles(journal.root).notices.map((message) => warning("plan file", message)));
  if (problem) {
    const remedy = "Mend that, or run: coalhearth configure --journal.outputDirectory <folder>";
    all.push({
      level: "problem",
      topic: "journal",
      message: `Protection is off in this project: ${problem}. ${remedy}`,
    });
  } else if (journal) all.push({ level: "ok", topic: "journal", message: journal.directory });
  return all;
}

export function loadSetup(dist: URL): Setup {
  return { tool: describeTool(fileURLToPath(dist)), hosts: HOSTS, findings, working: "protected" };
}
