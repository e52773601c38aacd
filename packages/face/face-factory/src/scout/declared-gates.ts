import { join } from "node:path";
import { parseRecords, readText } from "@pithead/workspace-fs";
import { MIB } from "../limits.js";

/** A scout that was talked into it must not be able to pick `deploy` or `publish`. */
const CHECKING_NAME = /^(?:test|check|lint|type-?check|types|tsc|build|verify|validate|ci)s?(?:[:_-][\w:-]+)?$/;

function textOf(root: string, name: string): string {
  const read = readText(join(root, name), MIB);
  return read.ok ? read.content : "";
}

/** The commands that run the project's own checks: scripts in package.json, and Makefile targets. */
export function declaredGates(root: string): string[] {
  const [manifest] = parseRecords(textOf(root, "package.json").replace(/[\r\n]/g, " ")).records;
  const scripts = Object.keys(Object(Object(manifest).scripts)).filter((name) => CHECKING_NAME.test(name));
  const targets = textOf(root, "Makefile").match(/^[\w-]+(?= *:(?!=))/gm) ?? [];
  return [
    ...scripts.flatMap((name) => ["npm", "pnpm", "yarn", "bun"].map((runner) => `${runner} run ${name}`)),
    ...scripts.flatMap((name) => [`pnpm ${name}`, `yarn ${name}`, ...(name === "test" ? ["npm test"] : [])]),
    ...targets.filter((name) => CHECKING_NAME.test(name)).map((name) => `make ${name}`),
  ];
}
