import { bullets, fill, paragraphs } from "@pithead/agent-kit";
import { languageDirective } from "@pithead/config-resolver";
import { shellQuote } from "@pithead/workspace-fs";
import type { UnitSpec } from "../contracts/schemas.js";
import type { TicketState, UnitState } from "../records/state.js";
import type { Work } from "../run/work.js";
import { skillSections, unitPrompt } from "./executor-prompts.js";
import sessionText from "./session.md";

/** The session's shell may have neither our command on its PATH nor our home in its environment. */
function operatorLine({ ticket, runner, env }: Work): string {
  const home = env.OPERATOR_HOME ? [`OPERATOR_HOME=${shellQuote(ticket.home)}`] : [];
  return [...home, ...(runner.operatorCommand ?? ["operator"]).map((word) => shellQuote(word))].join(" ");
}

function labNotes({ project }: Work, spec: UnitSpec): string {
  const { test, up } = project.settings.lab;
  const server = "`operator lab up` starts the app and prints its address. Run `operator lab down` before you report.";
  const untested = "This project has no test command, so check your work by other means, and say how.";
  return bullets([...(up && spec.needsServer ? [server] : []), ...(test ? [] : [untested])]);
}

/** For a session that we did not start. It has neither our system prompt nor our skills, so this one text holds both. */
export function sessionPrompt(
  work: Work,
  state: TicketState,
  unit: UnitState,
  spec: UnitSpec,
  folders: { workspace: string; scratch: string },
): string {
  const { timeouts, language } = work.runner.settings;
  const brief = unitPrompt(work.ticket, state, unit, spec);
  const rules = fill(sessionText, {
    ...folders,
    folder: shellQuote(folders.workspace),
    minutes: timeouts.executorMinutes,
    operator: operatorLine(work),
    labNotes: labNotes(work, spec),
    language: languageDirective(language) ?? "",
  });
  return paragraphs(rules, brief, ...skillSections(brief));
}
