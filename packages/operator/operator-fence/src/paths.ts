import { posix } from "node:path";
import { isTestOrSupportFile } from "@pithead/operator-lab/test-files";
import type { FencePolicy } from "./policy.js";
import { FOUND, OR_REPORT, refuse, UNKNOWN } from "./refusal.js";
import { isSecretPath } from "./secrets.js";
import { isAbsoluteIn, isInside, isWindows, nativePath, type Place, pathRules, resolveIn } from "./spelling.js";

export type { Place };

type Zone = "workspace" | "scratch" | "readable" | "hidden" | "home" | "system";

export interface Location {
  real: string;
  zone: Zone;
  /** With forward slashes: from the workspace or the scratch folder if it is in one, else absolute. */
  name: string;
}

const STREAM = /^\/dev\/(?:null|zero|u?random|tty|std(?:in|out|err)|fd\/\d+)$/;
const ANY_HOME = /^\/(?:home|Users|root)(?:\/|$)|^[a-zA-Z]:\\[uU]sers(?:\\|$)/;

/** As the kernel does it: `link/..` is the parent of the link's target. Windows folds `..` first. */
function physicalPath(place: Place, path: string): string {
  const { disk, policy } = place;
  if (isWindows(policy)) return disk.realPath(resolveIn(place, path));
  const [first = "", ...afterDots] = path.split(/(?<=^|\/)\.\.(?=\/|$)/);
  const start = disk.realPath(resolveIn(place, first));
  return afterDots.reduce((reached, rest) => disk.realPath(posix.join(posix.dirname(reached), rest)), start);
}

/** The innermost folder that the policy names decides: a worktree lies inside the operator's hidden home. */
function locationOf(policy: FencePolicy, real: string): Location {
  const { workspace, scratch, temporary, readable, hidden, home } = policy;
  const zones: [Zone, string[]][] = [
    ["workspace", [workspace]],
    ["scratch", temporary ? [scratch, temporary] : [scratch]],
    ["readable", readable],
    ["hidden", hidden],
    ["home", [home]],
  ];
  let zone: Zone = ANY_HOME.test(real) ? "home" : "system";
  let root = "";
  for (const [candidate, folders] of zones) {
    for (const folder of folders) {
      if (folder.length > root.length && isInside(policy, folder, real)) [zone, root] = [candidate, folder];
    }
  }
  const name = zone === "workspace" || zone === "scratch" ? real.slice(root.length + 1) : real;
  return { real, zone, name: name.replaceAll(pathRules(policy).sep, "/") };
}

export const locate = (place: Place, path: string): Location => locationOf(place.policy, physicalPath(place, path));

export const isOurs = ({ zone }: Location): boolean => zone === "workspace" || zone === "scratch";

/** Whether nothing says where the path starts. */
const isAdrift = (place: Place, path: string): boolean =>
  path.startsWith(UNKNOWN) || (place.cwd === UNKNOWN && !isAbsoluteIn(place, path));

function refuseOutside({ policy }: Place, path: string): never {
  const reason = `${path} is outside the workspace. Your copy of the project is ${policy.workspace}: use the files there.`;
  refuse("outside", reason);
}

export function refuseSecret(path: string): never {
  const instead =
    "Read a sample such as .env.example, or the code that uses it; the project's scripts load it themselves.";
  refuse("secret", `${path} may hold secrets. ${instead}`);
}

export function holdsSecret({ disk }: Place, { real, name, zone }: Location): boolean {
  // A folder named .env is a Python environment.
  return zone !== "scratch" && isSecretPath(name) && !(name.endsWith("env") && disk.kind(real) === "folder");
}

/** Seeing that a path exists, or what a folder holds. */
export function checkList(place: Place, path: string): Location | undefined {
  if (STREAM.test(path) || isAdrift(place, path)) return undefined;
  const location = locate(place, path);
  if (location.zone !== "hidden" && location.zone !== "home") return location;
  return holdsSecret(place, location) ? refuseSecret(path) : refuseOutside(place, path);
}

export function checkRead(place: Place, path: string): Location | undefined {
  const location = checkList(place, path);
  if (!location) return undefined;
  const isNamedSecret =
    location.zone !== "scratch" && holdsSecret(place, locationOf(place.policy, resolveIn(place, path)));
  return isNamedSecret || holdsSecret(place, location) ? refuseSecret(path) : location;
}

/** Going through everything under a folder. */
export function checkWalk(place: Place, path: string): Location | undefined {
  const location = checkList(place, path);
  const { home, hidden } = place.policy;
  const coversPrivate =
    location?.zone === "system" && [home, ...hidden].some((root) => isInside(place.policy, location.real, root));
  return coversPrivate ? refuseOutside(place, path) : location;
}

