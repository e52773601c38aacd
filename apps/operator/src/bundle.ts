import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** A file of the built command, whether this code runs from one of its chunks or from source. */
export function bundlePath(...segments: string[]): string {
  const here = dirname(fileURLToPath(import.meta.url));
  return join(dirname(here), basename(here) === "chunks" ? "" : "dist", ...segments);
}

/** This very program, whatever is on PATH. */
export const operatorCommand = (): [string, string] => [process.execPath, bundlePath("main.js")];

export const fenceHookPath = (host: string = "claude-code"): string => bundlePath("hooks", `${host}.cjs`);
