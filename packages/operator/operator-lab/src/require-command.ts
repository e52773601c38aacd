import { PitheadError } from "@pithead/workspace-fs";
import type { LabConfig } from "./config.js";

export function requireCommand(config: LabConfig, key: Exclude<keyof LabConfig, "timeout" | "sandbox">): string {
  const command = config[key];
  if (command) return command;
  throw new PitheadError(
    "LAB_NOT_CONFIGURED",
    `The lab has no ${key} command. Set one with \`operator lab config ${key} 'COMMAND'\`.`,
  );
}
