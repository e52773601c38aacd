import type { JournalPlace, OpenedJournal, Session } from "@pithead/hearth-journal";
import type { ReportProblem } from "@pithead/host-kit/hook";
import { errorMessage } from "@pithead/workspace-fs";
import type { Transcripts } from "./transcripts.js";

/** What a hook has at hand when it speaks. */
export interface Voice {
  /** The path of the `coalhearth` command's script. */
  command?: string;
  report: ReportProblem;
  tellUser?(line: string): void;
  transcripts(): Promise<Transcripts>;
}

/** A session start that has been recorded, or has failed to be. */
export interface Start extends OpenedJournal, Voice {
  place: JournalPlace;
  key: string;
  source: "new" | "resume" | "compact";
  attended?: boolean;
  /** On a resume: the session as it was left. */
  before?: Session;
  hasUpdateCommand?: boolean;
}

/** Housekeeping that fails must not cost the user their block. */
export async function quietly(report: ReportProblem, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    report("error", errorMessage(error));
  }
}
