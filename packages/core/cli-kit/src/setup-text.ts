import { sep } from "node:path";
import type { Diagnosis, Finding, HostDiagnosis } from "@pithead/host-kit";
import { paint, terminalSafe } from "./output.js";

export interface HostResult {
  id: string;
  name: string;
  project?: string;
  status: "installed" | "removed" | "unchanged" | "failed";
  files: { path: string; change: "create" | "edit" | "delete" }[];
  todo: string[];
  problem?: string;
}

export interface SetupResult {
  dryRun: boolean;
  bundle: string;
  hosts: HostResult[];
  notes: string[];
}

/** A skill's files are one line, under their folder. */
function fileLines(files: HostResult["files"]): string[] {
  const skill = files.find(({ path }) => path.endsWith(`${sep}SKILL.md`))?.path.slice(0, -"SKILL.md".length);
  const lines = files.map(
    ({ path, change }) => `${change.padEnd(6)} ${skill && path.startsWith(skill) ? skill : path}`,
  );
  return [...new Set(lines)];
}

function describeHost({ name, status, files, todo, problem }: HostResult, dryRun: boolean): string {
  const done = dryRun ? `would be ${status}` : status;
  const words = { installed: done, removed: done, unchanged: "nothing to change", failed: paint("red", "failed") };
  const details = [...fileLines(files), ...(problem ? [problem] : [])].map((line) => terminalSafe(line));
  const steps = todo.map((step) => `${paint("yellow", "to do:")} ${terminalSafe(step)}`);
  return [`${paint("bold", name)}: ${words[status]}`, ...details, ...steps].join("\n  ");
}

export function describeSetup({ dryRun, hosts, notes }: SetupResult, closing: readonly string[]): string {
  const last = [...notes, ...closing, ...(dryRun ? ["This was a dry run: nothing was changed."] : [])];
  return [hosts.map((host) => describeHost(host, dryRun)).join("\n"), terminalSafe(last.join("\n"))]
    .filter(Boolean)
    .join("\n\n");
}

const COLOURS = { ok: "green", warning: "yellow", problem: "red" } as const;

function describeFinding({ level, topic, message }: Finding): string {
  const text = terminalSafe(`${topic}: ${message}`).replaceAll("\n", `\n${" ".repeat(12)}`);
  return `  ${paint(COLOURS[level], level.padEnd(7))} ${text}`;
}

export function describeDiagnosis({ hosts, findings }: Diagnosis, working: string): string {
  const states: Record<HostDiagnosis["state"], string> = {
    on: paint("green", working),
    off: paint("red", `not ${working}`),
    "not-installed": paint("yellow", `not ${working} (not installed)`),
  };
  const section = (title: string, items: readonly Finding[]): string =>
    [title, ...items.map(describeFinding)].join("\n");
  return [
    ...hosts.map((host) => section(`${paint("bold", host.name)}: ${states[host.state]}`, host.findings)),
    section(paint("bold", "Every agent"), findings),
  ].join("\n\n");
}
