const MAX_LENGTH = 200;
const COMMENT = /^(?:\/\/+|#+|\{?\/\*+|\*|<!--|--|;+|\[|\()\s*/;
const ELLIPSIS = /^(?:\.{3}|…)(?:\s|$)|(?:\.{3}|…)\W*$/;
const STANDS_FOR_TEXT = /\b(?:rest|remaining|remainder|existing|previous|original|other|unchanged|omitted|same)\b/i;
const SAYS_UNCHANGED =
  /^\W*(?:(?:the |keep )?(?:rest|remainder|remaining|existing|everything else|other)\b(?: \w+){0,4} (?:unchanged|the same|as before|as is|omitted|(?:goes )?here)|(?:the )?rest of (?:the )?(?:code|file|function|class)|unchanged(?: code)?|same as before)\W*$/i;

function isPlaceholder(line: string): boolean {
  if (line.length > MAX_LENGTH) return false;
  const words = line.replace(COMMENT, "");
  const setApart = words !== line || /^(?:\.{3}|…) /.test(line);
  // Bare, `...rest` is a spread and `unchanged,` is a name.
  if (!setApart) return /^rest\b.* unchanged\W*$/i.test(line);
  return (
    SAYS_UNCHANGED.test(words) || (ELLIPSIS.test(words) && STANDS_FOR_TEXT.test(words) && !/\.{3}\w+[\])]/.test(words))
  );
}

/** A new line that stands in for text that the worker left out, such as `// ... rest unchanged`. */
export function findPlaceholder(oldText: string, newLines: readonly string[]): string | undefined {
  return newLines.map((line) => line.trim()).find((line) => isPlaceholder(line) && !oldText.includes(line));
}
