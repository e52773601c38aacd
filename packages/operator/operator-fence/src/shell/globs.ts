import { UNKNOWN } from "../refusal.js";
import { resolveIn } from "../spelling.js";
import { type Shell, spend } from "./state.js";

/** Unquoted `*` and `?` in an expanded word, apart from quoted ones. */
export const STAR = "\ue002";
export const ANY_ONE = "\ue003";

const isPattern = (text: string): boolean => text.includes(STAR) || text.includes(ANY_ONE);

export const asText = (pattern: string): string => pattern.replaceAll(STAR, "*").replaceAll(ANY_ONE, "?");
export const asPattern = (text: string): string => text.replaceAll("*", STAR).replaceAll("?", ANY_ONE);

/** Goes back only to the last star, so many stars cannot make it slow, as they would a regular expression. */
export function matchesName(pattern: string, name: string): boolean {
  let [at, star, resumeAt] = [0, -1, 0];
  for (let index = 0; index < name.length; ) {
    if (pattern[at] === STAR) [star, resumeAt] = [at++, index];
    else if (pattern[at] === ANY_ONE || pattern[at] === name[index]) [at, index] = [at + 1, index + 1];
    else if (star < 0) return false;
    else [at, index] = [star + 1, ++resumeAt];
  }
  return [...pattern.slice(at)].every((character) => character === STAR);
}

function matchesIn(shell: Shell, folder: string, segment: string, dots: boolean): string[] {
  const names = shell.disk.list(resolveIn(shell, folder));
  spend(shell, names.length);
  return names.filter(
    (name) => (dots || segment.startsWith(".") || !name.startsWith(".")) && matchesName(segment, name),
  );
}

/** The paths that a word matches now or, as in a shell, the word itself if there are none. With `dots`, `*` matches `.env` too. */
export function expandGlob(shell: Shell, word: string, dots: boolean = false): string[] {
  if (!isPattern(word)) return [word];
  if (word.includes(UNKNOWN) || shell.cwd === UNKNOWN) return [asText(word)];
  let paths = [""];
  word.split("/").forEach((segment, index) => {
    paths = paths.flatMap((parent) => {
      const folder = index === 0 ? "" : `${parent}/`;
      return (isPattern(segment) ? matchesIn(shell, folder, segment, dots) : [segment]).map((name) => folder + name);
    });
  });
  const existing = paths.filter((path) => shell.disk.kind(resolveIn(shell, path)));
  return existing.length > 0 ? existing : [asText(word)];
}
