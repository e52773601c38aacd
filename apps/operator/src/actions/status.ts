import { paint, report, terminalSafe } from "@pithead/cli-kit";
import {
  blockedUntil,
  chooseNextStep,
  decideNextStep,
  listTickets,
  nextStep,
  operatorHome,
  type Situation,
  spentToday,
  summarizeProject,
  summarizeTicket,
  withStandings,
} from "@pithead/operator-loop/read";
import { oneLine } from "@pithead/workspace-fs";
import { counted, dateTime, formatUsd } from "@pithead/workspace-fs/internal/format";
import { type CommonOptions, chosenProject, chosenTicket, projectsInView } from "../context.js";
import { describeStanding } from "../text/standing.js";
import { describeTicket, ticketTable } from "../text/tickets.js";
import { describeNextStep, paragraphs } from "../text/words.js";

function describeWait(ticket: Situation["tickets"][number]): string[] {
  const pause = ticket.status === "damaged" ? undefined : ticket.pause;
  return pause && pause.reason !== "units"
    ? [terminalSafe(oneLine(`${ticket.id}: ${pause.cause} ${pause.advice}`))]
    : [];
}

function describeProject({ project, tickets }: Situation): string {
  const open = tickets.filter((ticket) => ticket.status !== "closed");
  const closed = tickets.length - open.length;
  return [
    `${paint("bold", project.name)}  ${terminalSafe(project.problem ?? project.settings?.repo ?? "")}`,
    open.length > 0 ? ticketTable(open) : "No open tickets.",
    ...open.flatMap((ticket) => describeStanding(ticket, project.settings?.trunk)),
    ...open.flatMap(describeWait),
    ...(closed > 0 ? [`${counted(closed, "closed ticket")} not shown. See: operator ticket list`] : []),
  ].join("\n");
}

export async function status(options: CommonOptions): Promise<void> {
  if (options.ticket !== undefined) {
    const project = chosenProject(options);
    const { settings } = project;
    const tickets = await withStandings(project, [summarizeTicket(chosenTicket(options))]);
    const links = (await import("@pithead/operator-forge/links")).forgeLinks(chosenTicket(options));
    const addresses = [links.issue && `Issue: ${links.issue}`, links.pull && `Pull request: ${links.pull}`];
    const linked = terminalSafe(addresses.filter(Boolean).join("\n"));
    for (const ticket of tickets)
      report(options, { ...ticket, ...links }, () =>
        paragraphs(describeTicket(settings.repo, ticket), linked, ...describeStanding(ticket, settings.trunk)),
      );
    return;
  }
  const home = operatorHome();
  const until = blockedUntil(home, Date.now());
  const situations = projectsInView(options).map((project) => ({
    project: summarizeProject(home, project),
    tickets: listTickets({ home, project }),
    blockedUntil: until,
  }));
  for (const situation of situations) {
    const { name, settings } = situation.project;
    situation.tickets = await withStandings({ home, project: name, settings }, situation.tickets);
  }
  const projects = situations.map(({ project, tickets }) => ({ ...project, tickets }));
  const todayUsd = spentToday(home, Date.now());
  const step = chooseNextStep(situations.map(decideNextStep));
  const limit = until ? ` No call is made until the usage limit resets at ${dateTime(until)}.` : "";
  report(options, { projects, todayUsd, blockedUntil: until, next: step }, () =>
    paragraphs(
      ...situations.map(describeProject),
      `Spent today: ${formatUsd(todayUsd)}.${limit}`,
      describeNextStep(step),
    ),
  );
}

export function next(options: CommonOptions): void {
  const [only, ...others] = projectsInView(options);
  report(options, nextStep(operatorHome(), others.length === 0 ? only : undefined), describeNextStep);
}
