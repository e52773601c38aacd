import { lstatSync } from "node:fs";
import { join, posix } from "node:path";
import { readText } from "@pithead/workspace-fs";
import { isSecretPath } from "@pithead/workspace-fs/internal/secret-files";
import { isTestOrSupportFile } from "@pithead/workspace-fs/test-files";
import { type Checkout, readFurnishing } from "@pithead/worktrees";
import { untrackedEntries } from "@pithead/worktrees/internal";
import type { TicketRef } from "../store/paths.js";
import { keepAside } from "./kept.js";

const MAX_NEW_FILE_BYTES = 5 * 1024 * 1024;
const MAX_KEY_BYTES = 32 * 1024;
const LEFTOVER =
  /\.(?:orig|rej|bak|sw[op]|tmp|py[co]|cpuprofile|heapsnapshot)$|~$|^(?:\.DS_Store|Thumbs\.db|core\.\d+)$/i;
const LOG = /\.log(?:\.\d+)?$|^nohup\.out$/i;
const PRIVATE_KEY = /^-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----\r?\n/m;
/** Tests have data that looks like anything. A `.orig` beside a test is still a leftover. */
const DATA_FOLDER = /(?:^|\/)(?:(?:__)?fixtures?(?:__)?|test[-_]?data|data|samples?|resources|golden)\//i;

/** Why a new file is probably not meant for the commit. */
function whyStray(root: string, path: string): string | undefined {
  const name = posix.basename(path);
  const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
  const size = stats?.size ?? 0;
  const isForTests = isTestOrSupportFile(path);
  if (stats?.isDirectory()) return "a repository";
  if (size > MAX_NEW_FILE_BYTES) return `${Math.round(size / 1024 / 1024)} MB`;
  if (isSecretPath(path)) return "may hold a secret";
  if (isForTests && DATA_FOLDER.test(path) && !/\.py[co]$/.test(name)) return undefined;
  if (LEFTOVER.test(name)) return "a leftover";
  if (LOG.test(name)) return "a log";
  const read = isForTests ? undefined : readText(join(root, path), MAX_KEY_BYTES);
  return read?.ok && PRIVATE_KEY.test(read.content) ? "a private key" : undefined;
}

export const describeStrays = (strays: readonly Stray[]): string[] => strays.map(({ path, why }) => `${path} (${why})`);

export interface Stray {
  path: string;
  why: string;
}

export function findStrays(root: string, added: readonly string[]): Stray[] {
  return added.flatMap((path) => {
    const why = whyStray(root, path);
    return why ? [{ path, why }] : [];
  });
}

/**
 * Git would commit a repository inside ours as a pointer to nothing. Without its `.git`, its files are like any others.
 * Returns what was moved, and the untracked files as they then are.
 */
export async function unnestRepositories(
  ticket: TicketRef,
  worktree: Checkout,
): Promise<{ moved: Stray[]; untracked: string[] }> {
  const untracked = await untrackedEntries(worktree);
  const nested = untracked.filter((entry) => entry.endsWith("/")).map((folder) => `${folder}.git`);
  if (nested.length === 0) return { moved: [], untracked };
  keepAside(ticket, worktree.root, nested);
  const deeper = await unnestRepositories(ticket, worktree);
  return { ...deeper, moved: [...nested.map((path) => ({ path, why: "a repository" })), ...deeper.moved] };
}

/** Takes out of our own worktree the strays that `isWanted` does not claim, and says which. */
export async function setStraysAside(
  ticket: TicketRef,
  worktree: Checkout,
  isWanted: (path: string) => boolean,
): Promise<Stray[]> {
  const { moved, untracked } = await unnestRepositories(ticket, worktree);
  const brought = new Set(readFurnishing(worktree.root)?.copies);
  const made = untracked.filter((path) => !brought.has(path));
  const strays = findStrays(worktree.root, made).filter(({ path }) => !isWanted(path));
  keepAside(
    ticket,
    worktree.root,
    strays.map(({ path }) => path),
  );
  return [...moved, ...strays];
}
