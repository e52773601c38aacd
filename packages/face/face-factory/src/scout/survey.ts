import { containedPath, relativeInside } from "@pithead/workspace-fs";
import { compareText, groupBy } from "../collections.js";
import { needsWorkers } from "../job.js";
import { badJob } from "../job-error.js";
import type { Job } from "../job-schema.js";
import type { Plan, Spot } from "../ledger/records.js";
import { WHOLE_FILE_CHARACTERS } from "../orders/excerpt.js";
import type { Rewriter } from "../pattern/rewrite.js";
import { type Project, projectReader } from "../project.js";
import { Lines } from "../text/lines.js";
import { decodeSource } from "../text/source.js";
import { gatherContext } from "./context.js";
import { settleFates } from "./fates.js";
import { Findings } from "./findings.js";
import { listFiles } from "./list-files.js";
import type { Scan } from "./matcher.js";
import { type NamedSpot, readNamedSpots, resolveJobPath } from "./named-spots.js";
import { type Hit, scan } from "./scan.js";
import { expandSpots, type FileList, filesMatching, inParts } from "./whole-files.js";

/** Where the work is, and the bytes that it was found in. */
export interface Survey extends Pick<Scan, "searched" | "unread"> {
  spots: Spot[];
  /** `null` for a file that is to be made. */
  files: Map<string, Buffer | null>;
  excluded: string[];
  context?: Plan["context"];
}

/** A job that names a file whole gets it whole, up to what a model can take in. */
const LARGEST_NAMED_FILE = 400_000;

function byPlace(a: Spot, b: Spot): number {
  if (a.file !== b.file) return compareText(a.file, b.file);
  return a.startLine - b.startLine || a.endLine - b.endLine || compareText(a.id + a.note, b.id + b.note);
}

/** Numbers follow the place in the tree, never the order in the job. */
function numberSpots(spots: Spot[], named: readonly Spot[]): void {
  const taken = new Set(named.map((spot) => spot.id));
  let next = 0;
  for (const spot of spots.sort(byPlace)) {
    while (spot.id === "") {
      const id = String(++next);
      if (!taken.has(id)) spot.id = id;
    }
  }
}

function linkSpots(job: Job, given: readonly NamedSpot[], named: readonly Spot[]): void {
  const ids = new Set(named.map((spot) => spot.id));
  const inListedOrder = job.shape === "chain" && !named.some((spot) => spot.after?.length);
  for (const [index, spot] of named.entries()) {
    const unknown = spot.after?.find((id) => !ids.has(id));
    if (unknown !== undefined)
      throw badJob(`${given[index]?.field}.after`, `names "${unknown}", which is no spot's id.`);
    const previous = named[index - 1];
    if (inListedOrder && previous) spot.after = [previous.id];
  }
}

/** A pattern's replacement is filled in now, since the parser may not be at hand when the run goes on. */
function spotsOfHit({ file, text, matches, ranges }: Hit, rewriter: Rewriter | undefined): Spot[] {
  const spots: Spot[] = ranges.map(({ startLine, endLine }) => ({ id: "", file, startLine, endLine }));
  let at = 0;
  for (const { line, edit } of rewriter?.(text, matches) ?? []) {
    while ((spots[at]?.endLine ?? line) < line) at++;
    const spot = spots[at];
    if (!spot || typeof spot.rewrite === "string") continue;
    if (typeof edit === "string") spot.rewrite = edit;
    else if (!spot.rewrite?.push(edit)) spot.rewrite = [edit];
  }
  return spots;
}

async function search(project: Project, job: Job, list: FileList, found: Findings): Promise<Scan> {
  const { find, eachFile, replace } = job;
  const named = groupBy(found.spots, (spot) => spot.file);
  const addWhole = (file: string, bytes: Buffer, text: string): void => {
    if (named.get(file)?.some((spot) => spot.whole)) return;
    found.keep(file, bytes);
    const whole = { id: "", file, startLine: 1, endLine: new Lines(text).count, whole: true };
    found.add(inParts(whole, bytes, needsWorkers(job) ? WHOLE_FILE_CHARACTERS : Infinity));
  };
  if (!find && !eachFile?.length) return { searched: found.files.size, unread: [] };
  const files = eachFile?.length ? await filesMatching(list, eachFile, "eachFile") : await list();
  if (find) {
    const rewriter =
      find.pattern === undefined || replace === undefined
        ? undefined
        : (await import("../pattern/rewrite.js")).createRewriter(find.pattern, replace);
    return scan(project, files, find, (hit) => {
      if (eachFile?.length) return addWhole(hit.file, hit.bytes, hit.text);
      found.keep(hit.file, hit.bytes);
      const own = named.get(hit.file) ?? [];
      const isNew = ({ startLine, endLine }: Spot): boolean =>
        !own.some((spot) => spot.startLine <= startLine && endLine <= spot.endLine);
      found.add(spotsOfHit(hit, rewriter).filter(isNew), hit.matches.length);
    });
  }
  const [read, unread]: [ReturnType<typeof projectReader>, Scan["unread"]] = [projectReader(project.root), []];
  for (const file of files) {
    const content = read(file);
    const text = content.kind === "file" ? decodeSource(content.bytes)?.text : undefined;
    if (content.kind === "file" && text !== undefined) addWhole(file, content.bytes, text);
    else if (content.kind !== "missing")
      unread.push({ file, reason: "problem" in content ? content.problem : "binary" });
  }
  return { searched: found.files.size, unread };
}

/** The scout step, by code. */
export async function survey(project: Project, job: Job, exclude: readonly string[] = []): Promise<Survey> {
  const { root } = project;
  const found = new Findings(job);
  const { files } = found;
  const report = typeof job.spotsFrom === "string" ? { file: job.spotsFrom } : job.spotsFrom;
  const excluded = [...exclude, ...(report?.file ? [report.file] : [])].flatMap(
    (path) => relativeInside(root, containedPath(root, path) ?? "..") ?? [],
  );
  let listed: Promise<string[]> | undefined;
  const list: FileList = () => {
    listed ??= listFiles(project).then((all) => all.filter((file) => !excluded.includes(file)));
    return listed;
  };
  if (job.lcov) resolveJobPath(root, job.lcov, "lcov");

  found.checkCount(job.spots?.length ?? 0);
  const reported = report ? (await import("./report-spots.js")).spotsFromReport(project, report, await list()) : [];
  const given = [...(await expandSpots(project, list, job.spots)), ...reported];
  found.checkCount(given.length);
  const named = readNamedSpots(project, given, (file, bytes) => found.keep(file, bytes));
  found.add(named);
  const { searched, unread, refusal, doubt } = await search(project, job, list, found);
  if (found.spots.length === 0 && refusal) throw badJob("find.pattern", refusal);
  if (doubt) project.emit({ kind: "notice", text: doubt });

  numberSpots(found.spots, named);
  linkSpots(job, given, named);
  settleFates(project, job, found.spots, files);
  if (!needsWorkers(job)) {
    // A file that is where it should be has nothing to do.
    const spots = job.replace === undefined ? found.spots.filter((spot) => spot.fate) : found.spots;
    return { searched, unread, spots, files, excluded };
  }
  const spots = found.spots.flatMap((spot) => inParts(spot, files.get(spot.file), LARGEST_NAMED_FILE));
  return { searched, unread, spots, files, excluded, context: await gatherContext(project, job, spots, files, list) };
}
