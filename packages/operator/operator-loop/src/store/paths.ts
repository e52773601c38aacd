import { join, resolve } from "node:path";
import { type Env, PitheadError, pitheadDirectory } from "@pithead/workspace-fs";

export interface ProjectRef {
  /** The operator's home. */
  home: string;
  project: string;
}

export interface TicketRef extends ProjectRef {
  id: string;
}

/** Safe as a folder's name on every system, as part of a git ref, and as an argument. */
const NAME = /^(?!.*(\.\.|\.lock$|\.$))(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))[a-z\d][\w.-]{0,63}$/i;

export const isValidName = (name: string): boolean => NAME.test(name);

export function checkName(name: string, what: "ticket id" | "project name"): string {
  if (isValidName(name)) return name;
  const example = what === "ticket id" ? "operator ticket new T-1" : "operator project add shop --repo .";
  throw new PitheadError(
    "BAD_NAME",
    `${JSON.stringify(name.slice(0, 80))} is not a valid ${what}. Use up to 64 letters, digits, dots, dashes and underscores, starting with a letter or digit, as in: ${example}`,
  );
}

export function operatorHome(env: Env = process.env): string {
  return resolve(env.OPERATOR_HOME || join(pitheadDirectory(env), "operator"));
}

export function projectPath({ home, project }: ProjectRef, ...segments: string[]): string {
  return join(home, "projects", checkName(project, "project name"), ...segments);
}

export function ticketPath(ticket: TicketRef, ...segments: string[]): string {
  return projectPath(ticket, "tickets", checkName(ticket.id, "ticket id"), ...segments);
}

export function unitPath(ticket: TicketRef, unit: number, ...segments: string[]): string {
  return ticketPath(ticket, "units", String(unit).padStart(3, "0"), ...segments);
}

/** Apart from the records, so that an executor's folders have no evidence above them. */
export function workPath({ home, project, id }: TicketRef, folder: "worktrees" | "scratch" | "kept"): string {
  return join(home, folder, project, id);
}
