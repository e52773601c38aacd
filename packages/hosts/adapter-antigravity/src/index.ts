import { join } from "node:path";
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
import { valueAt } from "@pithead/host-kit/hook";

const userFolder = ({ home }: Machine): string => join(home, ".gemini", "config");
const folder = (place: Place): string => (place.project ? join(place.project, ".agents") : userFolder(place));
const hooksPath = (place: Place): string => join(folder(place), "hooks.json");

/** On Windows it splits a command at spaces, and passes quotes on as they are. */
function command(context: WiringContext, event: string): string {
  if (context.platform !== "win32") return context.command(event);
  const [, path = "", words] = context.bareCommand(event).match(/^node "(.*)" (.*)$/) ?? [];
  if (/^[\w:/.-]+$/.test(path)) return `node ${path} ${words}`;
  // Node finds a home that cannot be written so. The word after the script stands where its path would.
  return `node -e require(os.homedir()+'${path.slice(path.lastIndexOf("/.pithead/"))}') hook ${words}`;
}

function checkTrust(context: WiringContext): Finding[] {
  const { name } = context.tool;
  if (valueAt(readSettings(hooksPath(context)), name, "enabled") !== false) return [];
  const message = `${hooksPath(context)} sets ${name}.enabled to false. Remove that key.`;
  return [{ level: "problem", topic: "trust", message }];
}

export const antigravity: Host = {
  id: "antigravity",
  name: "Google Antigravity",
  tier: "works-with",
  configFolder: ".agents",
  executables: ["agy", "antigravity"],
  // SessionStart is undocumented and does not fire everywhere.
  startEvents: [{ event: "SessionStart" }, { event: "PreInvocation" }],
  timeoutUnit: "seconds",
  userFolder,
  wiring: (context) => ({
    files: [
      {
        path: hooksPath(context),
        // The top level holds named groups, in which only tool events have matcher groups.
        entries: eventEntries(context, [context.tool.name], ({ event, matcher = "*" }) =>
          event.endsWith("ToolUse")
            ? matcherGroup({ ...context, command: () => command(context, event) }, { event, matcher })
            : { type: "command", command: command(context, event), timeout: context.timeout },
        ),
      },
    ],
  }),
  skillsFolder: (place) => join(folder(place), "skills"),
  checkTrust,
};
