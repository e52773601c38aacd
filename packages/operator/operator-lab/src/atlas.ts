import { PitheadError } from "@pithead/workspace-fs";
import { LAB_KEYS, type LabConfig, setLabKey } from "./config.js";

/** A model writes the atlas, so it has no say in what the sandbox lets through. */
const PROPOSABLE = LAB_KEYS.filter((key) => key !== "sandbox" && key !== "readable");
const HEADING = /^ {0,3}(#{1,6})\s+(.*)/;
const FENCE = /^\s*(?:```|~~~)/;
/** `- test: …`, `1. **Test** – …`, `| test | … |`, `test = …` or `"test": …`. */
const ENTRY = new RegExp(
  `^\\s*(?:[-*+•|]|\\d+[.)])?\\s*[*_\`"]{0,3}(${PROPOSABLE.join("|")})[*_\`"]{0,3}\\s*(?:[:=|–—]|- )(?:\\*\\*|__)?(.*)`,
  "i",
);
const NOTHING = /^[(_*]*(?:(?:none|n\/a|null|unknown|not (?:set|needed|found)|no)\b|[-–—]*$)/i;

function labSection(markdown: string): string[] | undefined {
  let section: string[] | undefined;
  let level = 0;
  let inFence = false;
  for (const line of markdown.replace(/^\uFEFF/, "").split(/\r\n?|\n/)) {
    if (FENCE.test(line)) inFence = !inFence;
    const [, marks, title = ""] = (inFence ? undefined : HEADING.exec(line)) ?? [];
    if (section && marks && marks.length <= level) break;
    if (section) section.push(line);
    else if (marks && /^[\W\d]*(?:the )?lab(?: commands| settings| config\w*)?\W*$/i.test(title)) {
      section = [];
      level = marks.length;
    }
  }
  return section;
}

function readValue(written: string, inTable: boolean): string {
  const text = (inTable ? (written.split(/(?<!\\)\|/)[0] ?? "").replaceAll("\\|", "|") : written).trim();
  if (NOTHING.test(text)) return "";
  const code = /^(`{1,3})(.+?)\1(?!`)/.exec(text)?.[2]?.trim();
  if (code) return NOTHING.test(code) ? "" : code;
  const quoted = /^("(?:[^"\\]|\\["\\/bfnrt])*"|\d+),?$/.exec(text)?.[1];
  return quoted ? String(JSON.parse(quoted)) : text;
}

/** The settings under an atlas's "The lab" heading, one on each line of a list, a table or a code block. */
export function labConfigFromAtlas(markdown: string): LabConfig {
  const section = labSection(markdown);
  if (!section) {
    const message = 'The atlas has no "The lab" heading. Add one, or use `operator lab config KEY VALUE`.';
    throw new PitheadError("ATLAS_WITHOUT_LAB", message);
  }
  const values = new Map<string, string>();
  for (const line of section) {
    const [, name, written = ""] = ENTRY.exec(line) ?? [];
    if (!name) continue;
    const key = name.toLowerCase();
    const value = readValue(written, line.trimStart().startsWith("|"));
    if ((values.get(key) ?? value) !== value) {
      throw new PitheadError("LAB_CONFIG_INVALID", `The atlas gives the lab's ${key} twice. Keep one of the lines.`);
    }
    values.set(key, value);
  }
  return [...values].reduce<LabConfig>((config, [key, value]) => setLabKey(config, key, value), {});
}
