// jsonc-parser's own `modify` moves or drops the comments beside a property, and edits the first of two equal keys
// where a reader takes the last. So it only locates here, and the edits are ours.
import { PitheadError } from "@pithead/workspace-fs";
import { createScanner, type Node, parseTree, visit } from "jsonc-parser";

/** Each copy of a key costs a parse of the whole file. */
const MAX_COPIES = 20;

interface Layout {
  eol: string;
  /** One step of indentation. */
  step: string;
}

const end = (node: Node): number => node.offset + node.length;
const splice = (text: string, from: number, to: number, insert: string = ""): string =>
  text.slice(0, from) + insert + text.slice(to);
const lineStart = (text: string, offset: number): number => text.slice(0, offset).lastIndexOf("\n") + 1;
const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset)))?.[0] ?? "";

/** The text must be an object that `parseConfigText` accepted. */
const parseRoot = (text: string): Node => parseTree(text, [], { allowTrailingComma: true }) as Node;

function findProperty(object: Node | undefined, name: string | undefined): Node | undefined {
  return object?.type === "object"
    ? object.children?.findLast(({ children }) => children?.[0]?.value === name)
    : undefined;
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(end(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

function render(path: readonly string[], value: unknown, indent: string, { eol, step }: Layout): string {
  const nested = path.reduceRight((inner, name) => ({ [name]: inner }), value);
  return JSON.stringify(nested, null, step).replaceAll("\n", eol + indent);
}

function appendProperty(
  text: string,
  object: Node,
  [name, ...rest]: readonly string[],
  value: unknown,
  layout: Layout,
): string {
  const close = end(object) - 1;
  const last = object.children?.at(-1);
  const trailingComma = last && commaAfter(text, last) !== undefined ? "," : "";
  const at = text.slice(0, close).trimEnd().length;
  const outerIndent = indentAt(text, object.offset);
  const onFirstLine = (offset: number): boolean => lineStart(text, offset) <= object.offset;
  const inline = last !== undefined && onFirstLine(close);
  const indent = last && !onFirstLine(last.offset) ? indentAt(text, last.offset) : outerIndent + layout.step;
  const property = `${JSON.stringify(name)}: ${render(rest, value, indent, inline ? { ...layout, step: "" } : layout)}`;
  const closing = inline || lineStart(text, close) > at ? "" : layout.eol + outerIndent;
  const added = splice(text, at, at, (inline ? " " : layout.eol + indent) + property + trailingComma + closing);
  return last && !trailingComma ? splice(added, end(last), end(last), ",") : added;
}

/** Sets one value, in the file's own line endings and indentation, and leaves every other byte as it is. */
export function setProperty(text: string, path: readonly string[], value: unknown): string {
  const layout = { eol: text.includes("\r\n") ? "\r\n" : "\n", step: /\n([ \t]+)(?:"|\/\/)/.exec(text)?.[1] ?? "  " };
  let node = parseRoot(text);
  let rest = path;
  while (rest.length > 0 && node.type === "object") {
    const inner = findProperty(node, rest[0])?.children?.[1];
    if (!inner) return appendProperty(text, node, rest, value, layout);
    [node, rest] = [inner, rest.slice(1)];
  }
  return splice(text, node.offset, end(node), render(rest, value, indentAt(text, node.offset), layout));
}

function commentsInside(text: string, node: Node): string {
  const source = `{${text.slice(node.offset, end(node))}}`;
  const lineBreak = (text.includes("\r\n") ? "\r\n" : "\n") + indentAt(text, node.offset);
  let comments = "";
  visit(source, {
    onComment(offset, length): void {
      comments += source.slice(offset, offset + length) + lineBreak;
    },
  });
  return comments;
}

function cutProperty(text: string, property: Node): string {
  const siblings = property.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(property) - 1];
  const ownComma = commaAfter(text, property);
  let result = ownComma === undefined ? text : splice(text, ownComma, ownComma + 1);
  const start = lineStart(result, property.offset);
  const [space = ""] = /^[ \t]*(?:\r?\n)?/.exec(result.slice(end(property))) ?? [];
  const comments = commentsInside(text, property);
  const aloneOnLine = !comments && space.endsWith("\n") && result.slice(start, property.offset).trim() === "";
  if (aloneOnLine) result = splice(result, start, end(property) + space.length);
  else result = splice(result, property.offset, end(property) + (space.endsWith("\n") ? 0 : space.length), comments);
  const danglingComma = ownComma === undefined && previous ? commaAfter(text, previous) : undefined;
  return danglingComma === undefined ? result : splice(result, danglingComma, danglingComma + 1);
}

function locate(text: string, path: readonly string[]): Node | undefined {
  return path.reduce<Node | undefined>((node, name) => findProperty(node, name)?.children?.[1], parseRoot(text));
}

/** Removes a key, each time it occurs, and keeps every comment. Its group stays, even if empty. */
export function removeProperty(text: string, path: readonly string[]): string {
  let result = text;
  for (let copies = 0; copies <= MAX_COPIES; copies++) {
    const property = locate(result, path)?.parent;
    if (!property) return result;
    result = cutProperty(result, property);
  }
  const cause = `The file repeats ${path.join(".")} more than ${MAX_COPIES} times.`;
  throw new PitheadError("CONFIG_REPEATS", `${cause} Nothing was written. Remove the key by hand.`);
}
