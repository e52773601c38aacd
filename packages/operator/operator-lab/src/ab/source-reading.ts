import { posix } from "node:path";

const READS_FILE =
  /\b(?:read_?(?:file|text|bytes|string|to_string|all\w+)\w*|open|include_(?:str|bytes)!)\s*\(|\b(?:grep|cat) |go:embed/i;
const IMPORTS_IT = /\b(?:require|import|from|(?:do|un)?[mM]ock|(?:import|require)Actual)\s*\(?\s*["'`][^"'`?]*["'`]/g;
/** The text of a function, with no file named. */
const READS_FUNCTION = /\bgetsource(?:lines)?\(|\.__code__\b|\bFunction\.prototype\.toString\b|\?raw["']/;
const AS_STRING = /(?<![\w$.])([\w$]+)\.toString\(\)|\bString\(([\w$]+)\)/g;

export interface ChangedSource {
  path: string;
  text: string;
}

/** Whether a test file reads changed code as text. It could then pass on a comment. */
export function readsAsText(test: string, sources: readonly ChangedSource[]): boolean {
  if (READS_FUNCTION.test(test)) return true;
  const printed = [...test.matchAll(AS_STRING)].map(([, one, other]) => one ?? other ?? "");
  const defines = (name: string): boolean =>
    sources.some(({ text }) =>
      [`function ${name}(`, `export const ${name} = (`, `exports.${name} =`].some((form) => text.includes(form)),
    );
  if (printed.some(defines)) return true;
  const withoutImports = test.replace(IMPORTS_IT, "").replace(/^[ \t]*(?:\/\/(?!go:)|#(?!\[)|\*).*/gm, "");
  const mentioned = new Set(withoutImports.match(/[\w.@-]+/g));
  return (
    READS_FILE.test(test) &&
    (sources.some(({ path }) => mentioned.has(posix.basename(path))) ||
      /\bopen\(\w+\.__file__|\(\w+\.__file__\)\.read/.test(test))
  );
}
