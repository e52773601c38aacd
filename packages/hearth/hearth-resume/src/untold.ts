import type { Session, Subagent } from "@pithead/hearth-journal";

/** The subagents that have ended without their session's agent being told. */
export function untold({ subagents }: Session): Subagent[] {
  return subagents.filter(({ state, told }) => state !== "running" && !told);
}
