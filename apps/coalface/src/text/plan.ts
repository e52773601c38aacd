import { formatTable } from "@pithead/cli-kit";
import { counted, formatUsd, type PlanSummary } from "@pithead/face-factory";

const LISTED_FILES = 15;

function describeCost({ estimate: { swarmUsd, soloUsd } }: PlanSummary): string {
  if (swarmUsd === undefined) return "cost unknown (no price for the model)";
  const swarm = formatUsd(swarmUsd, swarmUsd > 0);
  return soloUsd === undefined ? swarm : `${swarm} against ${formatUsd(soloUsd, true)} for one agent`;
}

export function describePlan(plan: PlanSummary): string {
  const { spots, files, units, width, searched, unread } = plan;
  const passedOver = unread.slice(0, LISTED_FILES).map(({ file, reason }) => `Not searched: ${file} (${reason})`);
  if (spots === 0) return [`No matches in ${counted(searched, "file")}.`, ...passedOver].join("\n");
  const listed = files.slice(0, LISTED_FILES).map((each) => ["", `${each.file} (${counted(each.spots)})`]);
  const more = files.length - listed.length;
  const workers = `${counted(units.length, "order")}, up to ${Math.min(width, units.length)} at once`;
  const table = formatTable([
    ["Task:", plan.task],
    ["Spots:", `${counted(spots)} in ${counted(files.length, "file")}`],
    ...listed,
    ...(more > 0 ? [["", `and ${counted(more)} more (see --json)`]] : []),
    ["Workers:", units.length > 0 ? workers : "none (plain replacement)"],
    ["Cost:", describeCost(plan)],
    ["Gate:", plan.gate ?? "none (nothing will check the result)"],
  ]);
  return [table, ...passedOver].join("\n");
}
