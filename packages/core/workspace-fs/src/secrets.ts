const MASK = "[masked]";

interface Patterns {
  shapes: readonly (readonly [RegExp, string])[];
  assignment: RegExp;
}

let patterns: Patterns | undefined;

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
    /(?:_KEY|AccountKey)=(?=[\w+/=-]{12})|\baws_secret_access_key (?=[\w+/]{20})|hooks\.slack\.com\/services\//,
    /[Pp]assword is (?=[^\s\d]{0,40}\d)(?=\S{6})/,
  ]
    .map(({ source }) => source)
    .join("|");

  // Every repeat is bounded or follows a fixed prefix, so time stays linear in the text.
  const shapes: Patterns["shapes"] = [
    [/-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{0,50}-----|$)/g, MASK],
    [/\b(?:sk-[\w-]{20,}|[sr]k_(?:live|test)_\w{16,}|whsec_\w{20,}|gh[pousr]_\w{20,}|github_pat_\w{20,})/g, MASK],
    [/\b(?:glpat-[\w-]{20,}|xox[a-z]-[\w-]{10,}|npm_[A-Za-z\d]{30,}|hf_[A-Za-z\d]{30,}|pypi-[\w-]{40,})/g, MASK],
    [/\b(?:A[KS]IA[A-Z\d]{16}\b|AIza[\w-]{30,}|ya29\.[\w.-]{20,})/g, MASK],
    [/(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/g, MASK],
    [/(:\/\/[^\s:/@]{0,200}:)[^\s/]{1,200}@/g, `$1${MASK}@`],
    [/(\bauthorization["']?: ?["']?(?:basic|token|bearer) |\bbearer (?=[\w.~+/=-]{20}))[\w.~+/=-]+/gi, `$1${MASK}`],
    [
      new RegExp(`(--(?:password|passwd|token|secret|api-key) )(?!-|${PROSE_WORD})(?:${QUOTED}|[^\\s"']+)`, "gi"),
      `$1${MASK}`,
    ],
    [new RegExp(`(${LEAD_INS})(?:${QUOTED}|[^\\s"']+)`, "g"), `$1${MASK}`],
    [new RegExp(`(${SECRET_NAME}=)(?!>)${BARE}`, "gi"), `$1${MASK}`],
  ];

  const assignment = new RegExp(`(${SECRET_NAME}[ \\t]{0,4}[=:][ \\t]{0,4})(${QUOTED}|${BARE})`, "gi");

  return { shapes, assignment };
}

/** `password: string` and `token = readToken()` are code or prose. A bare value after `:` or ` = ` must look made up. */
function maskAssignment(whole: string, start: string, value: string): string {
  const quote = /^\\?["']/.exec(value)?.[0] ?? "";
  const looksMadeUp = value.length >= 6 && /\d/.test(value) && !/\(|(?:Array|String|Hash)\W?$/.test(value);
  return quote || looksMadeUp ? `${start}${quote}${MASK}${quote}` : whole;
}

/** Hides the common shapes of API keys, tokens, private keys and passwords. Mask first, then cut. */
export function maskSecrets(text: string): string {
  patterns ??= makePatterns();
  const masked = patterns.shapes.reduce((current, [shape, replacement]) => current.replace(shape, replacement), text);
  return masked.replace(patterns.assignment, maskAssignment);
}

/** A copy of a JSON value, with the secrets in every string masked. */
export function maskSecretsIn<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value, (_key, item) => (typeof item === "string" ? maskSecrets(item) : item)));
}
