import { join } from "node:path";
import { eventEntries, type Host, matcherGroup, type Place } from "@pithead/host-kit";

const folder = ({ project, home }: Place): string => join(project ?? home, ".augment");

export const augment: Host = {
  id: "augment",
  name: "Augment (Auggie CLI)",
  tier: "works-with",
  configFolder: ".claude",
  executables: ["auggie"],
  startEvents: [{ event: "SessionStart" }],
  timeoutUnit: "milliseconds",
  userFolder: ({ home }) => join(home, ".augment"),
  wiring: (context) => ({
    files: [
      {
        path: join(folder(context), "settings.json"),
        entries: eventEntries(context, ["hooks"], (event) => matcherGroup(context, event)),
      },
    ],
  }),
  skillsFolder: (place) => join(folder(place), "skills"),
};
