import { McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { PitheadError } from "@pithead/workspace-fs";
import * as z from "zod";
import { forget, remember } from "./notes.js";
import { askForCommand, CONTEXT_VARIABLE, type ToolContext } from "./tools.js";

const said = (text: string): { content: [{ type: "text"; text: string }] } => ({ content: [{ type: "text", text }] });

/** The spirit's only tools, over stdio. Its agent starts this. */
export async function serveSpiritTools(): Promise<void> {
  const encoded = process.env[CONTEXT_VARIABLE];
  if (!encoded) throw new PitheadError("NOT_FOR_USERS", "The spirit starts this by itself. Run: operator chat");
  const context: ToolContext = JSON.parse(Buffer.from(encoded, "base64url").toString());
  const server = new McpServer({ name: "spirit", version: "1" });
  const note = z.object({ note: z.string().trim().min(1).max(400) });
  server.registerTool(
    "operator",
    {
      description: "Run a read-only `operator` command, or propose any other to the user. There is no shell.",
      inputSchema: z.object({
        args: z.array(z.string()).min(1).max(100).describe('One word an item, unquoted: ["ticket", "show", "T-1"]'),
      }),
    },
    async ({ args }) => said(await askForCommand(context, args)),
  );
  server.registerTool(
    "remember",
    { description: "Keep one line for later chats. The user sees it.", inputSchema: note },
    (input) => said(remember(context.home, input.note)),
  );
  server.registerTool("forget", { description: "Drop one line of your memory.", inputSchema: note }, (input) =>
    said(forget(context.home, input.note)),
  );
  await server.connect(new StdioServerTransport());
}
