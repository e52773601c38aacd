import { bullets, fill, nameList, paragraphs, quoted } from "@pithead/agent-kit";
import { cutText, oneLine } from "@pithead/workspace-fs";
import type { Activity } from "../records/call.js";
import type { Facts } from "../records/facts.js";
import type { UnitState } from "../records/state.js";
import { describeChanges } from "./describe.js";
import takeoverText from "./takeover.md";

const LAST_ACTIONS = 40;
const MAX_ACTION = 500;

/** For an executor that cannot resume the session before it. Empty if that did nothing. */
export function takeoverSection(unit: UnitState, changed: Facts["changed"], activity: readonly Activity[]): string {
  const actions = activity
    .filter(({ role, kind, subagent }) => role === "execute" && kind !== "usage" && !subagent)
    .slice(-LAST_ACTIONS)
    .map(({ tool = "Said", text = "" }) => cutText(oneLine(`${tool}: ${text}`), MAX_ACTION));
  if (changed.length === 0 && actions.length === 0) return "";
  const door = unit.openedBy ? [`The source is open, since the lab saw these fail: ${nameList(unit.openedBy)}`] : [];
  return fill(takeoverText, {
    progress: paragraphs(
      bullets([`Changed by this unit: ${describeChanges(changed)}`, ...door]),
      actions.length > 0
        ? `The last things that it tried and said, oldest first:\n\n${quoted(actions.join("\n"), Infinity)}`
        : undefined,
    ),
  });
}
