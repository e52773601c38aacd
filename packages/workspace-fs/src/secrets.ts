const MASK = "[masked]";

// Every repeat is bounded or follows a fixed prefix, so time stays linear in the text.
const SECRET_SHAPES: readonly (readonly [RegExp, string])[] = [
  [/-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{0,50}-----|$)/g, MASK],
  [/\b(?:sk-[\w-]{20,}|[sr]k_(?:live|test)_\w{16,}|whsec_\w{20,}|gh[pousr]_\w{20,}|github_pat_\w{20,})/g, MASK],
  [/\b(?:glpat-[\w-]{20,}|xox[a-z]-[\w-]{10,}|npm_[A-Za-z\d]{30,}|hf_[A-Za-z\d]{30,}|pypi-[\w-]{40,})/g, MASK],
  [/\b(?:A[KS]IA[A-Z\d]{16}\b|AIza[\w-]{30,}|ya29\.[\w.-]{20,})/g, MASK],
  [/(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/g, MASK],
  [/(:\/\/[^\s:/@]{0,200}:)[^\s/]{1,200}@/g, `$1${MASK}@`],
  [/(\bauthorization["']?: ?["']?(?:basic|token|bearer) |\bbearer (?=[\w.~+/=-]{20}))[\w.~+/=-]+/gi, `$1${MASK}`],
  [/(--(?:password|passwd|token|secret|api-key) )(?!-)(?:"[^"\n]{1,500}"|'[^'\n]{1,500}'|[^\s"']+)/gi, `$1${MASK}`],
];

const SECRET_ASSIGNMENT =
  /((?:passw(?:or)?d|passphrase|_pass|_pwd|secret|token|credentials?|(?:api|access|secret|private)[_-]?key)["']?)([ \t]{0,4}[=:][ \t]{0,4})("[^"\n]{1,500}"|'[^'\n]{1,500}'|[^\s"'`=&;,][^\s"'`&;,]*)/gi;

/** `password: string` and `token = readToken()` are code or prose. A bare value after `:` or ` = ` must look made up. */
function maskAssignment(whole: string, name: string, sign: string, value: string): string {
  const quote = /^["']/.exec(value)?.[0] ?? "";
  const looksSecret = quote !== "" || sign === "=" || (value.length >= 6 && /\d/.test(value) && !value.includes("("));
  return looksSecret ? `${name}${sign}${quote}${MASK}${quote}` : whole;
}

/** Hides the common shapes of API keys, tokens, private keys and passwords. Mask first, then cut. */
export function maskSecrets(text: string): string {
  const masked = SECRET_SHAPES.reduce((current, [shape, replacement]) => current.replace(shape, replacement), text);
  return masked.replace(SECRET_ASSIGNMENT, maskAssignment);
}
