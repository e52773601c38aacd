import { once } from "node:events";
import { appendToLedger, haltTicket, readLedger, reviseTicket, rule } from "@pithead/operator-loop";
import { openSpirit } from "@pithead/operator-spirit";
import { BUG_STORY } from "@pithead/scripted-ticket";
import { repositoryPath } from "@pithead/test-kit";
import { expect, onTestFinished, test } from "vitest";
import { appendChat } from "../../../packages/operator/operator-spirit/src/chat-log.js";
import { commandFixture } from "../../operator/test/command.js";
import { serveWorkLog } from "../src/index.js";
import { testUi, visit } from "./visit.js";

async function open(options?, place = "") {
  const fixture = await commandFixture(options);
  onTestFinished(async () => void (await fixture.operator("stop")));
  const ui = await testUi(fixture.scratch, "--port=0");
  return { ...fixture, ui, ...(await visit(ui.url + place)) };
}

test("a question keeps its place while another ticket halts, and a draft never answers a later question", async () => {
  const { page, ticket, addTicket, view, row, button, shows } = await open();
  const second = await addTicket("T-2");
  haltTicket(second, "Which currency?");
  const box = page.getByLabel("Your answer for T-2");
  await box.click();
  await page.keyboard.type("Euro ");
  haltTicket(ticket, "Wait");
  await row("T-1").getByText("Halted").waitFor();
  await page.keyboard.type("cents");
  await page.reload();
  await row("T-1").click();
  expect(await page.getByLabel("Your answer for T-1").inputValue()).toBe("");
  await page.goBack();
  await row("T-2").click();
  expect(await box.inputValue()).toBe("Euro cents");

  await box.press("End");
  rule(second, "Dollars");
  await shows("moved on while you typed");
  await page.keyboard.type("c/");
  expect([await page.locator(".chat").count(), page.url()]).toEqual([0, expect.stringMatching(/T-2$/)]);
  haltTicket(second, "Delete the old prices?");
  await shows("You wrote this for an earlier question");
  expect(await page.getByRole("button", { name: /^(Answer|Resume)/ }).count()).toBe(0);
  await button("Discard it").click();
  expect([await box.inputValue(), view(second).rulings.length]).toEqual(["", 1]);
});

test("the second click of a pair presses nothing that took the button's place", async () => {
  const story = { ...BUG_STORY, "EXECUTE 1": { ...BUG_STORY["EXECUTE 1"], runs: ["sleep 600"] } };
  const { page, ticket, addTicket, view, row, button, shows } = await open({ story });
  const second = await addTicket("T-2");
  haltTicket(ticket, "Wait");
  await button("Resume and run").dblclick({ delay: 150 });
  await row("T-1").getByText("sleep 600").waitFor();
  await row("T-1").click();
  await button("Stop").dblclick({ delay: 200 });
  await shows(/Stopped.\s+The work is kept/);
  await page.reload();
  await button("Run").waitFor();
  expect([view().status, view(second).status]).toEqual(["paused", "queued"]);
});

test("the chat keeps its draft and a waiting command, sends once, and sends a failed message again", async () => {
  const { home, runner } = await commandFixture();
  const prompts = [];
  async function call(request) {
    if (prompts.push(request.prompt) === 1) return { outcome: "error", text: "", error: "It broke" };
    request.onEvent({ kind: "text-delta", text: "So far" });
    await once(request.signal, "abort");
    return { outcome: "aborted", text: "" };
  }
  appendChat(home, { type: "proposed", id: "a", turn: "t", args: ["run", "--detach"] });
  const desk = { home, cwd: home, operatorCommand: ["unused"] };
  const spirit = openSpirit({ ...desk, toolsCommand: ["unused"], runner: () => ({ ...runner, agent: { call } }) });
  const site = await serveWorkLog({ ...desk, spirit, port: 0, pageFolder: repositoryPath("apps/worklog/dist") });
  onTestFinished(site.close);
  const { page, button, shows } = await visit(site.url);
  const box = page.getByLabel("Message to the spirit");

  await button("Spirit waits for your approval").click();
  await box.fill("Half a thought");
  await page.reload();
  expect(await box.inputValue()).toBe("Half a thought");
  const asked = page.waitForEvent("dialog").then(async (dialog) => [dialog.message(), await dialog.dismiss()]);
  await button("New chat").click();
  expect((await asked)[0]).toContain("A command waits");
  await button("Run it").waitFor();

  await box.press("Enter");
  await button("Send it again").dblclick({ delay: 100 });
  await shows("So far");
  expect(prompts).toEqual([expect.stringContaining("Half a thought"), expect.stringContaining("Half a thought")]);
  await button("Stop the spirit").click();
  await box.fill("Once more");
  await page.waitForTimeout(600);
  await button("Send").dblclick({ delay: 200 });
  await page.locator(".draft").waitFor();
  expect([prompts.length, spirit.view().busy]).toEqual([3, "here"]);
});

