import { oneLine, PitheadError } from "@pithead/workspace-fs";
import { readNote, writeNote } from "../store/files.js";
import { type ProjectRef, projectPath } from "../store/paths.js";

export interface AtlasQuestion {
  number: number;
  question: string;
  answer?: string;
}

interface PlacedQuestion extends AtlasQuestion {
  /** Where its answer starts or would start, and the first line after it. */
  answerLines: [start: number, end: number];
}

const HEADING = /^ {0,3}#{1,6}\s/;
const QUESTIONS_HEADING = /^ {0,3}#{1,6}\s.*\bquestions\b/i;
const ITEM = /^ ?(?:\d+[.)]|[-*+])\s+(.+)/;
const ANSWER = /^[\s>*_+-]*answer[*_]*\s*:[*_]*\s*(.*)/i;

export function readAtlas(project: ProjectRef): string | undefined {
  return readNote(projectPath(project, "atlas.md"));
}

export function requireAtlas(project: ProjectRef): string {
  const atlas = readAtlas(project);
  if (atlas !== undefined) return atlas;
  throw new PitheadError("NO_ATLAS", `${project.project} has no atlas yet. Draft it with: operator atlas`);
}

/** Questions are counted by their place in the list, as Markdown shows them. */
function placeQuestions(lines: readonly string[]): PlacedQuestion[] {
  const questions: PlacedQuestion[] = [];
  const start = lines.findLastIndex((line) => QUESTIONS_HEADING.test(line));
  for (let index = start + 1; start >= 0 && index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (HEADING.test(line)) break;
    const last = questions.at(-1);
    const answer = ANSWER.exec(line)?.[1];
    const question = answer === undefined ? ITEM.exec(line)?.[1] : undefined;
    if (question) {
      questions.push({ number: questions.length + 1, question: question.trim(), answerLines: [index + 1, index + 1] });
    } else if (last && line.trim() !== "") {
      if (answer !== undefined || last.answer !== undefined)
        last.answer = oneLine(`${last.answer ?? ""} ${answer ?? line}`);
      else Object.assign(last, { question: oneLine(`${last.question} ${line}`), answerLines: [index + 1, 0] });
      last.answerLines[1] = index + 1;
    }
  }
  return questions;
}

export function atlasQuestions(atlas: string): AtlasQuestion[] {
  return placeQuestions(atlas.split("\n")).map(({ number, question, answer }) => ({
    number,
    question,
    answer: answer || undefined,
  }));
}

export function answerAtlasQuestion(project: ProjectRef, number: number, answer: string): AtlasQuestion[] {
  const lines = requireAtlas(project).split("\n");
  const question = placeQuestions(lines)[number - 1];
  if (!question) throw new PitheadError("NO_QUESTION", `There is no question ${number}. See: operator atlas questions`);
  if (oneLine(answer) === "") {
    throw new PitheadError("EMPTY_ANSWER", `The answer is empty. Run: operator atlas answer ${number} "Your answer"`);
  }
  const [start, end] = question.answerLines;
  lines.splice(start, end - start, `   Answer: ${oneLine(answer)}`);
  writeNote(projectPath(project, "atlas.md"), lines.join("\n"));
  return atlasQuestions(requireAtlas(project));
}
