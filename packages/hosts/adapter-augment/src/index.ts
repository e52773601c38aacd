import { join } from "node:path";
import {
  eventEntries,
  type Host,
  matcherGroup,
  type OwnFile,
  type Place,
  type Wiring,
  type WiringContext,
} from "@pithead/host-kit";

const folder = ({ project, home }: Place): string => join(project ?? home, ".augment");

/** In 0.x a hook's command is the path of a script, with no arguments. So the event is left to the payload. */
function script(context: WiringContext): OwnFile {
  const path = join(folder(context), "hooks", `pithead-${context.tool.name}`);
  const command = context.bareCommand('""');
  if (context.platform !== "win32")
    return { path: `${path}.sh`, text: `#!/bin/sh\nexec ${command}\n`, executable: true };
  // cmd.exe reads a script in the console's code page, which may not have the letters of the home's name.
  return {
    path: `${path}.cmd`,
    text: `@${command.replace(/".*\/(?=\.pithead\/)/, '"%USERPROFILE%/')}\r\n@exit /b 0\r\n`,
  };
}

function wiring(context: WiringContext): Wiring {
  const { name } = context.tool;
  const hook = script(context);
  const entries = eventEntries(context, ["hooks"], (wanted) => ({
    ...matcherGroup({ ...context, command: () => hook.path }, wanted),
    // 0.x has no prompt event, and gives the request only here.
    ...(wanted.event === "Stop" && { metadata: { includeConversationData: true } }),
  }));
  // The second is in wiring that ran the hook without a script.
  const marker = [`pithead-${name}.`, `/${name}/hooks/augment.cjs`];
  return { files: [hook, { path: join(folder(context), "settings.json"), entries, marker }] };
}

export const augment: Host = {
  id: "augment",
  name: "Augment (Auggie CLI)",
  tier: "works-with",
  configFolder: ".claude",
  executables: ["auggie"],
  startEvents: [{ event: "SessionStart" }],
  timeoutUnit: "milliseconds",
  userFolder: ({ home }) => join(home, ".augment"),
  wiring,
  skillsFolder: (place) => join(folder(place), "skills"),
};
