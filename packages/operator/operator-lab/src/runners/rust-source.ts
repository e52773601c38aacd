/** Comments and literals are tokens of their own, so that a brace inside one counts for nothing. */
const TOKEN =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\bb?r(#*)"[\s\S]*?(?:"\1|$)|"(?:\\[\s\S]|[^"\\])*"?|'(?:\\.[^']{0,9}|[^'\\])'|#!?\[|[{}[\]();]/gu;
const TEST_ATTRIBUTE = /^#\[(?:cfg\((?:all\()?test\b|(?:\w+::)*test\b)/;

/** Parts a Rust file into its top-level items that only tests compile, and the rest. */
export function partRust(source: string): { code: string; tests: string } {
  const parts = { code: "", tests: "" };
  let [start, depth] = [0, 0];
  let [isTest, isInnerAttribute] = [false, false];
  for (const { 0: token, index } of source.matchAll(TOKEN)) {
    if (depth === 0 && token === "#[") isTest ||= TEST_ATTRIBUTE.test(source.slice(index, index + 60));
    if (depth === 0) isInnerAttribute = token === "#![";
    if (/^(?:#!?\[|[{[(])$/.test(token)) depth++;
    else if (/^[}\])]$/.test(token)) depth--;
    const isBlockEnd = token === "}" && !/^\s*;/.test(source.slice(index + 1, index + 20));
    const endsItem = isBlockEnd || token === ";" || isInnerAttribute || token.startsWith("//!");
    if (depth !== 0 || !endsItem) continue;
    parts[isTest ? "tests" : "code"] += source.slice(start, index + token.length);
    [start, isTest] = [index + token.length, false];
  }
  return {
    code: `${parts.code}${source.slice(start)}`.replace(/\s*$/, "\n"),
    tests: parts.tests && `${parts.tests}\n`,
  };
}
