import { EXIT, interruptSignal, print, printJson, progress, report, terminalSafe } from "@pithead/cli-kit";
import type { AgentId } from "@pithead/host-registry/agents";
import {
  dueTickets,
  importIssue,
  type News,
  type Publication,
  publishTicket,
  syncProject,
  takeTicket,
} from "@pithead/operator-forge";
import { type Project, refuseNestedRun, summarizeTicket } from "@pithead/operator-loop";
import { errorMessage, isPitheadError } from "@pithead/workspace-fs";
import { dateTime } from "@pithead/workspace-fs/internal/format";
import { workingEnv } from "../agent.js";
import { type CommonOptions, chosenProject, chosenReadyTicket } from "../context.js";
import { createRunner } from "../runner.js";
import { showProgress } from "../text/progress.js";
import { describeTicket } from "../text/tickets.js";
import { reportChange } from "./ticket.js";

const OUTCOMES: Record<Publication["outcome"], string> = {
  opened: "Opened",
  updated: "Updated",
  unchanged: "Up to date",
  merged: "Nothing was pushed, because this is merged",
  closed: "Nothing was pushed. To go on, reopen this",
};

const describeNews = ({ about, text }: News): string => terminalSafe(`${about}: ${text}`);

function noteNews(news: News, show: (line: string) => void = progress): void {
  if (news.kind === "problem") process.exitCode = EXIT.failed;
  show(describeNews(news));
}

/** An executor has no token, but may have the user's git credentials and `gh`. */
function forgeOptions(signal: AbortSignal = interruptSignal()): { env: NodeJS.ProcessEnv; signal: AbortSignal } {
  refuseNestedRun(process.env);
  return { env: workingEnv(), signal };
}

export async function importTicket(url: string, options: CommonOptions & { id?: string }): Promise<void> {
  const { ticket, created } = await importIssue(chosenProject(options), url, { ...forgeOptions(), id: options.id });
  const { title } = summarizeTicket(ticket);
  reportChange(options, ticket, `${created ? "Imported" : "That issue is already the ticket"} ${ticket.id}: ${title}`);
}

export async function publish(id: string | undefined, options: CommonOptions): Promise<void> {
  const publication = await publishTicket(chosenReadyTicket(options, id), forgeOptions());
  if (publication.outcome === "closed") process.exitCode = EXIT.failed;
  report(options, publication, ({ outcome, url }) => terminalSafe(`${OUTCOMES[outcome]}: ${url}`));
}

export async function sync(options: CommonOptions & { full?: boolean; list?: boolean; limit?: number }): Promise<void> {
  const project = chosenProject(options);
  if (options.list) {
    // One ticket's trouble must not keep a workflow from the others.
    const onNews = (news: News): void => progress(describeNews(news));
    return print(JSON.stringify(await dueTickets(project, { ...forgeOptions(), limit: options.limit, onNews })));
  }
  const onNews = (news: News): void => noteNews(news, options.json ? progress : print);
  const result = await syncProject(project, { ...forgeOptions(), full: options.full, onNews });
  if (options.json) printJson(result);
  else if (result.news.length === 0) print("Nothing new.");
}

/** For `run --sync`. A forge that is down does not keep the run from the tickets that it has. */
export async function syncBesideRun(project: Project, signal: AbortSignal): Promise<News[]> {
  const news: News[] = [];
  const onNews = (item: News): void => {
    news.push(item);
    noteNews(item);
  };
  if (signal.aborted) return news;
  await syncProject(project, { ...forgeOptions(signal), onNews }).catch((error) => {
    if (!isPitheadError(error)) throw error;
    onNews({ kind: "problem", about: "sync", text: errorMessage(error) });
  });
  return news;
}

export async function take(
  id: string,
  options: CommonOptions & { agent?: AgentId; maxCost?: number; claimMinutes: number },
): Promise<void> {
  const project = chosenProject(options);
  const { signal } = forgeOptions();
  const runner = createRunner(project, { agent: options.agent, signal, onProgress: showProgress(project) });
  const { maxCost: maxCostUsd, claimMinutes } = options;
  const taken = await takeTicket(project, id, runner, { maxCostUsd, claimMinutes, onNews: noteNews });
  if (taken.outcome === "claimed-elsewhere") {
    const until = taken.until ? ` Unless it renews its claim, that ends at ${dateTime(taken.until)}.` : "";
    return report(options, taken, () => `Another machine has ${taken.ticket}, so nothing was done here.${until}`);
  }
  const ticket = summarizeTicket({ ...project, id: taken.ticket });
  // A question that waits on the issue is no failure of the job.
  if (taken.run.reason === "rate-limited" || (ticket.halt && ticket.halt.cause !== "question"))
    process.exitCode = EXIT.failed;
  report(options, taken, () => describeTicket(project.settings.repo, ticket));
}
