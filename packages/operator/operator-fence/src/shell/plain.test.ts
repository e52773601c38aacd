import { parse } from "unbash";
import { expect, test } from "vitest";
import { parsePlain } from "./plain.js";

const WORDS = `ls git -n src/a.js "a b" 'c $d' "" a=b *.js b?'*' x"y"z 2 10 - @a %1 if time export "if"`.match(
  /(?:"[^"]*"|'[^']*'|\S)+/g,
);
const JOINTS = [" ", " ", " ", " ", "\t", "", " && ", "||", " | ", ";", "\n", " > ", " >>", " 2>&1", " 2> ", " <"];
const ODD = [..."&$`\\(){}[]#~!'\"\r", ">&", "<<", ";;", "|&", "&>", ">|", "<>"];

const wordOf = ({ value, parts = [] }) => [value, parts.filter(({ type }) => type === "Glob").map(({ kind }) => kind)];

/** What the fence reads of a tree. A list of one is the same as its element. */
function outline(node) {
  if (node.type === "Statement") return node.background ? "background" : outline(node.command);
  if (node.type === "Command") {
    const redirects = node.redirects.map(({ operator, target }) => [operator, target && wordOf(target)]);
    const assignments = node.prefix.filter(({ type }) => type === "Assignment").length;
    return {
      words: [node.name, ...node.args].map((word) => word?.type === "Word" && wordOf(word)),
      redirects,
      assignments,
    };
  }
  const inner = node.commands?.map(outline) ?? [];
  if (inner.length === 1 && !node.errors?.length) return inner[0];
  return { type: node.type, inner, errors: node.errors?.[0], operators: node.type === "AndOr" && node.operators };
}

test("whatever the plain reader accepts, it reads as the Bash parser does", () => {
  let seed = 7;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const pick = (list) => list[below(list.length)];
  let accepted = 0;
  for (let round = 0; round < 10_000; round++) {
    const pieces = Array.from({ length: 1 + below(6) }, () => pick(WORDS) + pick(below(12) === 0 ? ODD : JOINTS));
    const source = pieces.join("") + pick(["", "end"]);
    const plain = parsePlain(source);
    if (!plain) continue;
    accepted++;
    expect(outline(plain), source).toEqual(outline(parse(source)));
  }
  expect(accepted).toBeGreaterThan(2000);
});
