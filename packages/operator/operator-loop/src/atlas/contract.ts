import { existsSync } from "node:fs";
import type { Contract } from "@pithead/agent-kit";
import { bullets, paragraphs } from "@pithead/agent-kit";
import { containedPath, oneLine } from "@pithead/workspace-fs";
import * as z from "zod";
import type { AtlasQuestion } from "./document.js";

const text = (max: number): z.ZodString => z.string().trim().min(1).max(max);
const command = text(500).optional();

export const atlasAnswerSchema = z.object({
  summary: text(2000),
  running: z.array(text(500)).max(12),
  layout: z
    .array(z.object({ path: text(300), purpose: text(300) }))
    .min(1)
    .max(40),
  conventions: z.array(text(400)).max(15).default([]),
  lab: z.object({
    test: command,
    lint: command,
    suite: command,
    setup: command,
    build: command,
    up: command,
    down: command,
  }),
  traps: z.array(text(400)).max(12).default([]),
  questions: z.array(text(400)).max(8).default([]),
});
export type AtlasAnswer = z.infer<typeof atlasAnswerSchema>;

export function atlasContract(root: string): Contract<AtlasAnswer> {
  const exists = (path: string): boolean => existsSync(containedPath(root, path) ?? "");
  return {
    schema: atlasAnswerSchema,
    rules: ({ layout, lab }) => [
      ...layout
        .filter(({ path }) => !exists(path))
        .map(({ path }) => `layout names ${path}, which is not in the repository.`),
      ...Object.entries(lab).flatMap(([key, line]) => [
        ...(/[\n`]/.test(line) ? [`lab.${key} must be one line with no backticks.`] : []),
        ...(line.includes(root) ? [`lab.${key} must not name this folder: it will run in other checkouts.`] : []),
      ]),
    ],
  };
}

/** `answered` are the questions of an earlier atlas, whose answers are kept. */
export function renderAtlas(name: string, atlas: AtlasAnswer, answered: readonly AtlasQuestion[]): string {
  const part = (heading: string, body: string): string => `## ${heading}\n\n${body || "None."}`;
  const fresh = atlas.questions.map(oneLine).filter((question) => !answered.some((old) => old.question === question));
  const questions = [...fresh, ...answered.map(({ question, answer }) => `${question}\n   Answer: ${answer}`)];
  return paragraphs(
    `# Atlas of ${name}`,
    part("What this is", oneLine(atlas.summary).replace(/^[#`~]+/, "")),
    part("How to run things", bullets(atlas.running)),
    part("Where things are", bullets(atlas.layout.map(({ path, purpose }) => `\`${path}\`: ${purpose}`))),
    part("Conventions", bullets(atlas.conventions)),
    part(
      "Lab",
      Object.entries(atlas.lab)
        .map(([key, line]) => `- ${key}: \`${line}\``)
        .join("\n"),
    ),
    part("Traps", bullets(atlas.traps)),
    part("Questions", questions.map((question, index) => `${index + 1}. ${question}`).join("\n")),
  );
}
