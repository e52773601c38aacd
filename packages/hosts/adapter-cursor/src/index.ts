import { join } from "node:path";
import { eventEntries, type Finding, type Host, type Place } from "@pithead/host-kit";

const folder = ({ project, home }: Place): string => join(project ?? home, ".cursor");

const WORKSPACE_STEP: Finding = {
  level: "warning",
  topic: "trust",
  message:
    "Cursor runs a project's hooks only in a trusted workspace, which we cannot check. Trust it when Cursor asks.",
};

export const cursor: Host = {
  id: "cursor",
  name: "Cursor",
  tier: "works-with",
  configFolder: ".claude",
  executables: ["cursor-agent", "cursor"],
  startEvents: [{ event: "sessionStart" }],
  timeoutUnit: "seconds",
  userFolder: ({ home }) => join(home, ".cursor"),
  wiring: (context) => ({
    files: [
      {
        path: join(folder(context), "hooks.json"),
        entries: [
          { kind: "default", at: ["version"], value: 1 },
          ...eventEntries(context, ["hooks"], ({ event, matcher }) => ({
            // It appends the payload as a here-document, which only the last command of a list would get.
            command: context.bareCommand(event),
            matcher,
            timeout: context.timeout,
          })),
        ],
      },
    ],
  }),
  skillsFolder: (place) => join(folder(place), "skills"),
  trustStep: "None; with `--project`, trust the workspace",
  checkTrust: ({ project }) => (project ? [WORKSPACE_STEP] : []),
};
