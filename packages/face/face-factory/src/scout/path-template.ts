import { posix } from "node:path";

const PLACEHOLDER = /\{(dir|name|ext)\}/g;

export function isTemplate(path: string): boolean {
  return path.search(PLACEHOLDER) >= 0;
}

/** For `src/a.test.js`, `{dir}` is `src`, `{name}` is `a.test` and `{ext}` is `js`. */
export function fillPath(template: string, file: string): string {
  const { dir, name, ext } = posix.parse(file);
  const parts = { dir: dir || ".", name, ext: ext.slice(1) };
  const fitted = ext === "" ? template.replaceAll(".{ext}", "") : template;
  return fitted.replace(PLACEHOLDER, (_, part: keyof typeof parts) => parts[part]);
}
