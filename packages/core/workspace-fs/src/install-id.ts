import { linkSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryPath } from "./atomic-write.js";
import { errorCode } from "./errors.js";
import { type Env, pitheadDirectory } from "./paths.js";

function readId(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8").trim();
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** The random id in `~/.pithead/id`, made on first use. It tells our own logs from those that came with a clone. */
export function installId(env: Env = process.env): string {
  const directory = pitheadDirectory(env);
  const path = join(directory, "id");
  const stored = readId(path);
  if (stored) return stored;

  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const candidate = temporaryPath(path);
  try {
    writeFileSync(candidate, `${crypto.randomUUID()}\n`, { mode: 0o600, flush: true });
    // A link fails when the name is taken, so of many first users exactly one wins.
    if (stored === undefined) linkSync(candidate, path);
    else renameSync(candidate, path);
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  } finally {
    rmSync(candidate, { force: true });
  }
  return readFileSync(path, "utf8").trim();
}
