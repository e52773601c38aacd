import { counted, type Order, type Receipt, type Submission } from "@pithead/face-factory";
import { oneLine } from "@pithead/workspace-fs";

type ReleasedOrder = Omit<Order, "prompt"> & { repeat: boolean; model?: string };

export function describeOrders(orders: readonly ReleasedOrder[], { workers, run }: Receipt): string {
  const lines = orders.map(({ unit, spots, tier, model, repeat, promptFile }) => {
    const who = model ?? (tier === "main" ? "your own model" : "a cheap model");
    return `${unit} (${counted(spots.length, "spot")}, ${who}${repeat ? ", released earlier" : ""}): ${promptFile}`;
  });
  const next = `When a worker has answered: coalface orders --run ${run}`;
  return [`${workers.done} of ${counted(workers.units, "order")} done. Orders out:`, ...lines, next].join("\n");
}

export function describeSubmission({ unit, accepted, skipped, rejected }: Submission): string {
  if (accepted.length + skipped.length + rejected.length === 0) return `${unit}: requeued.`;
  const lines = rejected.map(({ spot, reason, again }) => {
    // The next order quotes the nearest real lines to the worker, who is the one to need them.
    const cause = oneLine(reason.replace(/\. The nearest real text.*/s, ""));
    return `  spot ${spot} ${again ? "goes out once more" : "is set aside"}: ${cause}`;
  });
  const counts = `${accepted.length} accepted, ${skipped.length} skipped, ${rejected.length} rejected`;
  return [`${unit}: ${counts}.`, ...lines].join("\n");
}
