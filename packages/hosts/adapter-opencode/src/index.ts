import { join } from "node:path";
import type { Host, Machine, Place, WiringContext } from "@pithead/host-kit";

const userFolder = ({ env, home }: Machine): string => join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode");
const folder = (place: Place): string => (place.project ? join(place.project, ".opencode") : userFolder(place));

/** It names nobody's home, so a project can commit it. Where the tool is not installed it does nothing. */
const loader = ({
  tool,
}: WiringContext): string => `// Loads ${tool.name} into OpenCode. To remove it, run: ${tool.name} uninstall opencode
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";

const bundle = join(homedir(), ".pithead/tools/${tool.name}/hooks/opencode.cjs");

export const ${tool.name.replace(/\W/g, "_")} = async (input) => (existsSync(bundle) ? createRequire(bundle)(bundle).plugin(input) : {});
`;

export const opencode: Host = {
  id: "opencode",
  name: "OpenCode",
  tier: "validated",
  testedVersion: "1.19.5",
  configFolder: ".claude",
  executables: ["opencode"],
  startEvents: [{ event: "session.start" }],
  userFolder,
  wiring: (context) => ({
    files: [{ path: join(folder(context), "plugins", `${context.tool.name}.js`), text: loader(context) }],
  }),
  skillsFolder: (place) => join(folder(place), "skills"),
};
