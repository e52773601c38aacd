import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomic } from "@pithead/workspace-fs";
import type { UnitState } from "../ledger/state.js";
import { buildOrder, type Order } from "../orders/order.js";
import type { Run } from "./run.js";

export function promptFileOf(run: Run, { unit, orders }: UnitState): string {
  return join(run.folder, "orders", `${unit.id}-${orders}.md`);
}

export function writeOrder(run: Run, unit: UnitState): Order {
  const order = { ...buildOrder(run, unit), promptFile: promptFileOf(run, unit) };
  mkdirSync(join(run.folder, "orders"), { recursive: true });
  writeFileAtomic(order.promptFile, order.prompt, { flush: false, replaceLink: true });
  return order;
}
