import { jsonSchemaFile } from "@pithead/codegen";
import * as z from "zod";
import type { FenceEvent, FencePolicy } from "./src/index.js";
import { RULES } from "./src/types.js";

// The hook cannot afford to load zod, so the types come first and these are checked against them.
const list = (meaning: string): z.ZodType<string[]> => z.array(z.string()).describe(meaning);

const policySchema: z.ZodType<FencePolicy> = z
  .object({
    version: z.literal(1),
    step: z.string(),
    writes: z.enum(["none", "source", "all"]).describe("`source` is all but tests and their support files."),
    namedTests: list("Test files, from the workspace, that may change although `writes` is `source`."),
    workspace: z.string(),
    scratch: z.string().describe("Writable at any step."),
    home: z.string(),
    readable: list("Folders that may be read although they are outside the workspace."),
    hidden: list("Folders that may be neither read nor written."),
    networkCommands: list("Commands that may use the network or install, each as its first words."),
    mcpTools: list("Each is `server` or `server/tool`."),
    subagents: list("The sub-agents that may be started."),
    server: z.string().optional().describe("The lab's server, while it is up."),
    sandboxed: z.boolean().optional(),
    log: z.string().optional().describe("Where the hook appends its events."),
  })
  .describe("policy.json: what the fence allows in one unit. Its folders are absolute, with links resolved.");

const stamp = { version: z.literal(1), at: z.iso.datetime() };

const eventSchema: z.ZodType<FenceEvent> = z
  .discriminatedUnion("kind", [
    z.object({
      ...stamp,
      kind: z.literal("refusal"),
      rule: z.enum(RULES),
      call: z.string().describe("The command's first line, or the path, with secrets masked."),
      reason: z.string(),
      subagent: z.string().optional(),
    }),
    z.object({ ...stamp, kind: z.literal("subagent"), name: z.string() }),
  ])
  .describe("A line of fence.jsonl: a call that was refused, or a sub-agent that was started.");

export const files: Record<string, string> = {
  "schemas/operator/fence-policy.schema.json": jsonSchemaFile(policySchema),
  "schemas/operator/fence-event.schema.json": jsonSchemaFile(eventSchema),
};
