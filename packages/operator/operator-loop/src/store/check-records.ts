import { errorMessage, isPitheadError } from "@pithead/workspace-fs";
import { viewUnit } from "../views/unit.js";
import { loadState } from "./event-log.js";
import { readLedger } from "./ledger.js";
import { readLimits } from "./limits.js";
import { openProject, projectNames, readInstallation } from "./projects.js";
import { readTicketText, ticketIds } from "./tickets.js";

export interface RecordCheck {
  projects: number;
  tickets: number;
  problems: string[];
}

/** Opens every record in the home, and changes none. */
export function checkRecords(home: string): RecordCheck {
  const check: RecordCheck = { projects: 0, tickets: 0, problems: [] };
  const attempt = (open: () => unknown): void => {
    try {
      open();
    } catch (error) {
      if (!isPitheadError(error)) throw error;
      check.problems.push(errorMessage(error));
    }
  };
  for (const read of [readInstallation, readLimits, readLedger]) attempt(() => read(home));
  for (const project of projectNames(home)) {
    check.projects++;
    attempt(() => openProject({ home, project }));
    for (const id of ticketIds({ home, project })) {
      check.tickets++;
      attempt(() => {
        readTicketText({ home, project, id });
        const state = loadState({ home, project, id });
        for (const { number } of state.units) viewUnit({ home, project, id }, number, state);
      });
    }
  }
  return check;
}
