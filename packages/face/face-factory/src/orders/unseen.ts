// What a worker must know of the lines that it is not shown, to get a file's imports right.
import { headOf } from "../text/imports.js";
import type { LineRange, Lines } from "../text/lines.js";
import { topLevelNames } from "../text/outline.js";
import { isProse } from "../text/statements.js";

const MAX_NAMES = 60;
const KEYWORDS = /^(?:import|from|as|const|let|var|require|use|type|pub|if|try|else|export|default|static)$/;

const namesIn = (code: string): Set<string> => new Set(code.match(/(?<![\w$.])[A-Za-z_$][\w$]*/g));

function textOutside(lines: Lines, shown: readonly LineRange[]): string {
  const starts = [0, ...shown.map(({ endLine }) => lines.start(endLine + 1))];
  return starts.map((from, at) => lines.text.slice(from, lines.start(shown[at]?.startLine ?? Infinity))).join("");
}

/** Which names a new import would clash with, and which imports are still needed once the spots no longer use them. */
export function describeUnseen(file: string, lines: Lines, shown: readonly LineRange[], spotText: string): string[] {
  const unseen = isProse(file) ? "" : textOutside(lines, shown);
  if (unseen.trim() === "") return [];
  const { imports } = headOf(file, lines);
  const imported = namesIn(imports.map((range) => lines.show(range).replace(/(?:\/\/|#) .*/g, "")).join("\n"));
  const atStake = [...namesIn(spotText)]
    .filter((name) => imported.has(name) && !KEYWORDS.test(name))
    .slice(0, MAX_NAMES);
  const used = atStake.filter((name) => new RegExp(`(?<![\\w$])${name.replaceAll("$", "\\$")}(?![\\w$])`).test(unseen));
  const unused = atStake.filter((name) => !used.includes(name));
  // A private name is not one that gets imported.
  const declared = topLevelNames(unseen).filter((name) => !name.startsWith("_"));
  const facts = [
    used.length > 0 && `still use ${used.join(", ")}`,
    unused.length > 0 && `do not use ${unused.join(", ")}`,
    declared.length > 0 &&
      `declare ${declared.slice(0, MAX_NAMES).join(", ")}${declared.length > MAX_NAMES ? " and more" : ""}`,
  ].filter(Boolean);
  return facts.length > 0 ? [`The lines that are not shown ${facts.join("; ")}.`] : [];
}
