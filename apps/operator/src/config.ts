import { readConfig } from "@pithead/config-resolver";
import { type ConfigOf, defineTool, languageKey } from "@pithead/config-resolver/define";
import { AGENT_IDS } from "@pithead/host-registry/agents";
import { homeDirectory } from "@pithead/workspace-fs";
import * as z from "zod";

const model = z
  .string()
  .regex(/^\S{1,200}$/)
  .meta({ accepted: "a model's name" });
const agent = z.enum(AGENT_IDS);
const minutes = z.number().min(1).max(240);
const cache = z.enum(["5m", "1h"]).default("5m");

const schema = z.object({
  language: languageKey,
  agents: z
    .object({
      operator: agent.optional().describe("Plans and judges. Unset: the one that `operator init` found."),
      executor: agent
        .optional()
        .describe("Does each unit, and drafts the atlas. Unset: the one that `operator init` found."),
      reviewer: agent.optional().describe("Reviews each commit's diff. Unset: the one that `operator init` found."),
      fallback: z
        .array(agent)
        .default([])
        .describe("In order, the agents that may take over at a usage limit. Your code is then sent to their vendors."),
    })
    .prefault({}),
  quickLane: z.boolean().default(true).describe("Let one executor session do a small bug or feature, test first."),
  models: z
    .object({
      operator: model.optional().describe("Plans and judges. Unset: the agent's own default."),
      executor: model.optional().describe("Does each unit, and drafts the atlas. Unset: the agent's own default."),
      reviewer: model.optional().describe("Reviews each commit's diff. Unset: the agent's own default."),
      spirit: model.optional().describe("Answers in the chat. Unset: the agent's own default."),
      helper: model.default("haiku").describe("The executor's reader and prober."),
    })
    .prefault({}),
  timeouts: z
    .object({
      executorMinutes: minutes.default(45).describe("Minutes for one unit's work."),
      operatorMinutes: minutes.default(10).describe("Minutes for one plan or verdict."),
    })
    .prefault({}),
  budgets: z
    .object({
      ticketUsd: z.number().positive().default(20).describe("Dollars for one ticket, over all of its runs."),
      dayUsd: z.number().positive().default(50).describe("Dollars for one day, over all projects."),
    })
    .prefault({}),
  economy: z
    .object({
      mcp: z.boolean().default(false).describe("Start your own MCP servers for each executor."),
      personalInstructions: z.boolean().default(false).describe("Give each executor your personal CLAUDE.md."),
      cache: z
        .object({ operator: cache, executor: cache, spirit: cache })
        .prefault({})
        .describe("How long this role's prompt stays cached."),
    })
    .prefault({}),
  notify: z
    .string()
    .min(1)
    .optional()
    .describe("A shell command, run when a ticket halts or is ready. It finds the news in $OPERATOR_MESSAGE."),
});

export const operatorTool = defineTool({
  name: "operator",
  schema,
  rules: {
    agents: "global-only",
    quickLane: "global-only",
    models: "global-only",
    timeouts: { quieten: "smaller" },
    budgets: { quieten: "smaller" },
    economy: "global-only",
    notify: "global-only",
  },
});

export type OperatorConfig = ConfigOf<typeof operatorTool>;

/** `repo` is the registered checkout, never a ticket's worktree, whose files an executor can change. */
export function readOperatorConfig(repo: string = homeDirectory()): OperatorConfig {
  return readConfig(operatorTool, { cwd: repo });
}
