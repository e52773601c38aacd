import { renderPlugin } from "@pithead/adapter-claude-code";
import { claudeCodeHearth } from "@pithead/adapter-claude-code/hearth";
import { buildTool } from "../../scripts/bundling/tool.js";
import { ABOUT } from "./src/about.js";
import { HOSTS } from "./src/tool.js";

await buildTool({
  about: ABOUT,
  hostIds: HOSTS.map(({ id }) => id),
  renderPlugin: (manifest) => renderPlugin(manifest, claudeCodeHearth.hookEvents),
});
