import { sampleFiles } from "../../scripts/platform-configs.js";
import { describeTool, HOSTS } from "./src/tool.js";

export const files: Record<string, string> = sampleFiles(describeTool("dist"), HOSTS);
