import { existsSync } from "node:fs";
import { join } from "node:path";
import { errorMessage } from "@pithead/workspace-fs";
import type { Finding, Host, Place, Tool } from "../host.js";
import { hookFile, wiringContext } from "../wiring/context.js";
import { Draft } from "../wiring/draft.js";
import { draftHooks, draftSkill } from "../wiring/install.js";
import type { Ledger } from "../wiring/ledger.js";
import { isWired } from "../wiring/uninstall.js";

const topic = "wiring";

function inspect(tool: Tool, host: Host, place: Place, ledger: Ledger): Finding[] {
  const install = `Run: ${tool.name} install ${host.id}${place.project === undefined ? "" : " --project"}`;
  const context = wiringContext(tool, host, place);
  const hooked = context.events.length > 0;
  const hooks = new Draft();
  const findings = draftHooks(tool, host, place, hooks, structuredClone(ledger));
  const { files, runsOwnCopy } = host.wiring(context);
  const hook = join(context.bundle, hookFile(host.id));
  const [stale] = hooks.changes();
  if (stale) {
    const message = `${stale.path} lacks our entries, or they were changed. ${install}`;
    findings.push({ level: "problem", topic, message });
  } else if (hooked && !runsOwnCopy && !existsSync(hook)) {
    findings.push({ level: "problem", topic, message: `${hook} is missing. ${install}` });
  } else if (hooked && findings.length === 0) {
    findings.push({ level: "ok", topic, message: files[0]?.path ?? "" });
  }
  if (hooked) findings.push(...(host.checkTrust?.(context) ?? []));

  const copy = new Draft();
  const folder = draftSkill(tool, host.skillsFolder?.(place), place, copy, ledger)?.folder;
  if (folder === undefined) return findings;
  if (copy.changes().length === 0) return [...findings, { level: "ok", topic: "skill", message: folder }];
  const level = existsSync(join(folder, "SKILL.md")) ? "warning" : "problem";
  return [...findings, { level, topic: "skill", message: `${folder} is missing or out of date. ${install}` }];
}

/** The state of one host's wiring at one place, or `undefined` when the tool was never put there. */
export function wiringFindings(tool: Tool, host: Host, place: Place, ledger: Ledger): Finding[] | undefined {
  let expected = ledger.installed.some(
    (entry) => entry.tool === tool.name && entry.host === host.id && entry.project === place.project,
  );
  try {
    expected ||= isWired(tool, host, place);
    return expected ? inspect(tool, host, place, ledger) : undefined;
  } catch (error) {
    return expected ? [{ level: "problem", topic, message: errorMessage(error) }] : undefined;
  }
}
