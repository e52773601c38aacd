import { join } from "node:path";
import {
  eventEntries,
  type Finding,
  type Host,
  type Machine,
  type Place,
  readSettings,
  type WiringContext,
} from "@pithead/host-kit";
import { textsAt, valueAt } from "@pithead/host-kit/hook";
import { realPath, relativeInside } from "@pithead/workspace-fs";

const userFolder = ({ env, home }: Machine): string => env.COPILOT_HOME || join(home, ".copilot");
const folder = (place: Place): string => (place.project ? join(place.project, ".github") : userFolder(place));
const hooksPath = (context: WiringContext): string => join(folder(context), "hooks", `${context.tool.name}.json`);

function checkTrust(context: WiringContext): Finding[] {
  const topic = "trust";
  const { project, env } = context;
  const config = join(userFolder(context), "config.json");
  const switchedOff = [hooksPath(context), join(userFolder(context), "settings.json"), config].find(
    (path) => valueAt(readSettings(path), "disableAllHooks") === true,
  );
  if (switchedOff)
    return [{ level: "problem", topic, message: `${switchedOff} sets disableAllHooks. Remove that key.` }];
  if (project === undefined) return [];
  const folders = textsAt(readSettings(config), "trustedFolders");
  if (
    env.COPILOT_ALLOW_ALL === "true" ||
    folders.some((path) => relativeInside(realPath(path), project) !== undefined)
  ) {
    return [{ level: "ok", topic, message: `${project} is trusted` }];
  }
  const message = `Copilot skips a project's hooks until the folder is trusted. Start copilot in ${project}, and have it remember the folder.`;
  return [{ level: "problem", topic, message }];
}

export const copilotCli: Host = {
  id: "copilot-cli",
  name: "GitHub Copilot CLI",
  tier: "validated",
  testedVersion: "1.0.102",
  configFolder: ".claude",
  executables: ["copilot"],
  startEvents: [{ event: "sessionStart" }],
  timeoutUnit: "seconds",
  userFolder,
  wiring: (context) => ({
    files: [
      {
        path: hooksPath(context),
        entries: [
          { kind: "default", at: ["version"], value: 1 },
          ...eventEntries(context, ["hooks"], ({ event, matcher }) => ({
            type: "command",
            matcher,
            bash: context.command(event),
            powershell: context.command(event),
            timeoutSec: context.timeout,
          })),
        ],
      },
    ],
  }),
  skillsFolder: (place) => join(folder(place), "skills"),
  trustStep: "None; with `--project`, trust the folder",
  checkTrust,
};
