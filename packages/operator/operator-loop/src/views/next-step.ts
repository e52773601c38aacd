import { shellQuote } from "@pithead/workspace-fs";
import { dateTime } from "@pithead/workspace-fs/internal/format";
import { blockedUntil } from "../store/limits.js";
import { projectNames } from "../store/projects.js";
import { type ProjectSummary, summarizeProject } from "./project.js";
import { type DamagedTicket, listTickets, type TicketSummary } from "./ticket.js";

export interface NextStep {
  kind:
    | "add-project"
    | "repair"
    | "answer"
    | "watch"
    | "wait"
    | "review"
    | "run"
    | "draft-atlas"
    | "configure-lab"
    | "answer-atlas"
    | "write-ticket";
  message: string;
  /** Words in capitals are for the user to fill in. */
  command: string;
  project?: string;
  ticket?: string;
}

export interface Situation {
  project: ProjectSummary;
  tickets: readonly (TicketSummary | DamagedTicket)[];
  blockedUntil?: number;
}

/** The command that shows a ready ticket's work. */
export function reviewCommand(repo: string, { id, base, branch, proof }: TicketSummary): string {
  if (!proof) return `operator ticket show ${id}`;
  return `git -C ${shellQuote(repo)} log -p ${shellQuote(`${base?.slice(0, 12)}..${branch}`)}`;
}

/** How a halt is lifted. Only a question, or work that went nowhere, needs words from the user. */
export function haltCommand({ id, halt }: TicketSummary): string {
  const needsWords = halt?.cause === "question" || halt?.cause === "no-progress";
  return needsWords ? `operator rule -t ${id} "YOUR ANSWER"` : `operator resume -t ${id}`;
}

function setupStep({ hasAtlas, settings, openQuestions }: ProjectSummary): NextStep | undefined {
  if (!hasAtlas && !settings?.lab.test) {
    return {
      kind: "draft-atlas",
      message: "Have an agent read the repository and draft its map.",
      command: "operator atlas",
    };
  }
  if (!settings?.lab.test) {
    const message = "Tell the lab how to run the tests. Until then, every result is unproven.";
    return { kind: "configure-lab", message, command: "operator lab config --from-atlas" };
  }
  if (openQuestions === 0) return undefined;
  return {
    kind: "answer-atlas",
    message: `The atlas has open questions: ${openQuestions}.`,
    command: "operator atlas questions",
  };
}

function ticketStep({ project, tickets, blockedUntil: until }: Situation): NextStep | undefined {
  const whole = tickets.filter((ticket) => ticket.status !== "damaged");
  const pick = (...statuses: TicketSummary["status"][]): TicketSummary | undefined => {
    const matching = whole.filter(({ status }) => statuses.includes(status));
    return matching.find(({ id }) => id === project.ticketInUse) ?? matching[0];
  };
  const about = ({ id }: TicketSummary, kind: NextStep["kind"], says: string, command: string): NextStep => ({
    kind,
    message: `${id} ${says}`,
    command,
    ticket: id,
  });
  const halted = pick("halted");
  if (halted) return about(halted, "answer", `is halted: ${halted.halt?.question}`, haltCommand(halted));
  const running = pick("running", "leased");
  if (running?.status === "leased") {
    const says = `is with a session of yours. To take it back, run \`operator abandon -t ${running.id}\`.`;
    return about(running, "watch", says, "operator status");
  }
  if (running?.pause) {
    return about(running, "watch", `waits. ${running.pause.cause}\n${running.pause.advice}`, "operator status");
  }
  if (running) return about(running, "watch", "is being worked on.", "operator status");
  const waiting = pick("paused", "queued");
  if (waiting && until) {
    const says = `waits for the usage limit to reset at ${dateTime(until)}.`;
    return about(waiting, "wait", says, `operator run -t ${waiting.id} -n 0 --wait`);
  }
  if (waiting?.pause?.command && waiting.pause.reason !== "units") {
    const { reason, cause, advice, command } = waiting.pause;
    return about(waiting, reason === "day-budget" ? "wait" : "run", `is paused. ${cause}\n${advice}`, command);
  }
  if (waiting) return about(waiting, "run", "can be run.", `operator run -t ${waiting.id} -n 0`);
  const ready = pick("ready");
  if (!ready) return undefined;
  const says = `is ready. Review it, then finish with \`operator ticket close ${ready.id}\` or ask for changes with \`operator ticket revise\`.`;
  return about(ready, "review", says, reviewCommand(project.settings?.repo ?? ".", ready));
}

export function decideNextStep(situation: Situation): NextStep {
  const { project, tickets } = situation;
  const problem = project.problem ?? tickets.find((ticket) => ticket.status === "damaged")?.problem;
  const repair: NextStep | undefined = problem
    ? { kind: "repair", message: problem, command: "operator doctor" }
    : undefined;
  const step: NextStep = ticketStep(situation) ??
    repair ??
    setupStep(project) ?? {
      kind: "write-ticket",
      message: "Write a ticket.",
      command: 'operator ticket new ID --text "WHAT IS WRONG"',
    };
  return { ...step, project: project.name };
}

/** Among projects: the first that waits for the user, else the first with a ticket, else the first. */
export function chooseNextStep(steps: readonly NextStep[]): NextStep {
  const first = steps.find(({ kind }) => kind === "answer") ?? steps.find(({ ticket }) => ticket) ?? steps[0];
  if (first) return first;
  return { kind: "add-project", message: "Register a repository.", command: "operator project add NAME --repo PATH" };
}

/** The one thing for the user to do next, in the project named or in any. */
export function nextStep(home: string, project?: string): NextStep {
  const situations = (project === undefined ? projectNames(home) : [project]).map((name) => ({
    project: summarizeProject(home, name),
    tickets: listTickets({ home, project: name }),
    blockedUntil: blockedUntil(home, Date.now()),
  }));
  return chooseNextStep(situations.map(decideNextStep));
}
