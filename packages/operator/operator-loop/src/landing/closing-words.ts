const KEYWORD = /\b((?:clos(?:e[sd]?)|fix(?:e[sd])?|resolve[sd]?|reopen(?:s|ed)?)\b:?\s{0,20})/;
const REFERENCE = /([([]?(?:(?:[\w.-]{1,100}\/[\w.-]{1,100})?[#!]|GH-|https?:\/\/\S{1,300}\/(?:issues|pulls?)\/)\d+)/;
const CLOSING = new RegExp(KEYWORD.source + REFERENCE.source, "gi");
/** Jira obeys "SHOP-12 #close". */
const SMART_COMMIT =
  /(?<=\b[A-Z]\w{1,30}-\d{1,9}\b.{0,200}\s)#(?=(?:[Cc]lose|[Rr]esolve|[Dd]one|[Rr]eopen|comment|time)\b)/g;

/**
 * A forge obeys "Fixes #12" in a commit's message. With a word between the two it only links. References that
 * `allowed` holds are left as they are.
 */
export function withoutClosingWords(text: string, allowed: string = ""): string {
  const plain = allowed.match(SMART_COMMIT) ? text : text.replace(SMART_COMMIT, "");
  return plain.replace(CLOSING, (whole, keyword: string, reference: string) =>
    allowed.split(/[\s,;]|\.(?!\S)/).includes(reference) ? whole : `${keyword.trimEnd()} issue ${reference}`,
  );
}
