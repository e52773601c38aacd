import type { LabConfig } from "@pithead/operator-lab";
import type { Work } from "../run/work.js";
import { isImported } from "../store/tickets.js";

/** The lab's settings for this ticket. A stranger's text can steer the code that the lab runs. */
export function labConfigOf({ project, ticket }: Work): LabConfig {
  const { lab, unsandboxedImports } = project.settings;
  return isImported(ticket) && unsandboxedImports !== "on" ? { ...lab, sandbox: true } : lab;
}
