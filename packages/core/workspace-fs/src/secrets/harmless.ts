const NO_VALUE =
  /^(?:undefined|null|none|nil|nan|true|false|empty|missing|required|optional|invalid|expired|string|password|token|secret|[.*x…]+)$/i;
/** A variable, a template's slot or a route's parameter. */
const STANDS_FOR_ONE =
  /^(?:\$[A-Z_]+$|\$[{(]|%s$|%[A-Z_]+%$|<[\w .-]*>?$|\{\{|\{\w+\}$|:[a-z_]+$|\[object\b|(?:process\.env|import\.meta\.env|os\.environ)\b)/;
const MAX_LABEL_LENGTH = 200;

/** A label or a message: a capital, then words. A passphrase is rarely typed so. */
function readsAsProse(value: string): boolean {
  // Not at the top of the file, where every hook would pay for Unicode's tables.
  const sentence = /^\p{Lu}[\p{Ll}'’]*[,.!:]?(?: (?:[\p{L}'’-]+|\d{1,3})[,.!?:…]{0,3})+$/u;
  const speaksOfOne = /^(?=.* )(?:[\p{L}'’-]+ ){0,12}(?:password|passphrase|token|secret|key)\b[\p{L} ,.!?'’-]*$/iu;
  return sentence.test(value) || speaksOfOne.test(value);
}

/** Whether a value under a telling name, such as `token`, is plainly no secret. It is often the very bug. */
export function isHarmless(value: string): boolean {
  if (value.length > MAX_LABEL_LENGTH) return false;
  // Prose goes on after it.
  const word = value.replace(/(?<=\w)[.)\]}>:!?]+$/, "");
  if (NO_VALUE.test(word) || STANDS_FOR_ONE.test(value) || STANDS_FOR_ONE.test(word)) return true;
  return value.includes(" ") && readsAsProse(value);
}

/** Words, as in `products_by_category` or `user:42:cart`. Most names that end in `_KEY` are of a cache or a column. */
export function isMadeOfWords(value: string): boolean {
  const parts = value.split(/[_:./-]|(?<=[a-z])(?=[A-Z][a-z])/);
  // Random letters fall apart into ones and twos.
  return (
    parts.length > 1 &&
    value.length / parts.length >= 4 &&
    parts.every((part) => /^(?:[A-Z]?[a-z]{0,15}|[A-Z]{1,15}|v?\d{1,4})$/.test(part))
  );
}
