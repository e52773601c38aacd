import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createScratch, repositoryPath, writeTree } from "@pithead/test-kit";
import { listRoutes } from "@pithead/worklog";
import { exportsOf } from "../syntax.js";
import { publicPackages, SOURCE_CONDITION } from "../workspace.js";
import { listCommands } from "./commands.js";
import { listKeys } from "./keys.js";
import { listMcpTools } from "./mcp-tools.js";
import { signatureReader } from "./signatures.js";

const FOLDER = repositoryPath("interface");
const ENTRY_FILE = /^(main\.js|coalface\.zip|hooks\/[^/]*|(commands|agents|skills)\/.*\.md)$/;

/** Each specifier by which a library is imported, with its source file. */
const entries = (): [string, string][] =>
  publicPackages().flatMap(({ directory, manifest: { name, exports = {} } }) =>
    Object.entries(exports).map(([subpath, targets]): [string, string] => [
      name + subpath.slice(1),
      join(directory, targets[SOURCE_CONDITION] ?? ""),
    ]),
  );

/** What only sibling packages need is outside the promise. */
const promisedEntries = (): [string, string][] => entries().filter(([entry]) => !/\/internal(\/|$)/.test(entry));

const tools = (): ReturnType<typeof publicPackages> => publicPackages().filter(({ kind }) => kind === "app");

export const filesUnder = (directory: string): string[] =>
  readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) =>
      join(entry.parentPath, entry.name)
        .slice(directory.length + 1)
        .replaceAll("\\", "/"),
    )
    .sort();

function schemaKeys(wanted: (file: string) => boolean): string[] {
  return filesUnder(repositoryPath("schemas"))
    .filter(wanted)
    .flatMap((file) => {
      const schema = JSON.parse(readFileSync(repositoryPath("schemas", file), "utf8"));
      return listKeys(schema).map((key) => `${file.replace(".schema.json", "")} ${key}`);
    });
}

/** What the built product offers now, by the name of the file in `interface/` that records it. */
export const LISTINGS: Record<string, () => string[] | Promise<string[]>> = {
  exports: () => promisedEntries().flatMap(([entry, file]) => exportsOf(file).map((name) => `${entry} ${name}`)),
  signatures: () => {
    const files = new Map(entries());
    const read = signatureReader((specifier) => files.get(specifier));
    return promisedEntries().flatMap(([entry, file]) =>
      exportsOf(file).flatMap((name) => read(file, name).map((line) => `${entry} ${line}`)),
    );
  },
  routes: listRoutes,
  "mcp-tools": () => {
    const scratch = createScratch();
    return listMcpTools(repositoryPath("apps/operator/dist/main.js"), scratch).finally(scratch.dispose);
  },
  commands: async () => {
    const scratch = createScratch();
    const lists = tools().map(({ id, directory }) => listCommands(join(directory, "dist/main.js"), [id], scratch));
    return (await Promise.all(lists).finally(scratch.dispose)).flat();
  },
  "config-keys": () => schemaKeys((file) => file.includes("config")),
  "record-keys": () => schemaKeys((file) => !file.includes("config")),
  files: () =>
    tools().flatMap(({ id, directory }) =>
      filesUnder(join(directory, "dist"))
        .filter((file) => ENTRY_FILE.test(file))
        .map((file) => `${id} ${file}`),
    ),
};

export function recordedEntries(name: string): string[] {
  const path = join(FOLDER, `${name}.txt`);
  return existsSync(path) ? readFileSync(path, "utf8").split(/\r?\n/).filter(Boolean) : [];
}

/** Adds what is new, and never removes a line. Yields how many each file gained. */
export async function* recordInterface(): AsyncGenerator<string> {
  for (const [name, list] of Object.entries(LISTINGS)) {
    const before = recordedEntries(name);
    const after = [...new Set([...before, ...(await list())])].sort();
    writeTree(FOLDER, { [`${name}.txt`]: `${after.join("\n")}\n` });
    yield `interface/${name}.txt: ${after.length - before.length} added`;
  }
}
