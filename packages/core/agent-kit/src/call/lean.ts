import { resolve } from "node:path";
import { PitheadError } from "@pithead/workspace-fs";
import type { AgentCall } from "../contract.js";
import projectNote from "./project-note.md";

/** For a CLI that takes one call at a time, with no schema and no server. Unless it `writes`, it only reads. */
export function requireLeanCall(
  agentId: string,
  { access, session, outputSchema }: AgentCall,
  { writes = false }: { writes?: boolean } = {},
): void {
  const asked = [
    access.kind === "fenced" && !writes && "fenced access",
    access.kind === "none" && access.mcpServer && "an MCP server",
    session && "a session",
    outputSchema && "an output schema",
  ].filter(Boolean);
  if (asked.length === 0) return;
  throw new PitheadError("AGENT_UNSUPPORTED", `A ${agentId} call cannot have ${asked.join(" or ")}. Use claude-code.`);
}

/** A CLI that is started outside the project, so that it loads none of the project's settings, must be told where it is. */
export function withProjectNote(text: string, { access, cwd }: AgentCall): string {
  return access.kind === "read" ? `${text}\n\n${projectNote}${resolve(cwd)}` : text;
}
