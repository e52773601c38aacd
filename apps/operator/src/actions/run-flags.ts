import type { AgentId } from "@pithead/host-registry/agents";
import type { CommonOptions } from "../context.js";

export interface RunFlags extends CommonOptions {
  units: number;
  agent?: AgentId;
  maxCost?: number;
  all?: boolean;
  parallel?: number;
  sync?: boolean;
  wait?: boolean;
  detach?: boolean;
}
