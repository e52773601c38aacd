import { readdirSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { repositoryPath } from "@pithead/test-kit";
import { expect, test } from "vitest";
import { refuseImport } from "../src/layers.js";
import { importsOf } from "../src/syntax.js";
import { workspacePackages } from "../src/workspace.js";

const PACKAGES = workspacePackages();
const named = (id) => PACKAGES.find((one) => one.id === id);

function importedPackage(file, specifier) {
  if (!specifier.startsWith(".")) return named(/^@pithead\/([^/]+)/.exec(specifier)?.[1]);
  return PACKAGES.find(({ directory }) => resolve(dirname(file), specifier).startsWith(directory + sep));
}

const productFiles = ({ directory }) =>
  readdirSync(join(directory, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .map((name) => join(directory, "src", name));

test("every import runs in the stated direction", () => {
  const imports = PACKAGES.flatMap((from) =>
    productFiles(from).flatMap((file) =>
      importsOf(file).map((name) => ({ from, file, to: importedPackage(file, name) })),
    ),
  ).filter(({ to }) => to);

  const refused = imports.flatMap(({ from, file, to }) => {
    const reason = refuseImport(from, to);
    return reason ? `${relative(repositoryPath(), file)} imports ${to.id}: ${reason}` : [];
  });

  expect(refused).toEqual([]);
  expect(imports.map(({ from, to }) => `${from.id} ${to.id}`)).toContain("hearth-resume hearth-journal");
});

test.each([
  ["workspace-fs", "host-kit"],
  ["host-kit", "config-resolver"],
  ["host-kit", "face-factory"],
  ["hearth-resume", "face-factory"],
  ["operator-loop", "adapter-claude-code"],
  ["adapter-codex", "adapter-claude-code"],
  ["face-factory", "coalface"],
  ["coalhearth", "face-factory"],
  ["coalface", "test-kit"],
])("%s may not import %s", (from, to) => {
  expect(refuseImport(named(from), named(to))).toBeDefined();
});
