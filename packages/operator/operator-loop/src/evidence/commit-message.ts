import { cutText, oneLine } from "@pithead/workspace-fs";
import { proofOf } from "../contracts/evidence.js";
import type { Facts } from "../records/facts.js";
import { evidenceOf } from "./summary.js";

const MAX_GUARDS = 20;
const MAX_VALUE = 300;
const TRAILER = /^[\w-]+: \S/;
const OWN_TRAILER = /^\s*Operator-[\w-]+\s*:/i;

/** A model's message, with the program's trailers. Any of those that the model wrote itself are dropped. */
export function commitMessageOf(message: string, ticket: string, facts: Facts, reviewer?: string): string {
  const { guards, flags } = evidenceOf(facts);
  const trailers = [
    ["Ticket", ticket],
    ["Proof", proofOf(facts)],
    ["Review", reviewer ?? "none"],
    ...guards.slice(0, MAX_GUARDS).map(({ name }) => ["Guard", name]),
    ...flags.map(({ kind, items }) => ["Flag", `${kind}: ${items.join(", ")}`]),
  ].map(([key, value = ""]) => `Operator-${key}: ${cutText(oneLine(value), MAX_VALUE)}`);
  const [subject, ...body] = message.trim().split(/\r?\n/);
  const text = [subject, ...body.filter((line) => !OWN_TRAILER.test(line))].join("\n").trimEnd();
  // Git reads only the last paragraph as trailers, so ours join any that are there.
  const last = text
    .split(/\n\s*\n/)
    .slice(1)
    .at(-1);
  const endsInTrailers = last?.split("\n").every((line) => TRAILER.test(line));
  return [text, ...(endsInTrailers ? [] : [""]), ...trailers].join("\n");
}
