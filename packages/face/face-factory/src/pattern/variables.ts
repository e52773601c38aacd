/** As ast-grep writes them: `$NAME` for one node, `$$$NAMES` for any number, and `$_` or `$$$` to keep none. */
export const VARIABLE: RegExp = /(?<!\$)(\$\$\$(?:[A-Z_][A-Z\d_]*)?|\$[A-Z_][A-Z\d_]*)(?![\w$])/g;

export function variablesIn(code: string): string[] {
  return code.match(VARIABLE) ?? [];
}

export function isCaptured(variable: string): boolean {
  return /^\$+[A-Z]/.test(variable);
}