test("a ticket is written and closed on the page, and the key is in neither its address nor the ticket", async () => {
  const { page, ui, ticket, view, row, button, shows } = await open();
  await page.getByText("Write a ticket").click();
  expect(page.url()).not.toContain("key");
  await page.getByLabel("The new ticket's id").fill("T-2");
  await page.getByLabel("The new ticket's text").fill(`Same as this\n\n${ui.url}#/tickets/shop/T-1`);
  await button("Add ticket").click();
  await shows(/masked/);
  await row("T-2").click();
  page.once("dialog", (dialog) => dialog.accept());
  await button("Close ticket").click();
  await shows("Closed");
  expect(view({ ...ticket, id: "T-2" }).text).not.toContain(new URL(ui.url).searchParams.get("key"));

  const stranger = await visit(page.url());
  await stranger.shows("Open the whole link");
  expect(await stranger.page.content()).not.toContain("Same as this");
  expect(stranger.errors.splice(0)).toEqual([expect.stringContaining("401")]);
});

test("a project's own budget, a reopened ticket and every cost are shown as they are", async () => {
  const { page, scratch, home, ticket, operator, run, row, shows } = await open();
  await run();
  await row("T-1").getByText("Proven").waitFor();
  reviseTicket(ticket, "Round **down**");
  await row("T-1").getByText("Reopened: Round down").waitFor();
  expect(await row("T-1").locator(".strip, .badge.good").count()).toBe(0);

  await operator("configure", "--budgets.dayUsd", "0.1");
  await page.locator(".ribbon", { hasText: `cd ${scratch.project} && operator configure --budgets` }).waitFor();
  await shows("of $0.10 for shop");

  await page.getByRole("link", { name: "Stats" }).click();
  await shows("T-1 (unfinished)");
  const chat = { ...readLedger(home)[0], role: "spirit", project: undefined, ticket: undefined, estimated: true };
  appendToLedger(home, [
    { ...chat, id: "old", at: Date.now() - 200 * 86_400_000, costUsd: 3 },
    { ...chat, id: "new", costUsd: 0.004 },
  ]);
  await page.getByLabel("Cost by role").getByText("~$3.00").waitFor();
  expect(await page.getByLabel("Cost by week").locator("li").first().textContent()).toBe("Earlier~$3.00");
});

test("the archive marks what matched, and Back returns to the place", async () => {
  const { page, addTicket, row, shows } = await open({}, "#/archive");
  for (let number = 2; number <= 60; number++) await addTicket(`T-${number}`, `Title\n\nThe Café total, ${number}`);
  await page.getByLabel("Search every ticket").fill('"cafe total"');
  await shows("59 tickets");
  expect(await page.locator("mark").first().textContent()).toBe("Café total");
  await page.getByText("Show more").click();
  const link = page.locator(".row-link").nth(55);
  await link.scrollIntoViewIfNeeded();
  const [id, top] = [await link.locator(".ticket-id").textContent(), (await link.boundingBox()).y];
  await link.click();
  await shows("No units yet");
  await page.goBack();
  await row(id).first().waitFor();
  expect((await link.boundingBox()).y).toBe(top);
  expect(await page.evaluate(() => document.activeElement.textContent)).toContain(id);
});
