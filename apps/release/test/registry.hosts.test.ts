import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createScratch, repositoryPath } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { afterAll, beforeAll, expect, test } from "vitest";
import { toolOf } from "../src/layers.js";
import { packRelease } from "../src/pack.js";
import { publish } from "../src/publish.js";
import { outputOf } from "../src/run.js";
import { publicPackages } from "../src/workspace.js";
import { QUIET_NPM, type Registry, startRegistry } from "./registry.js";
import { claudeTools, expectRecovery, heard, newUser } from "./user.js";

const LIBRARIES = publicPackages().filter(({ kind }) => kind === "library");
const TSCONFIG = { compilerOptions: { strict: true, module: "nodenext", target: "es2023", types: ["node"] } };

const maintainer = createScratch();
const released = join(maintainer.root, "release");
const env = { ...maintainer.env, ...QUIET_NPM };
let registry: Registry;

beforeAll(async () => {
  registry = await startRegistry();
  registry.use(maintainer.home);
  await registry.mirror(["@types/node"]);
  for (const { manifest, directory } of LIBRARIES) {
    await registry.mirror(Object.keys(manifest.dependencies ?? {}), directory);
  }
  await packRelease(released, env);
  for await (const line of publish(released, env)) expect(line).toMatch(/\d published$/);
}, 1_200_000);

afterAll(async () => {
  await registry?.close();
  maintainer.dispose();
});

test("a release that is run again skips what is already there", async () => {
  expect((await publish(released, env).next()).value).toMatch(/is already published$/);
});

test.each(LIBRARIES)("$id installs alone, and its README's examples type-check and run", async (library) => {
  const { name, exports = {}, peerDependencies = {} } = library.manifest;
  const project = testScratch({ "package.json": '{ "type": "module" }', "tsconfig.json": JSON.stringify(TSCONFIG) });
  registry.use(project.home);
  const cache = { npm_config_cache: join(maintainer.root, "cache"), npm_config_prefer_offline: "true" };
  const run = (...command) =>
    outputOf(command, { cwd: project.project, env: { ...project.env, ...QUIET_NPM, ...cache } });

  await run("npm", "install", name, "@types/node");

  const tools = readdirSync(project.path("node_modules/@pithead")).map(toolOf);
  expect(tools.filter((tool) => tool !== undefined && tool !== toolOf(library.id))).toEqual([]);
  expect(readdirSync(project.path("node_modules", name))).toEqual(expect.arrayContaining(["LICENSE", "README.md"]));
  await run("node", "--conditions=@pithead/source", "--input-type=module", "-e", `import "${name}"`);

  const peers = Object.keys(peerDependencies);
  if (peers.length > 0) await run("npm", "install", ...peers);
  const readme = readFileSync(project.path("node_modules", name, "README.md"), "utf8");
  const examples = [...readme.matchAll(/^```ts\n(.*?)^```$/gms)].map(([, code]) => code);
  expect(examples).not.toEqual([]);
  const entries = Object.keys(exports).map(
    (path, index) => `export * as entry${index} from "${name}${path.slice(1)}";`,
  );
  const programs = [entries.join("\n"), ...examples];
  project.write(Object.fromEntries(programs.map((code, index) => [`program${index}.ts`, code])));
  await run(repositoryPath("node_modules/.bin/tsc"));
  for (const index of programs.keys()) await run("node", `program${index}.js`);
});

async function userWithPlugin(plugin: string) {
  const user = newUser();
  registry.use(user.home);
  await user.type(["claude", "plugin", "marketplace", "add", repositoryPath()]);
  await user.type(["claude", "plugin", "install", `${plugin}@pithead`]);
  return user;
}

test("Claude Code finds the repository's marketplace valid", async () => {
  const { stdout } = await newUser().type(["claude", "plugin", "validate", "--strict", repositoryPath()]);

  expect(stdout).toContain("Validation passed");
});

test("CoalHearth's plugin installs from the marketplace, and recovers a killed session", async () => {
  const user = await userWithPlugin("coalhearth");

  await expectRecovery(user);
});

test("CoalFace's plugin installs from the marketplace, and its skill's command does a job", async () => {
  const user = await userWithPlugin("coalface");
  const useSkill = ({ text }) => {
    const command = /node "[^"]*\/plugins\/cache\/pithead\/coalface\/[^"]*main\.js"/.exec(text)?.[0];
    return claudeTools.run(`${command} run --find oldName --replace newName --gate "node --test"`);
  };

  const { requests } = await user.session("/coalface:coalface rename oldName", [useSkill]);

  expect(heard(requests)).toContain("[CoalFace]");
  expect(requests.at(-1).toolResults.join()).toContain("Applied 2 of 2");
  expect(user.read("notes/todo.txt")).toBe("newName(1);\nnewName(2);\n");
});
