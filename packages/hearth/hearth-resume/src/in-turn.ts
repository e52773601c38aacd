import { join } from "node:path";
import type { Journal } from "@pithead/hearth-journal";
import { pitheadDirectory } from "@pithead/workspace-fs";
import { waitForLock } from "@pithead/workspace-fs/internal/lock";

const WAIT_MS = 2000;

/**
 * Copilot runs the hooks of a resume and of its prompt at once, and both would tell the same news. `speak` must read
 * the session anew. Without the lock it speaks all the same, since twice is better than not at all.
 */
export async function inTurn<Value>({ env }: Journal, key: string, speak: () => Promise<Value>): Promise<Value> {
  const folder = join(pitheadDirectory(env), "notes", "telling");
  const lock = await waitForLock(folder, { name: key, waitMs: WAIT_MS }).catch(() => undefined);
  try {
    lock?.bury();
    return await speak();
  } finally {
    lock?.release();
  }
}
