import { createHash } from "node:crypto";
import { type PromptFile, readOrderPrompt, searchBlock } from "./order-prompt.js";

const FAULTS = ["forgets-import", "wrong-name", "dedents", "stops-early", "gives-up"] as const;
export type Fault = (typeof FAULTS)[number];

/** The change that a worker without faults would make. */
export interface Migration {
  /** One line, migrated. A line that is migrated already must come back as it is. */
  rewrite(line: string): string;
  /** The name that the new code uses, and that a slip misspells. */
  name: string;
  /** The line that a file needs once it uses that name. It goes above the file's first import. */
  importFor?(file: string): string | undefined;
}

export interface FallibleOptions {
  seed: number;
  /** The share of first answers that hold one fault. */
  rate: number;
  /** The same for an answer to an order that shows what went wrong. Default 0. */
  repeatRate?: number;
  /** Default: all. */
  faults?: readonly Fault[];
  migration: Migration;
}

export interface FallibleWorker {
  (order: { prompt: string }): string;
  /** The faults that it has made. */
  slips: { fault: Fault; file: string }[];
}

const FIRST_IMPORT = /^(?:import\b|from (?!__future__)\S+ import\b|use |(?:const|var) .*\brequire\().*/m;

/** From 0 up to 1. The same order gets the same draw, however the orders are timed. */
function draw(...parts: readonly (string | number)[]): number {
  return createHash("sha256").update(parts.join("\0")).digest().readUInt32BE(0) / 2 ** 32;
}

const misspelt = (name: string): string => `${name.slice(0, -1)}Zz${name.slice(-1)}`;

function migrate(text: string, { rewrite, name }: Migration): string {
  return text.replaceAll(misspelt(name), name).split("\n").map(rewrite).join("\n");
}

function dedent(text: string): string {
  return text.replace(new RegExp(`^${/^[ \t]*/.exec(text)?.[0]}`, "gm"), "");
}

function missingImport({ file, excerpts }: PromptFile, migration: Migration): string | undefined {
  const line = migration.importFor?.(file);
  return line === undefined || excerpts.some((excerpt) => excerpt.includes(line)) ? undefined : line;
}

function importBlock({ excerpts }: PromptFile, line: string): string {
  const anchor = FIRST_IMPORT.exec(excerpts.join("\n"))?.[0] ?? excerpts[0]?.split("\n").find(Boolean) ?? "";
  return searchBlock(anchor, `${line}\n${anchor}`);
}

function answerFile(shown: PromptFile, migration: Migration, fault: Fault | undefined): string[] {
  const ids = shown.spots.map(({ id }) => id);
  if (fault === "gives-up") return [`blocked ${ids.join(", ")}: I cannot tell what this code needs`];
  const answers = shown.spots.map(({ id, text }) => {
    const pairs = (text === undefined ? shown.excerpts : [text]).map((old) => ({ old, now: migrate(old, migration) }));
    return { id, pairs: pairs.filter(({ old, now }) => old !== now), blocks: [] as string[] };
  });
  const pairs = answers.flatMap((answer) => answer.pairs);
  const victim = pairs.find(({ now }) => now.includes(migration.name));
  if (victim && fault === "wrong-name") victim.now = victim.now.replace(migration.name, misspelt(migration.name));
  const needed = fault === "forgets-import" ? undefined : missingImport(shown, migration);
  if (needed && (victim || shown.excerpts.join().includes(migration.name))) {
    (answers.find((answer) => answer.pairs.length > 0) ?? answers[0])?.blocks.push(importBlock(shown, needed));
  }
  const shaped = fault === "dedents" ? dedent : (text: string): string => text;
  return answers.slice(0, fault === "stops-early" ? -1 : undefined).map(({ id, pairs: own, blocks }) => {
    const all = [...blocks, ...own.map(({ old, now }) => searchBlock(shaped(old), shaped(now)))];
    return all.length > 0 ? [`spot ${id}`, ...all].join("\n") : `skip ${id}: it is right as it stands`;
  });
}

function canShow(fault: Fault, shown: PromptFile, migration: Migration): boolean {
  const texts = shown.spots.flatMap(({ text }) => text ?? shown.excerpts);
  const changed = texts.filter((text) => migrate(text, migration) !== text);
  if (fault === "forgets-import") return changed.length > 0 && missingImport(shown, migration) !== undefined;
  if (fault === "dedents") return changed.some((text) => /^[ \t]/.test(text));
  return fault !== "wrong-name" || changed.length > 0;
}

/** A CoalFace worker that slips as cheap models do, and does better when it is shown the error. It reads only the prompt. */
export function fallibleWorker(options: FallibleOptions): FallibleWorker {
  const { seed, rate, repeatRate = 0, faults = FAULTS, migration } = options;
  const slips: FallibleWorker["slips"] = [];
  const answer = ({ prompt }: { prompt: string }): string => {
    const files = readOrderPrompt(prompt);
    const secondTry = files.some(({ spots }) => spots.some((spot) => spot.secondTry));
    const key = files.map(({ file, spots }) => `${file} ${spots.map(({ id }) => id)} ${secondTry}`).join();
    const possible = files.flatMap((shown) =>
      faults.filter((fault) => canShow(fault, shown, migration)).map((fault) => ({ fault, file: shown.file })),
    );
    const slipping = draw(seed, key) < (secondTry ? repeatRate : rate);
    const slip = slipping ? possible[Math.floor(draw(seed, key, "which") * possible.length)] : undefined;
    if (slip) slips.push(slip);
    const lines = files.flatMap((shown) =>
      answerFile(shown, migration, shown.file === slip?.file ? slip.fault : undefined),
    );
    return ["Here are the edits.", ...lines, "done: all | remaining: none", "friction: none"].join("\n");
  };
  return Object.assign(answer, { slips });
}
