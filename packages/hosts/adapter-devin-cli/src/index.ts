import { join } from "node:path";
import { eventEntries, type Host, type Machine, matcherGroup, type Wiring } from "@pithead/host-kit";

function userFolder({ env, home, platform }: Machine): string {
  if (platform === "win32") return join(env.APPDATA || join(home, "AppData", "Roaming"), "devin");
  return join(env.XDG_CONFIG_HOME || join(home, ".config"), "devin");
}

export const devinCli: Host = {
  id: "devin-cli",
  name: "Devin CLI",
  tier: "works-with",
  configFolder: ".claude",
  executables: ["devin"],
  startEvents: [{ event: "SessionStart" }],
  timeoutUnit: "seconds",
  userFolder,
  wiring(context): Wiring {
    const { project } = context;
    const path = project ? join(project, ".devin", "hooks.v1.json") : join(userFolder(context), "config.json");
    // A project's file is the map of events itself.
    const entries = eventEntries(context, project ? [] : ["hooks"], (event) => matcherGroup(context, event));
    return { files: [{ path, entries }] };
  },
  skillsFolder: (place) => join(place.project ? join(place.project, ".devin") : userFolder(place), "skills"),
};
