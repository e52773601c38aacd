const KEYWORD = /\b((?:clos(?:e[sd]?)|fix(?:e[sd])?|resolve[sd]?|reopen(?:s|ed)?)\b:?\s{0,20})/;
const REFERENCE = /([([]?(?:(?:[\w.-]{1,100}\/[\w.-]{1,100})?[#!]|GH-|https?:\/\/\S{1,300}\/(?:issues|pulls?)\/)\d+)/;
const CLOSING = new RegExp(KEYWORD.source + REFERENCE.source, "gi");

/**
 * A forge obeys "Fixes #12" in a commit's message. With a word between the two it only links. References that
 * `allowed` holds are left as they are.
 */
export function withoutClosingWords(text: string, allowed: string = ""): string {
  return text.replace(CLOSING, (whole, keyword: string, reference: string) =>
    allowed.split(/[\s,;]|\.(?!\S)/).includes(reference) ? whole : `${keyword.trimEnd()} issue ${reference}`,
  );
}
