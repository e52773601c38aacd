import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { createScratch, repositoryPath } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { afterAll, beforeAll, expect, test } from "vitest";
import { toolOf } from "../src/layers.js";
import { packRelease, tarballName } from "../src/pack.js";
import { publish } from "../src/publish.js";
import { outputOf } from "../src/run.js";
import { publicPackages } from "../src/workspace.js";
import { QUIET_NPM, type Registry, startRegistry } from "./registry.js";
import { claudeTools, expectRecovery, heard, newUser } from "./user.js";

const LIBRARIES = publicPackages().filter(({ kind }) => kind === "library");
const NEEDS_A_PEER = ["./transcript", "./hearth", "./fence"];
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

function emptyProject() {
  const project = testScratch({ "package.json": '{ "type": "module" }', "tsconfig.json": JSON.stringify(TSCONFIG) });
  registry.use(project.home);
  const cache = { npm_config_cache: join(maintainer.root, "cache"), npm_config_prefer_offline: "true" };
  const options = { cwd: project.project, env: { ...project.env, ...QUIET_NPM, ...cache } };
  return { ...project, run: (...command) => outputOf(command, options) };
}

test.each(LIBRARIES)("$id installs alone, and its README's examples type-check and run", async (library) => {
  const { name, exports = {}, peerDependencies = {} } = library.manifest;
  const { run, path, read, write } = emptyProject();
  const entries = (subpaths) =>
    subpaths.map((subpath, n) => `export * as entry${n} from "${name}${subpath.slice(1)}";`);

  await run("npm", "install", name, "@types/node");

  const installed = readdirSync(path("node_modules/@pithead"));
  expect(installed.filter((id) => toolOf(id) && toolOf(id) !== toolOf(library.id))).toEqual([]);
  expect(read(`node_modules/${name}/LICENSE`)).toContain("MIT License");
  const withoutPeers = entries(Object.keys(exports).filter((subpath) => !NEEDS_A_PEER.includes(subpath)));
  await run("node", "--conditions=@pithead/source", "--input-type=module", "-e", withoutPeers.join("\n"));

  const examples = [...read(`node_modules/${name}/README.md`).matchAll(/^```ts\n(.*?)^```$/gms)].map(
    ([, code]) => code,
  );
  expect(examples, "The README needs an example in a ts block").not.toEqual([]);
  const alsoUsed = [...Object.keys(peerDependencies), ...examples.join().match(/@pithead\/[\w-]+/g)];
  const missing = alsoUsed.filter((other) => !installed.includes(basename(other)));
  if (missing.length > 0) await run("npm", "install", ...new Set(missing));
  const programs = [entries(Object.keys(exports)).join("\n"), ...examples];
  write(Object.fromEntries(programs.map((code, index) => [`program${index}.ts`, code])));
  await run(repositoryPath("node_modules/.bin/tsc"));
  for (const index of programs.keys()) await run("node", `program${index}.js`);
});

test("a library installs from its tarball and its siblings', with no registry for the scope", async () => {
  const { run } = emptyProject();
  const wanted = ["face-factory", "agent-kit", "host-kit", "config-resolver", "workspace-fs"];
  const tarballs = LIBRARIES.filter(({ id }) => wanted.includes(id)).map((one) => join(released, tarballName(one)));

  await run("npm", "install", `--@pithead:registry=${registry.url}holds/nothing/here/`, ...tarballs);

  const script = 'console.log(typeof (await import("@pithead/face-factory")).runJob)';
  expect(await run("node", "--input-type=module", "-e", script)).toBe("function\n");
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
