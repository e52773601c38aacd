import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { appendRecords, maskSecretsIn, readRecords } from "@pithead/workspace-fs";
import * as z from "zod";

const stamp = { v: z.literal(1), at: z.number().describe("Epoch milliseconds.") };
const command = { id: z.string(), args: z.array(z.string()) };

export const chatRecordSchema = z
  .discriminatedUnion("type", [
    z.object({ ...stamp, type: z.enum(["user", "spirit", "remembered", "forgot", "problem"]), text: z.string() }),
    z.object({
      ...stamp,
      type: z.literal("proposed"),
      ...command,
      turn: z.string(),
      cwd: z.string().optional().describe("Where it runs, whichever chat approves it."),
    }),
    z.object({ ...stamp, type: z.literal("started"), ...command }),
    z.object({ ...stamp, type: z.literal("refused"), ...command, reason: z.string() }),
    z.object({ ...stamp, type: z.literal("declined"), id: z.string() }),
    z.object({ ...stamp, type: z.literal("finished"), id: z.string(), ok: z.boolean(), output: z.string() }),
    z.object({
      ...stamp,
      type: z.literal("called"),
      session: z.string(),
      sessionCostUsd: z.number().optional(),
      answered: z.boolean(),
    }),
  ])
  .describe("One line of the spirit's chat.jsonl.");

export type ChatRecord = z.infer<typeof chatRecordSchema>;
type Unstamped<Stored> = Stored extends unknown ? Omit<Stored, "v" | "at"> : never;

export const CHAT_LOG = "chat.jsonl";

export function spiritPath(home: string, ...segments: string[]): string {
  return join(home, "spirit", ...segments);
}

export function makeSpiritFolder(home: string): string {
  mkdirSync(spiritPath(home), { recursive: true, mode: 0o700 });
  return spiritPath(home);
}

export function readChat(home: string): ChatRecord[] {
  return readRecords(spiritPath(home, CHAT_LOG)).records.flatMap((line) => chatRecordSchema.safeParse(line).data ?? []);
}

export function appendChat(home: string, record: Unstamped<ChatRecord>): void {
  appendRecords(join(makeSpiritFolder(home), CHAT_LOG), [{ v: 1, at: Date.now(), ...maskSecretsIn(record) }]);
}
