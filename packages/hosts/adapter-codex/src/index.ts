import { join } from "node:path";
import { eventEntries, type Host, type Machine, matcherGroup, type Place } from "@pithead/host-kit";
import { checkTrust, timeoutFor } from "./trust.js";

const userFolder = ({ env, home }: Machine): string => env.CODEX_HOME || join(home, ".codex");
const folder = (place: Place): string => (place.project ? join(place.project, ".codex") : userFolder(place));
const hooksPath = (place: Place): string => join(folder(place), "hooks.json");

export const codex: Host = {
  id: "codex",
  name: "Codex",
  tier: "validated",
  testedVersion: "0.177.3",
  // Before it, a hook marked `async` is dropped.
  minimumVersion: "0.148.0",
  configFolder: ".claude",
  executables: ["codex"],
  startEvents: [{ event: "SessionStart" }],
  timeoutUnit: "seconds",
  userFolder,
  wiring: (context) => ({
    files: [
      {
        path: hooksPath(context),
        entries: eventEntries(context, ["hooks"], (wanted) =>
          matcherGroup({ ...context, timeout: timeoutFor(wanted.event, context) }, wanted),
        ),
        rejects: ["comments", "trailing commas", "a byte order mark"],
      },
    ],
  }),
  skillsFolder: (place) => join(folder(place), "skills"),
  trustStep: "Open `/hooks` once and trust the hooks; with `--project`, trust the folder too",
  checkTrust: (context) => checkTrust(context, join(userFolder(context), "config.toml"), hooksPath(context)),
};
