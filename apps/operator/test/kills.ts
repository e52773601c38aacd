import { checkRecords, readLedger, viewUnit } from "@pithead/operator-loop";
import { FIXED_CART, GUARD_TEST } from "@pithead/scripted-ticket";
import { expect } from "vitest";
import type { commandFixture } from "./command.js";

/** However often it was killed, the bug's ticket must end as if it never was. */
export function expectOneCleanCommit({
  scratch,
  ticket,
  view,
  home,
  commits,
}: Awaited<ReturnType<typeof commandFixture>>) {
  const { status, proof, reviewed, units, callCount } = view();
  expect([status, proof, reviewed]).toEqual(["ready", "proven", true]);
  expect(commits()).toEqual(["Count quantities in the cart total"]);
  expect(scratch.git("diff", "--name-only", "main", "operator/T-1")).toBe("src/cart.js\ntest/quantity.test.js");
  expect(scratch.git("show", "operator/T-1:src/cart.js", "operator/T-1:test/quantity.test.js")).toBe(
    (FIXED_CART + GUARD_TEST).trimEnd(),
  );

  const calls = units.flatMap(({ number }) => viewUnit(ticket, number).calls);
  const finished = calls.filter(({ outcome }) => outcome === "done").map(({ role, unit }) => `${role} ${unit}`);
  expect(finished).toEqual([...new Set(finished)]);
  expect(readLedger(home).filter(({ costUsd }) => costUsd > 0)).toHaveLength(callCount);
  expect(checkRecords(home).problems).toEqual([]);
  expect(scratch.git("worktree", "list").split("\n")).toHaveLength(1);
  expect(scratch.git("status", "--porcelain")).toBe("");
  scratch.git("fsck", "--no-dangling");
}
