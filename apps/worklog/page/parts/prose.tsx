import { Lexer, type MarkedToken, type Token } from "marked";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";

/** Past these, parsing could stall the page, so the text is shown as it is. */
const MAX_PARSED = 20_000;
const MAX_MARKS = 600;
const DEEPLY_NESTED = /^(?:[ \t>]|[-+*][ \t]|\d+[.)][ \t]){40}/m;

function show(tokens: readonly Token[] = []): ComponentChildren {
  return tokens.map((token) => showToken(token as MarkedToken));
}

/** Only bold, code, lists and quotes take shape. HTML, links and images stay the text that they were typed as. */
function showToken(token: MarkedToken): ComponentChildren {
  switch (token.type) {
    case "space":
      return null;
    case "paragraph":
      return <p>{show(token.tokens)}</p>;
    case "heading":
      return <p class="prose-heading">{show(token.tokens)}</p>;
    case "blockquote":
      return <blockquote>{show(token.tokens)}</blockquote>;
    case "code":
      return <pre>{token.text}</pre>;
    case "table":
      return <pre>{token.raw.trimEnd()}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    // Not __init__, and not the stars of a glob.
    case "strong":
      return /^\*\*[\p{L}\p{N}`]/u.test(token.raw) ? <strong>{show(token.tokens)}</strong> : token.raw;
    case "list": {
      const items = token.items.map((item, index) => (
        // Markdown would count on from the first number, and "answer 5" would mean another line.
        <li key={index} value={token.ordered ? Number.parseInt(item.raw, 10) : undefined}>
          {show(item.tokens)}
        </li>
      ));
      return token.ordered ? <ol>{items}</ol> : <ul>{items}</ul>;
    }
    case "text":
      return token.tokens ? show(token.tokens) : token.raw;
    case "html":
    case "def":
    case "hr":
      return "block" in token && !token.block ? token.raw : <p>{token.raw.trimEnd()}</p>;
    default:
      return token.raw;
  }
}

function parse(text: string): ComponentChildren {
  const isHard = text.length > MAX_PARSED || text.split(/[*_[~<]/).length > MAX_MARKS || DEEPLY_NESTED.test(text);
  return isHard ? <p>{text}</p> : show(new Lexer().lex(text));
}

export function Prose({ text }: { text: string }): VNode {
  return <div class="prose">{useMemo(() => parse(text), [text])}</div>;
}

/** For a row, which has one line: without the marks of bold, code, headings and lists. */
export function withoutMarks(markdown: string): string {
  return markdown.replace(/^[ \t]{0,8}(?:#{1,6}|[-*+>])[ \t]|`+|\*\*(?=\p{L})|(?<=[\p{L}.:?!])\*\*/gmu, "");
}

/** A message of the program's, in which only `code` has a meaning. */
export function Line({ text }: { text: string }): VNode {
  return <>{text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}
