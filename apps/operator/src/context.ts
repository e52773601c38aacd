import {
  findProject,
  findTicket,
  listTickets,
  operatorHome,
  type Project,
  projectHolding,
  projectNames,
  type TicketRef,
} from "@pithead/operator-loop/read";

/** The flags of `commands/options.ts`. */
export interface CommonOptions {
  project?: string;
  ticket?: string;
  json?: boolean;
}

export function chosenProject({ project }: CommonOptions): Project {
  return findProject(operatorHome(), { name: project, cwd: process.cwd() });
}

export function chosenTicket(options: CommonOptions, id: string | undefined = options.ticket): TicketRef {
  return findTicket(chosenProject(options), id);
}

export function readyTickets({ home, project }: Project): TicketRef[] {
  return listTickets({ home, project }).flatMap(({ id, status }) =>
    status === "ready" ? [{ home, project, id }] : [],
  );
}

/** The one named; else the only ready one; else the one in use. */
export function chosenReadyTicket(options: CommonOptions, id: string | undefined): TicketRef {
  const [only, ...others] = id === undefined ? readyTickets(chosenProject(options)) : [];
  return only && others.length === 0 ? only : chosenTicket(options, id);
}

/** The project named or stood in; else all of them. */
export function projectsInView(options: CommonOptions): string[] {
  if (options.project !== undefined) return [chosenProject(options).project];
  const here = projectHolding(operatorHome(), process.cwd());
  return here ? [here.project] : projectNames(operatorHome());
}

/** A command to suggest, with `-p` added where this folder would not pick the project. */
export function commandFor(project: string | undefined, command: string): string {
  const [here, ...others] = projectsInView({});
  const isDefault = project === undefined || (here === project && others.length === 0);
  return isDefault ? command : command.replace(/^operator /, `operator -p ${project} `);
}
