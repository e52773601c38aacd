import { PitheadError } from "@pithead/workspace-fs";
import {
  appendMember,
  indentAt,
  lineEnding,
  nodeAt,
  parseJsonText,
  removeMember,
  replaceValue,
  textOf,
} from "@pithead/workspace-fs/internal/jsonc";
import { type Node, visit } from "jsonc-parser";

/** Each copy of a key costs a parse of the whole file. */
const MAX_COPIES = 20;

const nest = (path: readonly string[], value: unknown): unknown =>
  path.reduceRight((inner, name) => ({ [name]: inner }), value);

/** Sets one value, and leaves every other byte as it is. The text must be an object that `parseConfigText` accepted. */
export function setProperty(text: string, path: readonly string[], value: unknown): string {
  let node = parseJsonText(text) as Node;
  for (const [depth, name] of path.entries()) {
    if (node.type !== "object") return replaceValue(text, node, nest(path.slice(depth), value));
    const inner = nodeAt(node, [name]);
    if (!inner) return appendMember(text, node, nest(path.slice(depth + 1), value), name);
    node = inner;
  }
  return replaceValue(text, node, value);
}

/** Puts the comments inside a property before it, so that they outlast it. */
function liftComments(text: string, property: Node): string {
  const source = `{${textOf(text, property)}}`;
  const lineBreak = lineEnding(text) + indentAt(text, property.offset);
  let comments = "";
  visit(source, {
    onComment(offset, length): void {
      comments += source.slice(offset, offset + length) + lineBreak;
    },
  });
  return text.slice(0, property.offset) + comments + text.slice(property.offset);
}

/** Removes a key, each time it occurs, and keeps every comment. Its group stays, even if empty. */
export function removeProperty(text: string, path: readonly string[]): string {
  const locate = (current: string): Node | undefined => nodeAt(parseJsonText(current), path);
  let result = text;
  for (let copies = 0; copies <= MAX_COPIES; copies++) {
    const property = locate(result)?.parent;
    if (!property) return result;
    const lifted = liftComments(result, property);
    result = removeMember(lifted, locate(lifted) as Node);
  }
  const cause = `The file repeats ${path.join(".")} more than ${MAX_COPIES} times.`;
  throw new PitheadError("CONFIG_REPEATS", `${cause} Nothing was written. Remove the key by hand.`);
}
