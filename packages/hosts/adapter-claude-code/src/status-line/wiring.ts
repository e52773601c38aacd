import { join } from "node:path";
import { type JsonLiberty, type Machine, readSettings, updateSetting } from "@pithead/host-kit";
import { textAt, valueAt } from "@pithead/host-kit/hook";
import { shellQuote } from "@pithead/workspace-fs";
import { claudeCode } from "../host.js";

export interface StatusLineChange {
  /** The settings file. */
  path: string;
  changed: boolean;
  /** The user's own command. */
  kept?: string;
  /** What would keep our line from showing. */
  warnings: string[];
}

/** The user's command is stored in ours, in plain sight, so that no other file is needed to run it or put it back. */
const FORM = /^(.+?) statusline(?: --keep ((?:'[^']*'|\\')+))?$/s;
/** Wherever it was installed from. Other tools have a `statusline` command too. */
const OUR_PROGRAM = /^(\S*\/)?operator$|\/operator\/(dist\/)?main\.js'?$/;

const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
const unquote = (word: string): string => word.replace(/'([^']*)'|\\'/g, (_all, inside = "'") => inside);
const settingsPath = (machine: Machine): string => join(claudeCode.userFolder(machine), "settings.json");

function readCommand(settings: unknown, thisProgram: string): { ours: boolean; users?: string } {
  const command = textAt(settings, "statusLine", "command");
  const [, program = "", kept] = FORM.exec(command ?? "") ?? [];
  const ours = program === thisProgram || OUR_PROGRAM.test(program);
  return { ours, users: ours ? unquote(kept ?? "") || undefined : command };
}

function programLine(program: readonly string[], platform: NodeJS.Platform): string {
  // Git Bash would take a backslash for an escape.
  const words = program.map((word) => (platform === "win32" ? word.replaceAll("\\", "/") : word));
  return words.map((word) => shellQuote(word, "linux")).join(" ");
}

function obstacles(machine: Machine, liberties: readonly JsonLiberty[]): string[] {
  const { currentProject } = machine;
  const path = settingsPath(machine);
  const inProject = (currentProject ? ["settings.local.json", "settings.json"] : [])
    .map((name) => join(currentProject ?? "", ".claude", name))
    .filter((other) => other !== path);
  const rejected = liberties.filter((liberty) => liberty !== "a byte order mark").join(" and ");
  return [
    ...(rejected ? [`Claude Code cannot read ${path} while it holds ${rejected}. Save it as plain JSON.`] : []),
    ...inProject
      .filter((other) => valueAt(readSettings(other), "statusLine") !== undefined)
      .map((other) => `${other} has a status line of its own, which is used instead in that project.`),
    ...[...inProject, path]
      .filter((other) => valueAt(readSettings(other), "disableAllHooks") === true)
      .map((other) => `${other} sets disableAllHooks, which also turns status lines off.`),
  ];
}

/** Makes `PROGRAM statusline` the user's status line. One that they have goes on running, through `--keep`. */
export function installStatusLine(machine: Machine, program: readonly string[]): StatusLineChange {
  const path = settingsPath(machine);
  let kept: string | undefined;
  const { changed, liberties } = updateSetting(path, (settings) => {
    const line = programLine(program, machine.platform);
    kept = readCommand(settings, line).users;
    const command = `${line} statusline${kept ? ` --keep ${quote(kept)}` : ""}`;
    const existing = valueAt(settings, "statusLine") ?? undefined;
    if (existing === undefined) return { at: ["statusLine"], value: { type: "command", command } };
    if (textAt(existing, "type") !== "command") throw new Error('its statusLine does not have the type "command"');
    return { at: ["statusLine", "command"], value: command };
  });
  return { path, changed, kept, warnings: obstacles(machine, liberties) };
}

/** Puts the user's own command back. A status line that is not ours is left alone. */
export function uninstallStatusLine(machine: Machine, program: readonly string[]): StatusLineChange {
  const path = settingsPath(machine);
  let kept: string | undefined;
  const { changed } = updateSetting(path, (settings) => {
    const { ours, users } = readCommand(settings, programLine(program, machine.platform));
    kept = users;
    if (!ours) return undefined;
    return kept ? { at: ["statusLine", "command"], value: kept } : { at: ["statusLine"] };
  });
  return { path, changed, kept, warnings: [] };
}
