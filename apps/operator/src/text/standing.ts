import { terminalSafe } from "@pithead/cli-kit";
import type { Standing } from "@pithead/operator-loop/read";
import { suggest } from "./words.js";

const SHOWN_FILES = 10;

/** Nothing for a ticket that would merge cleanly. */
export function describeStanding(
  { project, id, standing }: { project: string; id: string; standing?: Standing },
  trunk: string = "trunk",
): string[] {
  if (standing?.state === "merged")
    return [`${id} is already merged into ${trunk}. ${suggest(project, `operator ticket close ${id}`, "To finish")}`];
  if (standing?.state !== "conflicts") return [];
  const more = standing.files.length > SHOWN_FILES ? ` and ${standing.files.length - SHOWN_FILES} more` : "";
  const files = terminalSafe(standing.files.slice(0, SHOWN_FILES).join(", ") + more);
  const remedy = suggest(project, `operator ticket land ${id}`, "To reopen it on the new code");
  return [`${id} conflicts with ${trunk} in ${files}. ${remedy}`];
}
