import { rmSync } from "node:fs";
import { join } from "node:path";
import {
  checkLiveness,
  type ProcessIdentity,
  processIdentity,
  readRecords,
  writeFileAtomic,
} from "@pithead/workspace-fs";
import { listFolder, makeFolder } from "./files.js";

/** The part of the day's budget that a call in flight was given. It is not in the ledger yet. */
interface Claim {
  v: 1;
  process: ProcessIdentity;
  usd: number;
  /** For a process in another container, whose pid means nothing here. */
  expiresAt: number;
}

function stands({ process: owner, expiresAt }: Claim): boolean {
  const liveness = checkLiveness(owner);
  return liveness === "unknown" ? Date.now() < expiresAt : liveness === "alive";
}

/** What the calls in flight of all runs hold. The claims of dead runs are removed. */
export function claimedUsd(home: string): number {
  let total = 0;
  for (const name of listFolder(join(home, "claims")).filter((file) => file.endsWith(".json"))) {
    const path = join(home, "claims", name);
    const [claim] = readRecords(path).records as (Claim | undefined)[];
    if (claim?.process && stands(claim)) total += claim.usd;
    else rmSync(path, { force: true });
  }
  return total;
}

/** Returns the function that gives the claim up. */
export function addClaim(home: string, usd: number, lifetimeMs: number): () => void {
  const path = join(makeFolder(join(home, "claims")), `${crypto.randomUUID()}.json`);
  const claim: Claim = { v: 1, process: processIdentity(process.pid), usd, expiresAt: Date.now() + lifetimeMs };
  writeFileAtomic(path, JSON.stringify(claim), { flush: false });
  return () => rmSync(path, { force: true });
}
