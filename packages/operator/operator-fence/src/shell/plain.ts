import type { ParsedScript } from "unbash";

/** An operator, a redirection, or a word with no expansion in it but `*` and `?`. */
const TOKEN =
  /[ \t]*(?:(&&|\|\||[|;\n]|$)|(\d?(?:>>|>&(?=\d(?:[\s;|]|$))|>|<))(?![>&|<(])|((?:[\w./:=,@%+*?^-]|'[^']*'|"[^"$`\\]*")+)(?=[ \t\n;|&]|$))/y;
const PIECE = /'([^']*)'|"([^"]*)"|[*?]|[^'"*?]+/g;
/** In a command's place, these start something else than a command. */
const NOT_A_PROGRAM =
  /^(?:if|then|elif|else|fi|for|select|while|until|do|done|case|esac|in|function|time|coproc|export|declare|typeset|local|readonly|alias|let)$|=/;
const MAX_LENGTH = 4000;

function wordOf(text: string): object {
  const parts = [...text.matchAll(PIECE)].map(([piece, single, double]) => {
    const isGlob = piece === "*" || piece === "?";
    const kind = piece === "*" ? "star" : "question";
    return isGlob
      ? { type: "Glob", kind, text: piece, value: piece }
      : { type: "Literal", value: single ?? double ?? piece };
  });
  return { type: "Word", text, value: parts.map(({ value }) => value).join(""), parts };
}

/**
 * Reads the commonest command lines: plain words, joined by pipes, `&&`, `||` and `;`. For any other it gives
 * `undefined`. Loading the whole Bash parser is most of a hook's time, and most calls can do without it.
 * The tree has only the fields that the fence reads.
 */
export function parsePlain(source: string): ParsedScript | undefined {
  if (source.length > MAX_LENGTH) return undefined;
  const statements: object[] = [];
  let [pipelines, operators, commands, words, redirects]: [object[], string[], object[], object[], object[]] = [
    [],
    [],
    [],
    [],
    [],
  ];
  let redirection: string | undefined;
  for (let at = 0; ; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const [token, operator, arrow, word] = TOKEN.exec(source) ?? [];
    if (token === undefined || (redirection && word === undefined)) return undefined;
    if (word !== undefined && !redirection && words.length === 0 && NOT_A_PROGRAM.test(word)) return undefined;
    if (word !== undefined && redirection)
      redirects.push({ type: "Redirect", operator: redirection, target: wordOf(word) });
    else if (word !== undefined) words.push(wordOf(word));
    redirection = arrow?.replace(/^\d/, "");
    if (operator === undefined) continue;

    const [name, ...args] = words;
    if (!name) return undefined;
    commands.push({ type: "Command", name, args, prefix: [], redirects });
    [words, redirects] = [[], []];
    if (operator === "|") continue;
    pipelines.push({ type: "Pipeline", commands });
    commands = [];
    if (operator === "&&" || operator === "||") {
      operators.push(operator);
      continue;
    }
    statements.push({ type: "Statement", command: { type: "AndOr", commands: pipelines, operators } });
    [pipelines, operators] = [[], []];
    if (/^[ \t\n]*$/.test(source.slice(TOKEN.lastIndex)))
      return { type: "Script", commands: statements } as unknown as ParsedScript;
  }
}
