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
} from "@pithead/operator-loop/read";
import { type CommonOptions, chosenProject, chosenTicket, projectsInView } from "../context.js";
import { describeTicket, ticketTable } from "../text/tickets.js";
import { counted, describeNextStep, dollars, paragraphs } from "../text/words.js";

function describeProject({ project, tickets }: Situation): string {
  const open = tickets.filter((ticket) => ticket.status !== "closed");
  const closed = tickets.length - open.length;
  return [
    `${paint("bold", project.name)}  ${terminalSafe(project.problem ?? project.settings?.repo ?? "")}`,
    open.length > 0 ? ticketTable(open) : "No open tickets.",
    ...(closed > 0 ? [`${counted(closed, "closed ticket")} not shown. See: operator ticket list`] : []),
  ].join("\n");
}

export function status(options: CommonOptions): void {
  if (options.ticket !== undefined) {
    const { repo } = chosenProject(options).settings;
    report(options, summarizeTicket(chosenTicket(options)), (ticket) => describeTicket(repo, ticket));
    return;
  }
  const home = operatorHome();
  const until = blockedUntil(home, Date.now());
  const situations = projectsInView(options).map((project) => ({
    project: summarizeProject(home, project),
    tickets: listTickets({ home, project }),
    blockedUntil: until,
  }));
  const projects = situations.map(({ project, tickets }) => ({ ...project, tickets }));
  const todayUsd = spentToday(home, Date.now());
  const step = chooseNextStep(situations.map(decideNextStep));
  const limit = until ? ` No call is made until the usage limit resets at ${new Date(until).toLocaleString()}.` : "";
  report(options, { projects, todayUsd, blockedUntil: until, next: step }, () =>
    paragraphs(
      ...situations.map(describeProject),
      `Spent today: ${dollars(todayUsd)}.${limit}`,
      describeNextStep(step),
    ),
  );
}

export function next(options: CommonOptions): void {
  const [only, ...others] = projectsInView(options);
  report(options, nextStep(operatorHome(), others.length === 0 ? only : undefined), describeNextStep);
}
