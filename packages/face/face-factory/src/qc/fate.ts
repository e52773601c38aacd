import { posix } from "node:path";
import type { Fate, Spot } from "../ledger/records.js";
import type { RunState } from "../ledger/state.js";
import { STATE_FOLDER } from "../project.js";

function isPlainPath(path: string): boolean {
  const isOutside = /^(?:\/|~|[a-z]:|\.\.?(?:\/|$))/i.test(path);
  const isOurs = `${path.toLowerCase()}/`.startsWith(`${STATE_FOLDER}/`) || /(?:^|\/)\.git(?:\/|$)/i.test(path);
  return !isOutside && !isOurs && path.length < 1000 && !/\/$|[\p{Cc}*?"<>|]/u.test(path);
}

/** Workers may move or delete only a file that they see whole, and only if the job has not settled that itself. */
export function mayDecideFate(spot: Spot, reach: number | "file" | undefined): boolean {
  return spot.fate === undefined && !spot.repair && (spot.whole === true || reach === "file");
}

/** What is wrong with a move or a delete, as far as the run knows. The disk is looked at when it is applied. */
export function checkFate(
  state: RunState,
  spot: Spot,
  asked: Fate,
  granted: ReadonlyMap<string, Fate>,
): Fate | { problem: string } {
  const fate = "moveTo" in asked ? { moveTo: posix.normalize(asked.moveTo.replaceAll("\\", "/")) } : asked;
  const target = "moveTo" in fate ? fate.moveTo : undefined;
  const isSame = (other: Fate): boolean => JSON.stringify(other) === JSON.stringify(fate);
  if (spot.fate && isSame(spot.fate)) return fate;
  if (!mayDecideFate(spot, state.plan.job.reach)) return { problem: "this spot may not move or delete its file" };
  if (state.plan.files.some(({ file, blob }) => file === spot.file && blob === null))
    return { problem: `${spot.file} is a new file, which cannot be moved or deleted` };
  if (!isSame(granted.get(spot.file) ?? fate))
    return { problem: `another spot asks for something else for ${spot.file}` };
  if (target === undefined) return fate;
  if (!isPlainPath(target)) return { problem: `"${target}" is not a file's path from the project's root` };
  if (target === spot.file) return { problem: "it moves the file to where it is" };
  const claims = [...state.spots.values()].map((other) => [other.spot.file, other.fate ?? other.spot.fate] as const);
  for (const [file, other] of [...claims, ...granted]) {
    const names = [file, other && "moveTo" in other ? other.moveTo : file];
    if (file !== spot.file && names.some((name) => name.toLowerCase() === target.toLowerCase()))
      return { problem: `${target} is taken by another file of this job` };
  }
  return fate;
}
