import { relative, sep } from "node:path";
import type { Host, Tool } from "../host.js";
import { addEntries } from "../settings/merge.js";
import { bundleMarker, wiringContext } from "./context.js";
import { isSettingsFile } from "./plan.js";

/** What `install --project` writes on a clean machine, as text by path: under `project/`, and under `home/`. */
export function sampleWiring(tool: Pick<Tool, "name" | "description" | "hooks">, host: Host): Record<string, string> {
  const place = { env: { HOME: "~", USERPROFILE: "~" }, platform: "linux", home: "~", project: "project" } as const;
  const samples: Record<string, string> = {};
  for (const file of host.wiring(wiringContext(tool, host, place)).files) {
    const text = isSettingsFile(file)
      ? addEntries({ text: undefined, originals: [] }, file.entries, file.marker ?? bundleMarker(tool.name)).text
      : file.text;
    if (text !== undefined) samples[relative(".", file.path).replaceAll(sep, "/").replace(/^~/, "home")] = text;
  }
  return samples;
}
