import type { CondaPrograms } from "@pithead/test-kit";

/** From 21 on, Node reads the paths after `--test` as globs. */
export const NEWER_NODE: CondaPrograms = { name: "node-24", packages: ["nodejs=24"] };
