import { report, terminalSafe } from "@pithead/cli-kit";
import {
  type AtlasQuestion,
  answerAtlasQuestion,
  atlasQuestions,
  projectPath,
  requireAtlas,
} from "@pithead/operator-loop";
import { type CommonOptions, chosenProject } from "../context.js";
import { paragraphs, suggest } from "../text/words.js";

export function describeQuestions(project: string, all: readonly AtlasQuestion[]): string {
  const lines = all.map(
    ({ number, question, answer }) => `${number}. ${question}${answer ? `\n   Answer: ${answer}` : ""}`,
  );
  const open = all.find(({ answer }) => !answer);
  return paragraphs(
    terminalSafe(lines.join("\n")) || "The atlas has no questions.",
    open && suggest(project, `operator atlas answer ${open.number} "YOUR ANSWER"`, "To answer"),
  );
}

export function show(options: CommonOptions): void {
  const project = chosenProject(options);
  report(options, { path: projectPath(project, "atlas.md"), text: requireAtlas(project) }, ({ text }) =>
    terminalSafe(text),
  );
}

export function questions(options: CommonOptions): void {
  const project = chosenProject(options);
  const all = atlasQuestions(requireAtlas(project));
  report(options, { questions: all }, () => describeQuestions(project.project, all));
}

export function answer(number: number, text: string, options: CommonOptions): void {
  const project = chosenProject(options);
  const all = answerAtlasQuestion(project, number, text);
  report(options, { questions: all }, () => describeQuestions(project.project, all));
}
