import { STEPS as FENCE_STEPS, writesOfStep } from "@pithead/operator-fence";
import { BUG_UNITS, FIXED_CART, GUARD_TEST, storyOf } from "@pithead/scripted-ticket";
import { expect, test, vi } from "vitest";
import { ticketFixture } from "../test/fixture.js";
import { fenceWrites, moveNamed, viewUnit } from "./index.js";

vi.mock("./chain-table.js", async (original) => {
  const table = await original();
  const { AUDIT, FEATURE } = table.CHAINS;
  const [locate, build] = FEATURE.steps;
  const UNTESTED = { ...FEATURE, steps: [locate, { ...build, writes: "source" }] };
  return { ...table, CHAINS: { ...table.CHAINS, INSPECTION: { ...AUDIT, purpose: "A second look" }, UNTESTED } };
});

test("a copy of the AUDIT row under a new name is offered, and ends in findings", async () => {
  const story = storyOf([{ kind: "INSPECTION", step: "investigate", report: BUG_UNITS[0].report }]);
  const { run, commits, view, agent } = await ticketFixture({ story });

  expect((await run()).reason).toBe("ready");
  expect(commits()).toEqual([]);
  expect(view().findings).toContain("total() adds each price once");
  expect(agent.calls[0].request.systemPrompt).toContain(
    "| INSPECTION | A second look | investigate (read-only, repeat as needed) | Findings. There is no commit |",
  );
});

test("a step has the rights that its row gives it", async () => {
  const writes = { "src/cart.js": FIXED_CART, "test/quantity.test.js": GUARD_TEST };
  const units = [
    { kind: "UNTESTED", step: "locate" },
    { kind: "UNTESTED", step: "build", writes },
  ];
  const { run, ticket } = await ticketFixture({ story: storyOf(units), project: { lab: {} } });

  await run();

  expect(viewUnit(ticket, 2).facts).toMatchObject({ forbidden: ["test/quantity.test.js"], restored: true });
});

test.each([undefined, "refactor"])("the fence's own defaults agree with the table, for the kind %s", (kind) => {
  expect(FENCE_STEPS.map((step) => fenceWrites(moveNamed(step, kind), false))).toEqual(
    FENCE_STEPS.map((step) => writesOfStep(step, kind)),
  );
});
