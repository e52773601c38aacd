import { resolve } from "node:path";
import { containedPath, statOrUndefined, writeFileAtomic } from "@pithead/workspace-fs";
import { replyFileOf } from "../orders/reply-file.js";

const ORDER_IN_PROJECT = /\.claude[\\/]coalface[\\/]runs[\\/][\w-]+[\\/]orders[\\/]u\d+-\d+\.md/;
const MAX_PATH_CHARACTERS = 4096;

/** The order that a brief names. Its path may hold spaces, so each word before it is tried as the path's start. */
function orderIn(brief: string, cwd: string): string | undefined {
  const found = ORDER_IN_PROJECT.exec(brief);
  if (!found) return undefined;
  const lead = brief.slice(
    Math.max(brief.lastIndexOf("\n", found.index) + 1, found.index - MAX_PATH_CHARACTERS),
    found.index,
  );
  for (const { index } of lead.matchAll(/(?<=^|[\s"'`(<])/g)) {
    const path = containedPath(resolve(cwd, lead.slice(index)), found[0]);
    if (path && ORDER_IN_PROJECT.test(path) && statOrUndefined(path)?.isFile()) return path;
  }
  return undefined;
}

/** Leaves a subagent's reply beside the order that its brief names, for the next command to check. */
export function leaveReply(brief: string, reply: string, cwd: string): boolean {
  const order = orderIn(brief, cwd);
  if (order) writeFileAtomic(replyFileOf(order), reply, { replaceLink: true });
  return order !== undefined;
}
