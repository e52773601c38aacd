import type { CondaPrograms } from "@pithead/test-kit";

export const WINDOWS_NODE: CondaPrograms = {
  name: "windows-node-22.22.2",
  packages: ["nodejs=22.22.2"],
  platform: "win-64",
};
