import { readdirSync } from "node:fs";
import { containedPath, readText, statOrUndefined } from "@pithead/workspace-fs";
import type { Plan } from "./parse-plan.js";
import type { Entry } from "./record-schema.js";
import { CAPS, MAX_ITEMS, storable, storableTasks } from "./to-entries.js";

const MAX_PLAN_BYTES = 1024 * 1024;
/** Parsing costs by the line, far more than by the byte. */
const MAX_PLAN_LINES = 20_000;
const NAMES = ["task.md", "AGENTS.md"] as const;
const CONSTRAINTS = /constraint|rules?\b|guardrail|boundaries|never|do not|don.t|must|[约約]束|制約|[规規][则則]/i;

interface PlanSource {
  name: (typeof NAMES)[number];
  /** As it is spelled on disk. */
  found: string;
  text: string;
  editedAt: number;
}

export interface PlanSources {
  sources: PlanSource[];
  /** Changes whenever the files do. */
  stamp: string;
  /** One sentence for each file that is there but cannot be used. */
  notices: string[];
}

function readSource(root: string, name: PlanSource["name"], found: string): PlanSource | string {
  const path = containedPath(root, found);
  if (!path) return "it links to outside the project";
  const read = readText(path, MAX_PLAN_BYTES);
  if (!read.ok) return read.problem === "too large" ? "it is over 1 MB" : `it is ${read.problem}`;
  if (read.content.includes("\0")) return "it is not UTF-8 text";
  if (read.content.split(/\r\n?|\n/, MAX_PLAN_LINES + 1).length > MAX_PLAN_LINES) return "it is over 20,000 lines";
  return { name, found, text: read.content, editedAt: read.stats.mtimeMs };
}

/** Reads the root's plan files, in any letter case of their names, without parsing them. */
export function findPlanFiles(root: string): PlanSources {
  const present = statOrUndefined(root) ? readdirSync(root) : [];
  const sources: PlanSource[] = [];
  const notices: string[] = [];
  for (const name of NAMES) {
    const found = present.includes(name) ? name : present.find((entry) => entry.toLowerCase() === name.toLowerCase());
    const source = found && readSource(root, name, found);
    if (typeof source === "string") notices.push(`${found} was skipped: ${source}.`);
    // AGENTS.md is standing advice, whose title is no goal and whose tick boxes are no tasks.
    else if (source && (name === "task.md" || CONSTRAINTS.test(source.text))) sources.push(source);
  }
  const stamp = sources.map(({ name, text, editedAt }) => `${name}:${text.length}:${editedAt}`).join(" ");
  return { sources, stamp, notices };
}

export async function parsePlanFiles({ sources, stamp }: PlanSources): Promise<Entry<"planFiles">> {
  if (sources.length === 0) return { kind: "planFiles", stamp, tasks: [], constraints: [] };
  const { parsePlan } = await import("./parse-plan.js");
  const plans: (Plan & PlanSource)[] = sources.map((source) => ({ ...source, ...parsePlan(source.text) }));
  const task = plans.find(({ name }) => name === "task.md");
  const constraints = [...new Set(plans.flatMap((plan) => plan.constraints))];
  return {
    kind: "planFiles",
    stamp,
    editedAt: task?.editedAt,
    goal: task?.goal && storable(task.goal, 1500),
    tasks: storableTasks(task?.tasks ?? []),
    constraints: constraints.slice(0, MAX_ITEMS).map((rule) => storable(rule, CAPS.command)),
    steps: task?.steps?.slice(0, MAX_ITEMS).map((step) => storable(step, CAPS.line)),
    file: task?.found,
  };
}
