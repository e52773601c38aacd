import { FIXED_CART } from "@pithead/scripted-ticket";
import { expect, test } from "vitest";
import { BODY, forgeFixture, TITLE } from "../../../packages/operator/operator-forge/test/fixture.js";
import { githubWorld } from "../../../packages/operator/operator-forge/test/github-server.js";
import { accessibilityFaults, testUi, visit } from "./visit.js";

test("the page imports an issue, publishes its ticket and lands it", async () => {
  const { scratch, world, run, ticketOf } = await forgeFixture(githubWorld, { publish: undefined });
  const key = world.openIssue("stranger", TITLE, BODY);
  const { page, errors, button, row, shows } = await visit((await testUi(scratch, "--port=0")).url);
  await page.getByText("Import an issue").click();
  const address = page.getByLabel("The issue's address");
  await address.fill("--help");
  await button("Import").click();
  await shows("That is not the address of an issue");
  expect(errors.splice(0)).toEqual([expect.stringContaining("409")]);
  await address.fill(world.issueUrl(key));
  // By the keyboard, since the page ignores a second click that comes at once.
  await button("Import").press("Enter");
  await shows("Imported issue-1");
  expect(await accessibilityFaults(page)).toEqual([]);

  await run({}, ticketOf(key));
  await row("issue-1").click();
  page.once("dialog", (dialog) => dialog.dismiss());
  await button("Publish").click();
  expect(world.pulls()).toEqual([]);
  page.on("dialog", (dialog) => dialog.accept());
  await button("Publish").press("Enter");
  await shows(/Opened: http/);
  expect(await page.getByRole("link", { name: "Pull request" }).getAttribute("href")).toMatch(/shop\/pull\/2$/);
  expect(await accessibilityFaults(page)).toEqual([]);

  await button("Land").click();
  await shows("issue-1 landed");
  expect([scratch.read("src/cart.js"), world.pulls().length]).toEqual([FIXED_CART, 1]);
});
