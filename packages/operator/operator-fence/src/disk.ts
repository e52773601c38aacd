import { readdirSync } from "node:fs";
import { realPath, statOrUndefined } from "@pithead/workspace-fs";
import type { Disk } from "./types.js";

export const realDisk: Disk = {
  realPath,
  kind(path): ReturnType<Disk["kind"]> {
    const stat = statOrUndefined(path);
    return stat && (stat.isDirectory() ? "folder" : "file");
  },
  list(path): string[] {
    try {
      return readdirSync(path);
    } catch {
      return [];
    }
  },
};
