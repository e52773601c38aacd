import { existsSync, writeFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { createPolicy, type FencePolicy } from "@pithead/operator-fence";
import { readFurnishing } from "@pithead/operator-lab";
import { fenceWrites, writesOf } from "../chains.js";
import type { UnitSpec } from "../contracts/schemas.js";
import type { UnitState } from "../records/state.js";
import { makeFolder } from "../store/files.js";
import { unitPath, workPath } from "../store/paths.js";
import type { Workspace } from "../workspace/workspace.js";
import type { Work } from "./work.js";

export const cleanPath = (path: string): string => path.replaceAll("\\", "/").replace(/^(\.\/)+|\/+$/g, "");

function scratchFolder({ project, ticket }: Work, { root }: Workspace): string {
  const chosen = project.settings.lab.scratch;
  if (!chosen) return makeFolder(workPath(ticket, "scratch"));
  const folder = join(isAbsolute(chosen) ? chosen : join(root, chosen), ticket.id);
  // It ignores itself, so git never sees it, whatever the repository's own rules say.
  if (!existsSync(join(makeFolder(folder), ".gitignore"))) writeFileSync(join(folder, ".gitignore"), "*\n");
  return folder;
}

/** What the fence allows in this unit. The same policy judges the tree afterwards. */
export function unitPolicy(work: Work, workspace: Workspace, unit: UnitState, spec: UnitSpec): FencePolicy {
  const { ticket, project, env } = work;
  const { repo, networkCommands, mcpTools } = project.settings;
  return createPolicy({
    step: spec.step,
    writes: fenceWrites(spec, unit.openedBy !== undefined || unit.byUser),
    namedTests: writesOf(spec) === "source-and-targets" ? spec.targetFiles.map(cleanPath) : [],
    workspace: workspace.root,
    scratch: scratchFolder(work, workspace),
    readable: [join(ticket.home, "skills"), ...(readFurnishing(workspace.root)?.readable ?? [])],
    hidden: workspace.shared ? [ticket.home] : [ticket.home, repo],
    networkCommands,
    mcpTools,
    subagents: ["reader", "prober"],
    log: unitPath(ticket, unit.number, "fence.jsonl"),
    env,
  });
}
