import { oneLine } from "../text.js";
import { isHarmless, isMadeOfWords } from "./harmless.js";
import { maskPrefixedTokens } from "./tokens.js";

const MASK = "[masked]";

type Replacer = (whole: string, start: string, value: string) => string;

type Patterns = readonly (readonly [RegExp, Replacer])[];

let patterns: Patterns | undefined;

const quoteOf = (value: string): string => /^\\?["']/.exec(value)?.[0] ?? "";
const unquoted = (value: string): string => value.slice(quoteOf(value).length, value.length - quoteOf(value).length);

const maskWhole: Replacer = () => MASK;
const maskValue: Replacer = (whole, start, value) => (isHarmless(unquoted(value)) ? whole : `${start}${MASK}`);
const maskKey: Replacer = (whole, start, value) => (isMadeOfWords(value) ? whole : `${start}${MASK}`);

/** `password: string` and `token = readToken()` are code or prose. A bare value after `:` or ` = ` must look made up. */
const maskAssignment: Replacer = (whole, start, value) => {
  const quote = quoteOf(value);
  const looksMadeUp = value.length >= 6 && /\d/.test(value) && !/\(|(?:Array|String|Hash)\W?$/.test(value);
  return (quote || looksMadeUp) && !isHarmless(unquoted(value)) ? `${start}${quote}${MASK}${quote}` : whole;
};

/** Code spans also hold names and paths, such as `argon2` or `src/v2/hash.ts`. */
const maskInProse: Replacer = (whole, start, value) =>
  /[A-Z!@#]/.test(value) && !/\/|\.[a-z]{1,4}$/.test(value) ? maskAssignment(whole, start, value) : whole;

/** Made on first use, since a hook that records an edit masks nothing. */
function makePatterns(): Patterns {
  const SECRET_NAME =
    /(?:passw(?:or)?d|passphrase|_pass|_pwd|secret|token|credentials?|(?:api|access|secret|private)[_-]?key(?:_base)?)(?:\\?["'])?/
      .source;
  /** In double quotes, in single quotes, or in the escaped quotes of JSON inside a command line. */
  const QUOTED = /"(?!").*?(?<![^\\]\\)"|'[^'\n]+'|\\"[^"\n]+\\"/.source;
  const BARE = /(?!\\["']|=)[^\s"'`&;,]+/.source;
  /** "Add a --token flag" names the flag and gives it no value. */
  const PROSE_WORD = /(?:flag|option|argument|to|is|and|or|for|in|on|with|as|when|if)\b(?![^\s,.;:)])/.source;

  /** What comes right before a secret that has no shape or telling name of its own. */
  const LEAD_INS = [
    /\bcurl [^\n|;&]{0,200}?(?<= )(?:-u|--user) ?["']?[^\s:]{1,100}:/,
    /\b(?:mysql|mysqldump|mariadb) [^\n|;&]{0,200}?(?<= )-p/,
    /\b(?:sshpass |docker login [^\n|;&]{0,200}?(?<= ))-p ?/,
    /AccountKey=(?=[\w+/=-]{12})|\baws_secret_access_key (?=[\w+/]{20})|hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\//,
    // The link to the operator's work log.
    /:\d{1,5}\/(?:api\/events)?\?key=(?=[\w-]{32}(?![\w-]))/,
    /[Pp]assword is (?=[^\s\d]{0,40}\d)(?=\S{6})/,
  ]
    .map(({ source }) => source)
    .join("|");

  // Every repeat is bounded or follows a fixed prefix, so time stays linear in the text.
  return [
    [/-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{0,50}-----|$)/g, maskWhole],
    [/\b(?:sk-[\w-]{20,}|[sr]k_(?:live|test)_\w{16,}|whsec_\w{20,}|gh[pousr]_\w{20,}|github_pat_\w{20,})/g, maskWhole],
    [/\b(?:glpat-[\w-]{20,}|xox[a-z]-[\w-]{10,}|npm_[A-Za-z\d]{30,}|hf_[A-Za-z\d]{30,}|pypi-[\w-]{40,})/g, maskWhole],
    [/\b(?:A[KS]IA[A-Z\d]{16}\b|AIza[\w-]{30,}|ya29\.[\w.-]{20,})/g, maskWhole],
    // Telegram's and Discord's bot tokens have no prefix.
    [/(?<!\d)\d{5,16}:A[\w-]{34}(?![\w-])|(?<![\w-])[MNO][\w-]{23,27}\.[\w-]{6}\.[\w-]{27,}/g, maskWhole],
    [/(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/g, maskWhole],
    [/(:\/\/[^\s:/@]{0,200}:)([^\s/]{1,200})(?=@)/g, maskValue],
    [/(\bauthorization["']?: ?["']?(?:basic|token|bearer) |\bbearer (?=[\w.~+/=-]{20}))([\w.~+/=-]+)/gi, maskValue],
    [
      new RegExp(`(--(?:password|passwd|token|secret|api-key) )(?!-|${PROSE_WORD})(${QUOTED}|[^\\s"']+)`, "gi"),
      maskValue,
    ],
    [new RegExp(`(${LEAD_INS})(${QUOTED}|[^\\s"']+)`, "g"), maskValue],
    [new RegExp(`(${SECRET_NAME}=)(?!>)(${BARE})`, "gi"), maskValue],
    // As people and models write one in Markdown: "the password `x`", "**Password:** x", "pw: x".
    [/(\b(?:password|passphrase|pw)(?:(?::\*\*|\*\*:|:) `?|(?: is)? `))([^\s"'`&;,]{6,200})/gi, maskInProse],
    [/(_KEY=)(?=[\w+/=-]{12})([^\s"']+)/g, maskKey],
    [new RegExp(`(${SECRET_NAME}[ \\t]{0,4}[=:][ \\t]{0,4})(${QUOTED}|${BARE})`, "gi"), maskAssignment],
  ];
}

/** Every pattern needs one of these. Most commands have none, and compiling the patterns is much of a hook's time. */
const HINT = /[=:]|[\w.-]{15}|-----|pass|\bpw |token|secret|api-key|bearer|mysql|mariadb|docker|discord/i;

/** Hides the common shapes of API keys, tokens, private keys and passwords. Mask first, then cut. */
export function maskSecrets(text: string): string {
  if (!HINT.test(text)) return maskPrefixedTokens(text, MASK);
  patterns ??= makePatterns();
  const masked = patterns.reduce((current, [shape, replacer]) => current.replace(shape, replacer), text);
  return maskPrefixedTokens(masked, MASK);
}

/** What to tell a user whose own text will be stored masked, if it will. It holds no secret. */
export function maskingNotice(text: string): string | undefined {
  const typed = new Set(text.split(/\r?\n/));
  const changed = maskSecrets(text)
    .split(/\r?\n/)
    .filter((line) => !typed.has(line));
  if (changed.length === 0) return undefined;
  const excerpts = changed.slice(0, 5).map((line) => {
    const at = line.indexOf(MASK);
    return `  ${oneLine(line.slice(Math.max(0, at - 40), at + MASK.length).replace(/^[\udc00-\udfff]/, ""))}`;
  });
  const advice = "If it is no secret and the agent needs it, describe it in other words.";
  return ["What looks like a secret is masked, and no agent will see it:", ...excerpts, advice].join("\n");
}

/** A copy of a JSON value, with the secrets in every string masked. */
export function maskSecretsIn<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value, (_key, item) => (typeof item === "string" ? maskSecrets(item) : item)));
}
