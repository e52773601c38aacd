import { configJsonSchema, configTemplate, type Tool } from "@pithead/config-resolver/define";
import * as z from "zod";
import { validatorModule } from "./index.js";

export interface DescriptionModule {
  /** From the repository's root, ending in `.generated.ts`. It exports `configDescription`, for hooks. */
  path: string;
  /** The config's type, and where the generated module imports it from. */
  type: string;
  typeFrom: string;
}

/** ajv knows only what JSON Schema can say, so a refinement would hold in commands but not in hooks. */
function refuseRefinements(name: string, schema: z.ZodType): void {
  z.toJSONSchema(schema, {
    io: "input",
    override({ zodSchema }): void {
      if (zodSchema._zod.def.checks?.some((check) => check._zod.def.check === "custom")) {
        throw new Error(`Hooks cannot run the .refine() of ${name}. Use .regex(), or check where the value is used.`);
      }
    },
  });
}

function descriptionModule(tool: Tool, { type, typeFrom }: DescriptionModule): string {
  const keys = Object.entries(tool.keys);
  for (const [name, key] of keys) refuseRefinements(name, key.schema);
  const validators = validatorModule(Object.fromEntries(keys.map(([, key], index) => [`accepts${index}`, key.schema])));
  const entries = keys.map(([name, { default: fallback, choices, table, rule }], index) => {
    const data = JSON.stringify({ default: fallback, choices, table, rule }).slice(1, -1);
    return `    ${JSON.stringify(name)}: { accepts: accepts${index}, ${data} },`;
  });
  return `${validators.replaceAll("export const", "const")}
import type { ToolDescription } from "@pithead/config-resolver";
import type { ${type} } from "${typeFrom}";

export const configDescription: ToolDescription<${type}> = {
  name: ${JSON.stringify(tool.name)},
  notices: ${JSON.stringify(tool.notices)},
  keys: {
${entries.join("\n")}
  },
};
`;
}

/**
 * A tool's JSON Schema, its commented template and, if it has hooks, its description without zod.
 *
 *     export const files = configFiles(tool, { path: "packages/x/src/config.generated.ts", type: "XConfig", typeFrom: "./config.js" });
 */
export function configFiles(tool: Tool, module?: DescriptionModule): Record<string, string> {
  return {
    [`schemas/${tool.name}.config.schema.json`]: `${JSON.stringify(configJsonSchema(tool), null, 2)}\n`,
    [`platform-configs/${tool.name}.json`]: configTemplate(tool),
    ...(module && { [module.path]: descriptionModule(tool, module) }),
  };
}
