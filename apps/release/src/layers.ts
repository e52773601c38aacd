import type { Package } from "./workspace.js";

/** Imports run towards the end of this list. A package's layer is the folder that holds it. */
const LAYERS: readonly (readonly string[])[] = [["apps"], ["hosts"], ["hearth", "face", "operator"], ["core"]];

/** Within the core, too, imports run towards the end. */
const CORE: readonly (readonly string[])[] = [
  ["cli-kit"],
  ["host-kit", "config-resolver"],
  ["agent-kit", "worktrees"],
  ["workspace-fs"],
];

const APPS_FOR_DEVELOPMENT: readonly string[] = ["bench", "tour", "release"];

/** The tool that a package is part of. The shared core and the adapters belong to none. */
export function toolOf(id: string): string | undefined {
  return id === "worklog" ? "operator" : /^(?:coal)?(hearth|face|operator)\b/.exec(id)?.[1];
}

type Placed = Pick<Package, "id" | "group">;

const isForDevelopment = ({ id, group }: Placed): boolean => group === "dev" || APPS_FOR_DEVELOPMENT.includes(id);

const rankIn = (ranks: typeof LAYERS, name: string): number => ranks.findIndex((rank) => rank.includes(name));

function refuseWithinGroup(from: Placed, to: Placed): string | undefined {
  if (from.group === "hosts") return from.id === "host-registry" ? undefined : "no adapter imports another";
  if (from.group !== "core") return undefined;
  const [own, other] = [rankIn(CORE, from.id), rankIn(CORE, to.id)];
  if (own < 0 || other < 0) return "each core package needs a place in apps/release/src/layers.ts";
  return other > own ? undefined : "imports run towards workspace-fs";
}

/** Why the product code of `from` may not import `to`, if it may not. */
export function refuseImport(from: Placed, to: Placed): string | undefined {
  if (from.id === to.id || isForDevelopment(from)) return undefined;
  if (isForDevelopment(to)) return "that is only for tests";
  const [ours, theirs] = [toolOf(from.id), toolOf(to.id)];
  if (ours && theirs && ours !== theirs) return "no tool imports another";
  if (from.group === to.group) return refuseWithinGroup(from, to);
  return rankIn(LAYERS, to.group) > rankIn(LAYERS, from.group) ? undefined : "imports run towards the core";
}
