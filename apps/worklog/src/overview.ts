import { blockedUntil, chooseNextStep, decideNextStep, listProjects, readLimits } from "@pithead/operator-loop";
import { viewLimits } from "@pithead/operator-loop/limits";
import { errorMessage, maskSecrets } from "@pithead/workspace-fs";
import type { DayBudget, Overview, TicketRow } from "./api.js";
import { type Catalogue, updatedAt } from "./catalogue.js";

const READY_SHOWN = 8;
const SHOWN_COMMANDS = ["test", "lint", "suite", "up"] as const;

export interface Source {
  home: string;
  /** Default: every project. */
  project?: string;
  /** Without a repository, the global one. */
  dayBudget?(repo?: string): DayBudget;
  /** The address of the app server that `operator lab up` started in this checkout. */
  checkoutServer?(repo: string): string | undefined;
}

const createdAt = (row: TicketRow): number => (row.status === "damaged" ? 0 : row.createdAt);

export function buildOverview(
  { home, project: only, dayBudget, checkoutServer }: Source,
  catalogue: Catalogue,
): Overview {
  const problems = new Set<string>();
  function orProblem<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      problems.add(errorMessage(error));
      return undefined;
    }
  }
  const projects = listProjects(home).filter(({ name }) => !only || name === only);
  const rows = catalogue.rows().sort((a, b) => createdAt(a) - createdAt(b));
  const blocked = orProblem(() => blockedUntil(home, Date.now()));
  const steps = projects.map((project) =>
    decideNextStep({ project, tickets: rows.filter((row) => row.project === project.name), blockedUntil: blocked }),
  );
  const next = chooseNextStep(steps);
  const ready = rows.filter(({ status }) => status === "ready").sort((a, b) => updatedAt(b) - updatedAt(a));
  const isNext = ({ project, id }: TicketRow): boolean => project === next.project && id === next.ticket;
  const readyShown = ready.filter((row, index) => index < READY_SHOWN || isNext(row));
  const dayBudgetUsd = orProblem(() => dayBudget?.().usd);
  const today = orProblem(catalogue.today);
  return {
    next,
    projects: projects.map(({ settings, ...project }) => {
      const [test, lint, suite, up] = SHOWN_COMMANDS.map((key) => settings?.lab[key] && maskSecrets(settings.lab[key]));
      const server = settings && up && orProblem(() => checkoutServer?.(settings.repo));
      const own = settings && orProblem(() => dayBudget?.(settings.repo));
      const lower = own?.usd === dayBudgetUsd ? undefined : own;
      return { ...project, trunk: settings?.trunk, lab: { test, lint, suite, up }, server, dayBudget: lower };
    }),
    tickets: [...rows.filter(({ status }) => status !== "ready" && status !== "closed"), ...readyShown],
    moreReady: ready.length - readyShown.length,
    limits: viewLimits(orProblem(() => readLimits(home).windows) ?? [], Date.now()),
    blockedUntil: blocked,
    todayUsd: today?.usd,
    todayEstimated: today?.estimated,
    dayBudgetUsd,
    problems: [...problems],
  };
}
