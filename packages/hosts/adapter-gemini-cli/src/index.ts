import { dirname, join } from "node:path";
import {
  eventEntries,
  type Finding,
  type Host,
  type Machine,
  matcherGroup,
  type Place,
  readSettings,
  type WiringContext,
} from "@pithead/host-kit";
import { isPayload, textsAt, valueAt } from "@pithead/host-kit/hook";
import { realPath, relativeInside } from "@pithead/workspace-fs";

const userFolder = ({ env, home }: Machine): string => join(env.GEMINI_CLI_HOME || home, ".gemini");
const folder = (place: Place): string => (place.project ? join(place.project, ".gemini") : userFolder(place));
const settingsPath = (place: Place): string => join(folder(place), "settings.json");

/** The longest rule that covers the folder decides. `undefined`: Gemini CLI will ask. */
function isTrusted(project: string, machine: Machine): boolean | undefined {
  const { env } = machine;
  const settings = readSettings(join(userFolder(machine), "settings.json"));
  if (env.GEMINI_CLI_TRUST_WORKSPACE === "true") return true;
  if (valueAt(settings, "security", "folderTrust", "enabled") === false) return true;
  const rules = readSettings(env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(userFolder(machine), "trustedFolders.json"));
  const [deciding] = Object.entries(isPayload(rules) ? rules : {})
    .filter(([path, level]) => {
      const covered = realPath(level === "TRUST_PARENT" ? dirname(path) : path);
      return relativeInside(covered, project) !== undefined;
    })
    .sort(([a], [b]) => b.length - a.length);
  return deciding && deciding[1] !== "DO_NOT_TRUST";
}

function checkTrust(context: WiringContext): Finding[] {
  const topic = "trust";
  const project = context.project ?? context.currentProject;
  for (const path of new Set([project, undefined].map((place) => settingsPath({ ...context, project: place })))) {
    const switches = valueAt(readSettings(path), "hooksConfig");
    const disabled = textsAt(switches, "disabled");
    if (
      valueAt(switches, "enabled") === false ||
      context.events.some(({ event }) => disabled.includes(context.command(event)))
    ) {
      return [{ level: "problem", topic, message: `hooksConfig in ${path} switches our hooks off. Change it there.` }];
    }
  }
  if (project === undefined) return [];
  const trusted = isTrusted(project, context);
  if (trusted) return [{ level: "ok", topic, message: `${project} is trusted` }];
  const message = `Gemini CLI runs hooks only in a trusted folder. Start gemini in ${project} and trust it (/permissions).`;
  return [{ level: trusted === false || context.project ? "problem" : "warning", topic, message }];
}

export const geminiCli: Host = {
  id: "gemini-cli",
  name: "Gemini CLI",
  tier: "validated",
  testedVersion: "0.72.0",
  configFolder: ".gemini",
  executables: ["gemini"],
  startEvents: [{ event: "SessionStart" }],
  timeoutUnit: "milliseconds",
  userFolder,
  wiring: (context) => ({
    files: [
      {
        path: settingsPath(context),
        entries: eventEntries(context, ["hooks"], (event) => matcherGroup(context, event)),
        rejects: ["trailing commas", "a byte order mark"],
      },
    ],
  }),
  skillsFolder: (place) => join(folder(place), "skills"),
  trustStep: "Trust the folder when Gemini CLI asks",
  checkTrust,
};
