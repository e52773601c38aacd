import { labConfigSchema } from "@pithead/operator-lab/config";
import * as z from "zod";

const list = (meaning: string): z.ZodDefault<z.ZodArray<z.ZodString>> =>
  z.array(z.string().min(1)).default([]).describe(meaning);

export const projectSchema = z
  .strictObject({
    $schema: z.string().optional(),
    version: z.literal(1),
    repo: z.string().min(1).describe("The absolute path of the user's checkout."),
    trunk: z.string().min(1).describe("The branch that tickets start from."),
    protectedBranches: list("Never committed to, like the trunk. A name may end in *."),
    branchPrefix: z.string().default("operator/").describe("A ticket's branch is this, then its id."),
    workspace: z.enum(["worktree", "checkout"]).default("worktree"),
    lab: labConfigSchema.default({}),
    copy: list("Ignored files, such as .env, to bring into each worktree."),
    networkCommands: list("Commands that an executor may run although they use the network, by their first words."),
    mcpTools: list("MCP tools that an executor may call: server, or server/tool."),
    forge: z.enum(["github", "gitea", "forgejo"]).optional().describe("Unset: known from the address of origin."),
    forgeUrl: z
      .url({ protocol: /^https?$/ })
      .optional()
      .describe("The repository's web page. Unset: known from the address of origin."),
    label: z.string().min(1).optional().describe("The label that hands an issue to the operator. Unset: operator."),
    jiraQuery: z.string().min(1).optional().describe("JQL. When it is set, `sync` takes issues from Jira."),
    unsandboxedImports: z
      .enum(["on", "off"])
      .optional()
      .describe("Whether imported tickets may run where the lab has no sandbox. Unset: off."),
    publish: z.enum(["on", "off"]).optional().describe("Whether `sync` may push and post. Unset: off."),
  })
  .describe("project.json: how the operator works in one repository.");
export type ProjectSettings = z.infer<typeof projectSchema>;

export const installationSchema = z
  .object({
    version: z.literal(1),
    node: z.string().describe("The absolute path of node."),
    agent: z.string().optional().describe("The absolute path of the agent's command."),
    agentId: z.string().optional().describe("Which agent that is. Without it, Claude Code."),
    path: z.string().optional().describe("The user's PATH, searched after that of the run."),
  })
  .describe("installation.json: the programs that cron's PATH lacks.");
export type Installation = z.infer<typeof installationSchema>;
