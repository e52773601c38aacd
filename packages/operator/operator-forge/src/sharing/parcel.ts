import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { type TicketRef, ticketPath } from "@pithead/operator-loop";
import { askGit, branchCommit, checkpointRef, loadState } from "@pithead/operator-loop/internal";
import { jsonIn, PitheadError, writeFileAtomic } from "@pithead/workspace-fs";
import { commitTree, git, gitList } from "@pithead/worktrees";
import * as z from "zod";
import { remoteRefs } from "../remote.js";
import type { Session } from "../session.js";

/** On origin. One ref holds both the claim and the records, so a runner that has lost its claim cannot write. */
export const SHARED_REFS = "refs/operator/tickets/";
/** Where they are fetched to. */
export const FETCHED_REFS = "refs/pithead/shared/";

/** What the next run needs. Agents' transcripts, prompts and the lab's logs stay behind. */
const TRAVELS =
  /^(?:events\.jsonl|(?:ticket|plan|handover|findings|rulings)\.md|(?:source|forge)\.json|units\/\d+\/(?:unit|report|facts|verdict)\.json)$/;

const hash = z.string().regex(/^[\da-f]{40,64}$/);

export const claimSchema = z
  .object({
    version: z.literal(1),
    holder: z.string().describe("Random, so that two runners never make the same commit."),
    expiresAt: z.number().describe("Epoch milliseconds. A claim is given up by setting this to the present."),
    branch: hash.optional().describe("Where the ticket's branch is."),
    checkpoint: hash.optional(),
    closed: z.boolean().optional().describe("Spares a listing the reading of its records."),
  })
  .describe("claim.json, in a shared ticket's ref: who works on it, and which commits travel with its records.");
export type Claim = z.infer<typeof claimSchema>;

/** The commit of each shared ticket's ref, by the ticket's id. */
export async function sharedTickets(session: Session, id: string = "*"): Promise<Map<string, string>> {
  const refs = await remoteRefs(session, SHARED_REFS + id);
  return new Map([...refs].map(([ref, commit]) => [ref.slice(SHARED_REFS.length), commit]));
}

export async function readClaim({ repository }: Session, id: string, commit: string): Promise<Claim> {
  const parsed = claimSchema.safeParse(jsonIn(await askGit(repository, "cat-file", "blob", `${commit}:claim.json`)));
  if (parsed.success) return parsed.data;
  const message = `Origin's ${SHARED_REFS}${id} is damaged, or was written by a newer operator. Update this one, or delete that ref to start the ticket again.`;
  throw new PitheadError("DAMAGED_RECORD", message, { exitCode: 1 });
}

/** Value by value: a secret's pattern could otherwise run over a quote, and break the JSON. */
function masked({ maskForOthers }: Session, name: string, text: string): string {
  if (name.endsWith(".md")) return maskForOthers(text);
  const records = (name.endsWith(".jsonl") ? text.split("\n") : [text]).flatMap((line) => jsonIn(line) ?? []);
  const replacer = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? maskForOthers(value) : value;
  return records.map((record) => `${JSON.stringify(record, replacer)}\n`).join("");
}

/** Reads without a pause, so a run in this process cannot come between two files. */
function copyRecords(session: Session, ticket: TicketRef, folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  const units = readdirSync(ticketPath(ticket)).flatMap((name) =>
    name === "units" ? readdirSync(ticketPath(ticket, name), { recursive: true }).map((path) => `units/${path}`) : name,
  );
  for (const name of units.map((path) => path.replaceAll(sep, "/")).filter((path) => TRAVELS.test(path))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), masked(session, name, readFileSync(ticketPath(ticket, name), "utf8")));
  }
}

/** A commit of the claim and the records. Its parents are the ticket's branch and checkpoint, which so travel with it. */
export async function packTicket(
  session: Session,
  ticket: TicketRef,
  claim: Pick<Claim, "holder" | "expiresAt">,
): Promise<string> {
  const { repository } = session;
  const branchNow = async (): Promise<string | undefined> => {
    const name = loadState(ticket).workspace?.branch;
    return name && branchCommit(repository, name);
  };
  const folder = mkdtempSync(join(tmpdir(), "pithead-parcel-"));
  const files = join(folder, "files");
  try {
    let branch: string | undefined;
    do {
      branch = await branchNow();
      copyRecords(session, ticket, join(files, "records"));
    } while (branch !== (await branchNow()));
    const closed = loadState(ticket).stage === "closed";
    // After the records: each checkpoint holds all that came before it.
    const checkpoint = await askGit(repository, "rev-parse", "--verify", "--quiet", checkpointRef(ticket));
    writeFileSync(join(files, "claim.json"), JSON.stringify({ version: 1, ...claim, branch, checkpoint, closed }));
    const gitFolder = await git(repository, ["rev-parse", "--absolute-git-dir"]);
    const options = { env: { GIT_DIR: gitFolder, GIT_WORK_TREE: files, GIT_INDEX_FILE: join(folder, "index") } };
    const plain = ["-c", "core.sparseCheckout=false", "-c", "core.safecrlf=false", "-c", "core.fsmonitor=false"];
    await git({ ...repository, root: files }, [...plain, "add", "--all", "--force"], options);
    const tree = await git(repository, ["write-tree"], options);
    const parents = [branch, checkpoint].filter((commit) => commit !== undefined);
    return await commitTree(repository, tree, parents, `${ticket.id}: records`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Writes a parcel's records into the ticket's folder, the log last, since that is what speaks of the others. */
export async function unpackRecords({ repository }: Session, ticket: TicketRef, commit: string): Promise<void> {
  const names = await gitList(repository, ["ls-tree", "-r", "-z", "--name-only", `${commit}:records`]);
  const wanted = names.filter((name) => TRAVELS.test(name) && name !== "events.jsonl");
  for (const name of [...wanted, "events.jsonl"]) {
    const text = await git(repository, ["cat-file", "blob", `${commit}:records/${name}`]);
    mkdirSync(dirname(ticketPath(ticket, name)), { recursive: true, mode: 0o700 });
    writeFileAtomic(ticketPath(ticket, name), `${text}\n`);
  }
}
