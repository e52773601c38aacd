import { resolveConfig } from "@pithead/config-resolver";
import { defineTool } from "@pithead/config-resolver/define";
import { testScratch } from "@pithead/test-kit/vitest";
import { Ajv2020 } from "ajv/dist/2020.js";
import { transformSync } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { CANONICAL, DEFAULTS, GLOBAL, lamp } from "../../../core/config-resolver/test/tools.js";
import { configFiles } from "./config.js";

const module = { path: "lamp.generated.ts", type: "LampConfig", typeFrom: "./lamp.js" };
const files = configFiles(lamp, module);

function loadDescription() {
  const loaded = { exports: {} };
  new Function("module", transformSync(files[module.path], { loader: "ts", format: "cjs" }).code)(loaded);
  return loaded.exports.configDescription;
}

test("the generated description imports nothing and accepts what zod accepts", () => {
  const generated = loadDescription();
  const plausible = fc.constantFrom("th", "off", "1h", "", "/a", 0, 1, 5, 6, 2.5, 366, Infinity, { m: { input: 1 } });
  fc.assert(
    fc.property(fc.oneof(plausible, fc.jsonValue({ maxDepth: 2 })), (value) => {
      for (const [name, key] of Object.entries(lamp.keys)) {
        expect(generated.keys[name].accepts(value), name).toBe(key.accepts(value));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("it resolves as the zod schema does, rules and notices included", () => {
  const scratch = testScratch({
    [GLOBAL]: '{"prices": {"m": {"input": 1, "output": 2}}, "mode": "OFF"}',
    ".lamp.json": '{"mode": "on", "budgetUsd": 5, "notify": "x", "journal": {"retries": 9}}',
  });
  const place = { cwd: scratch.project, env: scratch.env };
  expect(resolveConfig(loadDescription(), place)).toEqual(resolveConfig(lamp, place));
});

test("the template changes nothing, as it is or with its defaults uncommented", () => {
  const template = files["platform-configs/lamp.json"];
  const scratch = testScratch({ [CANONICAL]: template, [GLOBAL]: template.replace(/\/\/ ("(?!executor))/g, "$1") });
  const { config, notices, sources } = resolveConfig(lamp, { cwd: scratch.project, env: scratch.env });
  expect({ config, notices }).toEqual({ config: DEFAULTS, notices: [] });
  expect(sources["journal.retries"]).toEqual({ source: "global" });
});

test("the JSON Schema allows $schema and partial groups, and catches typos and bad values", () => {
  const ajv = new Ajv2020({ keywords: ["allowComments", "allowTrailingCommas"] });
  const validate = ajv.compile(JSON.parse(files["schemas/lamp.config.schema.json"]));
  const samples = [DEFAULTS, { $schema: "x", journal: { retries: 1 } }, { journal: { retry: 1 } }, { budgetUsd: 0 }];
  expect(samples.map((sample) => validate(sample))).toEqual([true, true, false, false]);
});

test("a refinement, which a hook would skip, is refused", () => {
  const schema = z.object({ path: z.string().refine(Boolean).optional() });
  expect(() => configFiles(defineTool({ name: "t", schema }), module)).toThrow(
    "Hooks cannot run the .refine() of path",
  );
});
