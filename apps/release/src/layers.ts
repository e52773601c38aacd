import type { Package } from "./workspace.js";

/** Imports run towards the end of this list, or stay within a layer that allows it. */
const LAYERS: readonly { members: RegExp; importsItsOwn?: true }[] = [
  { members: /^adapter-/ },
  { members: /^(hearth|face|operator)-/, importsItsOwn: true },
  { members: /^(cli-kit|codegen)$/ },
  { members: /^(host-kit|config-resolver)$/ },
  { members: /^workspace-fs$/ },
];

const FOR_DEVELOPMENT = /^(test-kit|scripted-.*|bench|tour|release)$/;

/** The tool that a package is part of. The shared core and the adapters belong to none. */
export function toolOf(id: string): string | undefined {
  return id === "worklog" ? "operator" : /^(?:coal)?(hearth|face|operator)\b/.exec(id)?.[1];
}

type Named = Pick<Package, "id" | "kind">;

const layerOf = ({ id }: Named): number => LAYERS.findIndex(({ members }) => members.test(id));

/** Why the product code of `from` may not import `to`, if it may not. */
export function refuseImport(from: Named, to: Named): string | undefined {
  if (from.id === to.id || FOR_DEVELOPMENT.test(from.id)) return undefined;
  if (FOR_DEVELOPMENT.test(to.id)) return "that is only for tests";
  const [ours, theirs] = [toolOf(from.id), toolOf(to.id)];
  if (ours && theirs && ours !== theirs) return "no tool imports another";
  if (from.kind === "app") return undefined;
  if (to.kind === "app") return "a library imports no app";
  const [own, other] = [layerOf(from), layerOf(to)];
  if (own < 0 || other < 0) return "each library needs a layer in apps/release/src/layers.ts";
  return other > own || (other === own && LAYERS[own]?.importsItsOwn) ? undefined : "imports run towards the core";
}
