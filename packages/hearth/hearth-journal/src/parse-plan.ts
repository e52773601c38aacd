import MarkdownIt from "markdown-it";
import type { Task, TaskStatus } from "./record-schema.js";

export interface Plan {
  goal?: string;
  tasks: Task[];
  constraints: string[];
}

interface Section {
  topic: "goal" | "constraints";
  level: number;
}

const FRONT_MATTER = /^\s*(---|\+\+\+)[ \t]*\n(?=[\w"'-]+[ \t]*[:=])(?:.*\n)*?\1[ \t]*(?:\n|$)/;
/** What word processors make of a dash, and whatever stands before a box, if anything: Markdown knows few of them. */
const ODD_BULLET = /^([ \t]*)(?:[•◦▪‣●·–—][ \t]+|(?:[-*+]|(?:\d{1,3}|[a-z])[.)] ?)?(?=\[[ xX/~-]?\] ))/gm;
/** Markdown would take the list after such a line for HTML. */
const FOLD_TAGS = /^<\/?(?:details|summary)\b.*/gm;
/** Markdown would take a list that is indented right under its heading for code. */
const INDENTED_LIST = /^(#.*\n\s*?)^((?:(?:\t| {4})[ \t]*(?:[-*+]|\d+[.)]) .*(?:\n+|$))+)/gm;
const MARKER = /^`?\[\s?([xX✓✔/~-]?)\s?\](?![([])`?\s*/;
/** Up to the first closing mark only, which also keeps the time linear. */
const STRUCK = /^(?:~~(?:(?!~~).)*~~|<(s|del|strike)>(?:(?!<\/\1>).)*<\/\1>)(?:\s*[(:—–-].*|\W*)$/i;
/** Not any word: "Database constraints" heads a list of tasks. */
const QUALIFIER = /^(?:project|main|overall|current|key|hard|general|important|technical) /i;
const GOAL_HEADING = /^goals?[*_\s]*(?:$|[:：—–-][*_\s]*(.*))/i;
const CONSTRAINTS_HEADING = /^(?:constraints?|working rules)[*_\s]*(?:$|[:：(&/—–-]|and\b)/i;
/** Headings that name the file or a part of it, and so state no goal. */
const LABEL_HEADING = /^(?:(?:tasks?|agents)(?:\.md)?|task list|checklist|to[ -]?dos?|in progress|done|backlog)\W*$/i;
/** A line such as `**Constraints:**` counts as a heading below all real ones. */
const LABEL_LEVEL = 7;

const STATUSES: Readonly<Record<string, TaskStatus>> = {
  x: "done",
  "✓": "done",
  "✔": "done",
  "/": "in_progress",
  "~": "in_progress",
};

/** Inline markup is kept as typed, so only blocks are parsed. */
const markdown = new MarkdownIt({ html: true }).disable(["inline", "linkify", "replacements", "smartquotes"]);

function asMarkdown(typed: string): string {
  return typed
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(FRONT_MATTER, "")
    .replace(FOLD_TAGS, "")
    .replace(/^#+(?=goal|constraint|working rules)/gim, "$& ")
    .replace(ODD_BULLET, "$1- ")
    .replace(INDENTED_LIST, (_, heading: string, list: string) => heading + list.replace(/^(?:\t| {4})/gm, ""));
}

function withoutComments(text: string): string {
  const [first = "", ...rest] = text.split("<!--");
  const after = rest.map((part) => (part.includes("-->") ? part.slice(part.indexOf("-->") + 3) : `<!--${part}`));
  return [first, ...after].join("").replace(/\s+/g, " ").trim();
}

const wordsOf = (heading: string): string => heading.replace(/^[^\p{L}]+/u, "").replace(QUALIFIER, "");

function asTask(item: string): Task | undefined {
  const marker = MARKER.exec(item);
  const text = marker ? item.slice(marker[0].length) : "";
  if (!text || STRUCK.test(text)) return undefined;
  return { text, status: STATUSES[marker?.[1]?.toLowerCase() ?? ""] ?? "todo" };
}

/** Reads the goal, checklist and constraints of a plan file such as `task.md`. */
export function parsePlan(source: string): Plan {
  const tokens = markdown.parse(asMarkdown(source), {});
  const plan: Plan = { tasks: [], constraints: [] };
  const goal: string[] = [];
  let labelledGoal: string | undefined;
  let title: string | undefined;
  let section: Section | undefined;

  function enterHeading(heading: string, level: number): void {
    const words = wordsOf(heading);
    const stated = GOAL_HEADING.exec(words);
    if (section && (level <= section.level || section.topic === "goal" || LABEL_HEADING.test(words)))
      section = undefined;
    if (stated?.[1] && goal.length === 0) goal.push(stated[1]);
    else if (stated) section = goal.length === 0 ? { topic: "goal", level } : undefined;
    else if (CONSTRAINTS_HEADING.test(words)) section = { topic: "constraints", level };
    else if (!section && !LABEL_HEADING.test(words)) title ||= heading;
  }

  function enterParagraph(text: string): void {
    const words = wordsOf(text);
    if (section?.level === LABEL_LEVEL) section = undefined;
    if (/^(?:constraints?|working rules)[*_:：\s]*$/i.test(words))
      section = { topic: "constraints", level: LABEL_LEVEL };
    else if (section?.topic === "goal") goal.push(text);
    else labelledGoal ||= GOAL_HEADING.exec(words)?.[1];
  }

  for (const [index, token] of tokens.entries()) {
    const content = token.type === "inline" ? withoutComments(token.content.slice(0, 10_000)) : "";
    if (!content || STRUCK.test(content)) continue;
    const opener = tokens[index - 1];
    const isItem = tokens[index - 2]?.type === "list_item_open";
    if (opener?.type === "heading_open") enterHeading(content, Number(opener.tag.slice(1)));
    else if (opener?.level === 0) enterParagraph(content);
    else if (isItem && section?.topic === "constraints") plan.constraints.push(content.replace(MARKER, ""));
    else if (isItem && MARKER.test(content)) plan.tasks.push(...[asTask(content) ?? []].flat());
    else if (section?.topic === "goal") goal.push(content);
  }
  return { ...plan, goal: goal.join("\n") || labelledGoal || title };
}
