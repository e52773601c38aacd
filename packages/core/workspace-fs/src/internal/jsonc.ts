// jsonc-parser's own `modify` moves or drops the comments beside a property, and edits the first of two equal keys
// where a reader takes the last. So it only locates here, and the edits are ours.
import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";

export type JsonPath = readonly (string | number)[];

/** A space keeps the offsets of the text that has the byte order mark. */
const withoutBom = (text: string): string => text.replace(/^\uFEFF/, " ");

/** JSON with comments and trailing commas. `undefined` for a text with no value. Throws a message with the line. */
export function parseJsonText(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(withoutBom(text), errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return root;
  const line = text.slice(0, first.offset).split("\n").length;
  const cause = printParseErrorCode(first.error).replace(/(?<=.)[A-Z]/g, " $&");
  throw new Error(`malformed JSON on line ${line}: ${cause.toLowerCase()}`);
}

export function nodeAt(root: Node | undefined, path: JsonPath): Node | undefined {
  return path.reduce<Node | undefined>((node, key) => {
    if (typeof key === "number") return node?.type === "array" ? node.children?.[key] : undefined;
    // Of two equal keys, hosts read the last.
    const properties = node?.type === "object" ? node.children : undefined;
    return properties?.findLast((property) => property.children?.[0]?.value === key)?.children?.[1];
  }, root);
}

const endOf = (node: Node): number => node.offset + node.length;

export const textOf = (text: string, node: Node): string => text.slice(node.offset, endOf(node));

export const replaceNode = (text: string, node: Node, replacement: string): string =>
  text.slice(0, node.offset) + replacement + text.slice(endOf(node));

export const lineEnding = (text: string): string => /\r?\n/.exec(text)?.[0] ?? "\n";

const lineStart = (text: string, offset: number): number => text.lastIndexOf("\n", offset - 1) + 1;
export const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? "";

function indentUnit(text: string, node: Node): string {
  if (node.parent) return indentUnit(text, node.parent);
  const first = node.children?.[0];
  return (first && indentAt(text, first.offset).slice(indentAt(text, node.offset).length)) || "  ";
}

function render(text: string, beside: Node, value: unknown, indent: string): string {
  return JSON.stringify(value, null, "\t").replace(
    /\n(\t*)/g,
    (_, tabs: string) => lineEnding(text) + indent + indentUnit(text, beside).repeat(tabs.length),
  );
}

export const replaceValue = (text: string, node: Node, value: unknown): string =>
  replaceNode(text, node, render(text, node, value, indentAt(text, node.offset)));

/** The offset of the comma that follows a member, past any comments. */
function commaAfter(text: string, member: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(member));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

/** Where the white space that ends at `offset` begins. */
function gapStart(text: string, offset: number): number {
  let start = offset;
  while (/[ \t\r\n]/.test(text[start - 1] ?? "")) start--;
  return start;
}

/**
 * Adds a last member to an object (with `key`) or a list, in the file's own layout. It only inserts, so that
 * {@link removeMember} gives the same bytes back.
 */
export function appendMember(text: string, container: Node, value: unknown, key?: string): string {
  const label = key === undefined ? "" : `${JSON.stringify(key)}: `;
  const last = container.children?.at(-1);
  const close = endOf(container) - 1;
  const contentEnd = gapStart(text, close);
  const lineBreak = text.slice(contentEnd, close).search(/\r?\n/);
  const at = lineBreak < 0 ? contentEnd : contentEnd + lineBreak;
  const outer = indentAt(text, container.offset);
  const ownLine = last && lineStart(text, last.offset) > container.offset;
  const indent = ownLine ? indentAt(text, last.offset) : outer + indentUnit(text, container);
  const onNewLine = lineEnding(text) + indent + label + render(text, container, value, indent);
  if (!last) return text.slice(0, at) + onNewLine + (lineBreak < 0 ? lineEnding(text) + outer : "") + text.slice(at);

  const member = lineBreak < 0 ? ` ${label}${JSON.stringify(value)}` : onNewLine;
  if (commaAfter(text, last) !== undefined) return `${text.slice(0, at)}${member},${text.slice(at)}`;
  return `${text.slice(0, endOf(last))},${text.slice(endOf(last), at)}${member}${text.slice(at)}`;
}

/** Removes a list's item, or the property that has this value, with its comma and its line. Comments around it stay. */
export function removeMember(text: string, value: Node): string {
  const member = value.parent?.type === "property" ? value.parent : value;
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const ownComma = commaAfter(text, member);
  const comma = ownComma ?? (previous && commaAfter(text, previous));
  const gap = gapStart(text, member.offset);
  const lineBreak = text.slice(gap, member.offset).search(/\r?\n[ \t]*$/);
  // Joining what follows to the line above could put it inside a comment.
  const endsLine = /^[ \t]*,?[ \t]*\r?\n/.test(text.slice(endOf(member)));
  let start = gap;
  if (lineBreak >= 0) start = endsLine ? gap + lineBreak : member.offset;
  // Where the gap before it stays, or there is none, the one after its comma goes.
  const afterComma =
    ownComma !== undefined && start === member.offset ? /^[ \t]*/.exec(text.slice(ownComma + 1))?.[0] : "";
  const commaCut = comma === undefined ? [] : [{ start: comma, end: comma + 1 + (afterComma ?? "").length }];
  const cuts = [{ start, end: endOf(member) }, ...commaCut];
  return cuts
    .sort((a, b) => b.start - a.start)
    .reduce((current, cut) => current.slice(0, cut.start) + current.slice(cut.end), text);
}
