import type { Tool } from "@pithead/host-kit";
import { ADAPTERS } from "@pithead/host-registry/hearth";
import { ABOUT } from "./about.js";

export { HOSTS } from "@pithead/host-registry";
export { ADAPTERS };

export function describeTool(dist: string): Tool {
  return { ...ABOUT, dist, hooks: Object.fromEntries(ADAPTERS.map(([{ id }, { hookEvents }]) => [id, hookEvents])) };
}
