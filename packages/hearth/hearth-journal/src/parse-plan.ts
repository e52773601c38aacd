import MarkdownIt from "markdown-it";
import type { Task, TaskStatus } from "./record-schema.js";

export interface Plan {
  goal?: string;
  tasks: Task[];
  constraints: string[];
  /** A numbered list, in a file with no tick boxes. */
  steps?: string[];
}

interface Section {
  topic: "goal" | "constraints" | "legend";
  level: number;
  /** Goes before each of its items. */
  prefix?: string;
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
const QUALIFIER =
  /^(?:project|main|overall|current|key|hard|general|important|technical|critical|core|ground|golden|working|coding|code|design|global|strict) /i;
const GOAL_HEADING = /^goals?[*_\s]*(?:$|[:：—–-][*_\s]*(.*))/i;
const RULE_WORDS =
  "constraints?|rules?|restrictions|guardrails|boundaries|invariants|non-negotiables?|principles|guidelines|conventions|[约約]束(?:条件|條件)?|制約(?:事項|条件)?|限制|[规規][则則]|注意事[项項]|ルール";
/** The items under these say nothing without their heading. */
const NEGATIVE_WORDS =
  "non-goals?|out of scope|not in scope|do not|don['’]?ts?|never|avoid|what not to do|禁止(?:事[项項])?";
const CONSTRAINTS_HEADING = new RegExp(
  `^(?:${RULE_WORDS}|(${NEGATIVE_WORDS}))[*_\\s]*(?:$|[:：(&/—–-]|(?:and|for)\\b)`,
  "i",
);
const CONSTRAINTS_LABEL = new RegExp(`^(?:${RULE_WORDS}|(${NEGATIVE_WORDS}))[*_:：\\s]*$`, "i");
const LABELLED_RULE = new RegExp(`^(?:${RULE_WORDS}|important|warning|caution|critical)[*_\\s]*[:：][*_\\s]*(.+)`, "i");
const COMMANDED_RULE = /^(?:you |we )?(?:never|always|do not|don['’]t|must)\b[*_\s]+\S/i;
const LEGEND_LABEL = /^(?:(?:status |task )?(?:legend|key|markers?)|[状狀][态態][说說]明|[图圖]例|凡例)[*_:：\s]*$/i;
const STATUS_WORD =
  /^[=:—–-]?\s*(?:done|completed?|to ?do|open|pending|not started|in progress|blocked|skipped|未(?:完成|开始|開始)|已完成|[进進]行中)\W*$/i;
/** Headings that name the file or a part of it, and so state no goal. */
const LABEL_HEADING =
  /^(?:(?:tasks?|agents)(?:\.md)?|task list|checklist|to[ -]?dos?|in progress|done|backlog|steps|plan|notes|overview)\W*$/i;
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
    .replace(/^#+(?=goal|constraint|rules|working rules)/gim, "$& ")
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

const firstSentence = (text: string): string => /^.*?(?:[.!?](?= )|[。！？])/.exec(text)?.[0] ?? text;

/** A rule that stands by itself, outside any section of rules. */
function asRule(text: string): string | undefined {
  const words = text.replace(/^\[![A-Z]+\]/, "").replace(/^[^\p{L}]+/u, "");
  return LABELLED_RULE.exec(words.replace(QUALIFIER, ""))?.[1] ?? (COMMANDED_RULE.test(words) ? text : undefined);
}

/** Lines that only explain the markers, with no label above them. */
function withoutLegend(tasks: readonly Task[]): Task[] {
  const isStatus = (at: number): boolean => STATUS_WORD.test(tasks[at]?.text ?? "");
  return tasks.filter((_, at) => !isStatus(at) || !(isStatus(at - 1) || isStatus(at + 1)));
}

/** Reads the goal, checklist and constraints of a plan file such as `task.md`. */
export function parsePlan(source: string): Plan {
  const tokens = markdown.parse(asMarkdown(source), {});
  const [tasks, constraints, steps, goal]: [Task[], string[], string[], string[]] = [[], [], [], []];
  const legendMarkers = new Set<string>();
  const goals: { labelled?: string; title?: string; opening?: string } = {};
  let section: Section | undefined;

  function enterRules(match: RegExpExecArray, level: number): void {
    section = { topic: "constraints", level, prefix: match[1] && `${match[1]}: ` };
  }

  function enterHeading(heading: string, level: number): void {
    const words = wordsOf(heading);
    const [stated, rules] = [GOAL_HEADING.exec(words), CONSTRAINTS_HEADING.exec(words)];
    if (section && (level <= section.level || section.topic !== "constraints" || LABEL_HEADING.test(words)))
      section = undefined;
    if (MARKER.test(heading)) tasks.push(...[asTask(heading) ?? []].flat());
    else if (stated?.[1] && goal.length === 0) goal.push(stated[1]);
    else if (stated) section = goal.length === 0 ? { topic: "goal", level } : undefined;
    else if (rules) enterRules(rules, level);
    else if (LEGEND_LABEL.test(words)) section = { topic: "legend", level };
    else if (!section && !LABEL_HEADING.test(words)) goals.title ||= heading;
  }

  function enterParagraph(text: string): void {
    const words = wordsOf(text);
    if (section?.level === LABEL_LEVEL) section = undefined;
    const [rules, rule] = [CONSTRAINTS_LABEL.exec(words), asRule(text)];
    if (rules) enterRules(rules, LABEL_LEVEL);
    else if (LEGEND_LABEL.test(words)) section = { topic: "legend", level: LABEL_LEVEL };
    else if (rule) constraints.push(rule);
    else if (section?.topic === "goal") goal.push(text);
    else if (section?.topic === "constraints" && !/[:：][*_]*$|^\|/.test(text))
      constraints.push((section.prefix ?? "") + text);
    else goals.labelled ||= GOAL_HEADING.exec(words)?.[1];
    if (!section && !rule && !/[:：][*_]*$/.test(text)) goals.opening ??= firstSentence(text);
  }

  function enterItem(text: string, isTopStep: boolean): void {
    const marker = MARKER.exec(text)?.[1];
    const rule = marker === undefined ? asRule(text) : undefined;
    // A legend names each marker once, so a repeat is the first task.
    if (section?.topic === "legend" && marker !== undefined && !legendMarkers.has(marker)) legendMarkers.add(marker);
    else if (section?.topic === "constraints") constraints.push((section.prefix ?? "") + text.replace(MARKER, ""));
    else if (marker !== undefined) tasks.push(...[asTask(text) ?? []].flat());
    else if (section?.topic === "goal") goal.push(text);
    else if (rule) constraints.push(rule);
    else if (isTopStep) steps.push(text);
  }

  for (const [index, token] of tokens.entries()) {
    const content = token.type === "inline" ? withoutComments(token.content.slice(0, 10_000)) : "";
    if (!content || STRUCK.test(content)) continue;
    const [container, opener] = [tokens[index - 2], tokens[index - 1]];
    if (opener?.type === "heading_open") enterHeading(content, Number(opener.tag.slice(1)));
    else if (container?.type === "list_item_open") enterItem(content, container.level === 1 && container.info !== "");
    else if (opener?.level === 0 || asRule(content)) enterParagraph(content);
    else if (section?.topic === "goal") goal.push(content);
  }
  return {
    goal: goal.join("\n") || goals.labelled || goals.title || goals.opening,
    tasks: withoutLegend(tasks),
    constraints,
    steps: tasks.length === 0 && steps.length > 0 ? steps : undefined,
  };
}
