import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export interface CallFolder {
  path: string;
  /** Returns the file's absolute path. */
  write(name: string, text: string): string;
}

/** A private folder for one call's settings and prompts, which keeps them out of the repository and the process list. */
export async function inCallFolder<Result>(use: (folder: CallFolder) => Promise<Result>): Promise<Result> {
  const path = mkdtempSync(join(tmpdir(), "pithead-call-"));
  const write = (name: string, text: string): string => {
    const file = join(path, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    return file;
  };
  try {
    return await use({ path, write });
  } finally {
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  }
}
