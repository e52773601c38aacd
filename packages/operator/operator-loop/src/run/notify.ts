import { cutText, errorMessage, oneLine } from "@pithead/workspace-fs";
import { runProcess, shellCommand } from "@pithead/workspace-fs/process";
import { describeCaveats } from "../evidence/summary.js";
import type { TicketState } from "../records/state.js";
import { record, tell, type Work } from "./work.js";

const TIMEOUT_MS = 60_000;

/** Runs the user's command. The text travels in variables, so none of it is ever read as shell. */
export async function notify(work: Work, { halt, title, chains }: TicketState): Promise<void> {
  const { ticket, runner } = work;
  const caveats = new Set(chains.flatMap(({ commit }) => (commit?.evidence ? describeCaveats(commit.evidence) : [])));
  if (runner.settings.notify) {
    const env = {
      ...(runner.env ?? process.env),
      OPERATOR_EVENT: halt ? "halted" : "ready",
      OPERATOR_PROJECT: ticket.project,
      OPERATOR_TICKET: ticket.id,
      OPERATOR_MESSAGE: cutText(
        oneLine(
          halt ? `${ticket.id} halted: ${halt.question}` : [`${ticket.id} is ready: ${title}`, ...caveats].join(". "),
        ),
        2000,
      ),
    };
    const problem = await runProcess(shellCommand(runner.settings.notify), {
      env,
      cwd: ticket.home,
      timeoutMs: TIMEOUT_MS,
      keepDescendants: true,
    }).then(
      ({ exitCode, stderr, ending }) =>
        exitCode === 0 ? undefined : cutText(oneLine(stderr), 300) || `${ending} ${exitCode ?? ""}`,
      errorMessage,
    );
    if (problem) tell(work, { kind: "note", text: `The notify command failed: ${problem}` });
  }
  record(work, { type: "notified" });
}
