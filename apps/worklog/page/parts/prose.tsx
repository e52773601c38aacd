import { Lexer, type MarkedToken, type Token } from "marked";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";

/** Past these, parsing could stall the page, so the text is shown as it is. */
const MAX_PARSED = 20_000;
const MAX_MARKS = 1500;

function show(tokens: readonly Token[] = []): ComponentChildren {
  return tokens.map((token) => showToken(token as MarkedToken));
}

/** Only emphasis, code, lists and quotes take shape. HTML, links and images stay the text that they were typed as. */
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
    // In a ticket, __init__ and _private_ are names.
    case "strong":
      return token.raw.startsWith("_") ? token.raw : <strong>{show(token.tokens)}</strong>;
    case "em":
      return token.raw.startsWith("_") ? token.raw : <em>{show(token.tokens)}</em>;
    case "list": {
      const items = token.items.map((item, index) => <li key={index}>{show(item.tokens)}</li>);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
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
  const marks = text.length > MAX_PARSED ? Infinity : (text.match(/[*_[>]|^\s*[-+]|[-+] (?=[-+] )/gm)?.length ?? 0);
  return marks > MAX_MARKS ? <p>{text}</p> : show(new Lexer().lex(text));
}

export function Prose({ text }: { text: string }): VNode {
  return <div class="prose">{useMemo(() => parse(text), [text])}</div>;
}

/** A message of the program's, in which only `code` has a meaning. */
export function Line({ text }: { text: string }): VNode {
  return <>{text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}
