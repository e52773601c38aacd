// What a formatter changes becomes part of the run's writes, so that it is rolled back with them.
import { posix } from "node:path";
import { PitheadError } from "@pithead/workspace-fs";
import type { BlobRef, EntryOf, Write } from "../ledger/records.js";
import { LIMITS, MIB } from "../limits.js";
import type { GateOptions } from "../options.js";
import { projectReader } from "../project.js";
import { type Run, record } from "../run/run.js";
import { listFiles } from "../scout/list-files.js";
import { decodeSource } from "../text/source.js";
import { type FailedCommand, placeholderOf, runOnFiles } from "./file-commands.js";
import { copiesFolder } from "./found-copies.js";
import { timeoutOf } from "./gate.js";
import { holds } from "./undo.js";

type Others = NonNullable<EntryOf<"formatting">["others"]>;

async function copyOthers(run: Run): Promise<Others> {
  const own = new Set(run.state.attempt?.writes.map(({ file }) => file));
  const read = projectReader(run.project.root);
  const others: Others = [];
  const texts = new Map<Others[number], Buffer>();
  let room = LIMITS.sourceBytes;
  for (const file of await listFiles(run.project)) {
    const found = read(file);
    if (own.has(file) || found.kind === "missing") continue;
    const other = { file };
    others.push(other);
    if (found.kind !== "file" || !decodeSource(found.bytes)) continue;
    texts.set(other, found.bytes);
    room -= found.bytes.length;
    if (room >= 0) continue;
    const problem = `The project's text is over ${LIMITS.sourceBytes / MIB} MiB, too much to copy before a formatter runs on all of it.`;
    throw new PitheadError("TOO_LARGE", `${problem} Put {files} in the --format command.`);
  }
  const blobs = run.blobs.store([...texts.values()]);
  for (const [index, other] of [...texts.keys()].entries()) other.blob = blobs[index];
  return others;
}

function foldersOf(files: readonly string[]): Set<string> {
  const folders = new Set<string>();
  for (const file of files) {
    for (let folder = posix.dirname(file); folder !== "."; folder = posix.dirname(folder)) folders.add(folder);
  }
  return folders;
}

/** Logs each file that differs from before the formatter, unless it changed after `until`. */
async function adoptChanges(run: Run, until: number = Infinity): Promise<Write[]> {
  const { writes: own = [], formatting } = run.state.attempt ?? {};
  const others = formatting?.others ?? [];
  const known = new Set([...own, ...others].map(({ file }) => file));
  const made = formatting?.others ? (await listFiles(run.project)).filter((file) => !known.has(file)) : [];
  const watched: { file: string; of?: string; before: BlobRef | null }[] = [
    ...own.map(({ file, of, after }) => ({ file, of, before: after })),
    ...others.flatMap(({ file, blob }) => (blob ? { file, of: "", before: blob } : [])),
    ...made.map((file) => ({ file, of: "", before: null })),
  ];
  const read = projectReader(run.project.root);
  const changed = watched.flatMap((write) => {
    const found = read(write.file);
    if ("problem" in found || holds(run, found, write.before)) return [];
    if (found.kind === "missing") return { write };
    return found.stats.mtimeMs > until ? [] : { write, bytes: found.bytes };
  });
  const stored = run.blobs.store(changed.map(({ bytes }) => bytes ?? Buffer.alloc(0)));
  const writes = changed.map(({ write, bytes }, index) => ({
    ...write,
    formatted: true,
    after: (bytes && stored[index]) ?? null,
  }));
  const old = foldersOf([...known]);
  record(run, { type: "formatted", writes, folders: [...foldersOf(made)].filter((folder) => !old.has(folder)) });
  return writes;
}

/** Formats the files that the attempt wrote, and gives the runs that failed. Nothing, if it was interrupted. */
export async function formatFiles(
  run: Run,
  command: string,
  files: readonly string[],
  options: GateOptions,
): Promise<FailedCommand[] | undefined> {
  const others = placeholderOf(command) ? undefined : await copyOthers(run);
  record(run, { type: "formatting", until: Date.now() + timeoutOf(options), others });
  try {
    return await runOnFiles(run, command, files, options);
  } finally {
    await adoptChanges(run);
  }
}

/** Logs what changed under a formatter whose run was killed, and says where the rollback will copy it. */
export async function adoptKilledFormatter(run: Run): Promise<string> {
  const writes = await adoptChanges(run, run.state.attempt?.formatting?.until);
  return writes.length > 0
    ? ` Its formatter was running; what had changed is copied to ${copiesFolder(run)}/*.found.`
    : "";
}
