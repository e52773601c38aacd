import { join } from "node:path";
import { type Scratch, writeTree } from "./scratch.js";

interface MadeUpTool<Event> {
  name: string;
  version: string;
  description: string;
  dist: string;
  hooks: Record<string, readonly Event[]>;
}

/** A tool named `lamp` that wants these events of one host, for trying that host's wiring. */
export function madeUpTool<Event>({ root }: Scratch, host: string, events: readonly Event[]): MadeUpTool<Event> {
  const dist = join(root, "lamp");
  writeTree(dist, { [`hooks/${host}.cjs`]: "" });
  return { name: "lamp", version: "1.0.0", description: "A lamp.", dist, hooks: { [host]: events } };
}