/** An argument of a program that we know nothing about. It counts as a path only if it looks like one or exists. */
export function checkMention(place: Place, word: string): void {
  if (word === "" || word.length > 255 || word.includes("\n") || isAdrift(place, word)) return;
  if (place.disk.kind(resolveIn(place, word))) checkRead(place, word);
  else if (isAbsoluteIn(place, word) || word.startsWith("../")) checkList(place, word);
}

export type StepRule = "read-only" | "test-file" | "test-first";

/** Why the step may not change this file, which is given from the workspace. */
export function stepForbids(policy: FencePolicy, path: string): StepRule | undefined {
  if (policy.writes === "none") return "read-only";
  if (policy.writes === "tests") return isTestOrSupportFile(path) ? undefined : "test-first";
  if (policy.writes === "all" || !isTestOrSupportFile(path)) return undefined;
  const isNamed = policy.namedTests.some((named) => `${path}/`.startsWith(`${named}/`));
  return isNamed ? undefined : "test-file";
}

export function refuseByStep({ step, scratch }: FencePolicy, rule: StepRule, what: string): never {
  if (rule === "test-first") {
    const instead = "Write a test that fails, and run `operator lab gate` on it. That opens the source.";
    refuse(rule, `No test has been seen to fail yet, so only tests may change, and not ${what}. ${instead}`);
  }
  if (rule === "read-only") {
    const instead = `Put throwaway files in ${scratch}, and describe the change that you would make in your report.`;
    refuse(rule, `The step "${step}" is read-only, so it may not change ${what}. ${instead}`);
  }
  const instead = `Change the code alone, and name the test that needs work in your report. A throwaway test can go in ${scratch}.`;
  refuse(
    rule,
    `The step "${step}" leaves tests and their support files alone, so it may not change ${what}. ${instead}`,
  );
}

function checkChange(place: Place, path: string, location: Location): void {
  const { policy, disk } = place;
  const { zone, name, real } = location;
  if (zone === "scratch") return;
  if (zone === "readable") {
    refuse(
      "outside",
      `${path} is shared with other checkouts: it may be read, never changed. Copy what you need to ${policy.scratch}.`,
    );
  }
  if (zone !== "workspace") {
    refuse(
      "outside",
      `${path} is outside the workspace. Change files in ${policy.workspace}, and put throwaway ones in ${policy.scratch}.`,
    );
  }
  if (/(?:^|\/)\.git(?:\/|$)/i.test(name)) {
    refuse("git", `${path} is git's own. Change the working files instead: the program makes the commit.`);
  }
  if (holdsSecret(place, location)) {
    refuse(
      "secret",
      `${path} may hold secrets, so it stays as it is. Change a sample such as .env.example instead. ${OR_REPORT}`,
    );
  }
  const kind = disk.kind(real);
  // A project's first test needs its folder made.
  const isFolder = kind === "folder" || (!kind && policy.writes === "tests" && isTestOrSupportFile(`${name}/${FOUND}`));
  const rule = stepForbids(policy, name && isFolder ? `${name}/${FOUND}` : name);
  if (rule) refuseByStep(policy, rule, path);
}

function checkFollowable(place: Place, path: string): void {
  if (!isAdrift(place, path)) return;
  const instead = `Write the path out, in the workspace or, for throwaway files, in ${place.policy.scratch}.`;
  refuse("unclear", `The fence cannot tell where ${path} is, so it may not be changed. ${instead}`);
}

export function checkWrite(place: Place, path: string): void {
  if (STREAM.test(path) || path === "") return;
  checkFollowable(place, path);
  checkChange(place, path, locate(place, path));
}

/** Removing or renaming, which acts on a link itself and on all that a folder holds. */
export function checkRemove(place: Place, path: string): void {
  if (path === "") return;
  checkFollowable(place, path);
  const followed = locate(place, path);
  const named = nativePath(place, path);
  const { basename, dirname, join } = pathRules(place.policy);
  const actsOnTarget = followed.zone === "readable" || /(?:^|\/)\.{0,2}$/.test(named);
  const location = actsOnTarget
    ? followed
    : locationOf(place.policy, join(physicalPath(place, dirname(named)), basename(named)));
  checkChange(place, path, location);
  if (location.name === "")
    refuse(
      "outside",
      `${path} is the whole ${location.zone === "scratch" ? "scratch folder" : "workspace"}. Name the files inside it instead.`,
    );
}
