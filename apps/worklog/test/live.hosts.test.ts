import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { haltTicket, recordLimitWindows, ticketPath } from "@pithead/operator-loop";
import { openSpirit } from "@pithead/operator-spirit";
import { BUG_STORY, BUG_UNITS, FIXED_CART, QUICK_UNIT, SPECIAL_CASE, storyOf } from "@pithead/scripted-ticket";
import { repositoryPath } from "@pithead/test-kit";
import { expect, onTestFinished, test } from "vitest";
import { appendChat } from "../../../packages/operator/operator-spirit/src/chat-log.js";
import { commandFixture } from "../../operator/test/command.js";
import { serveWorkLog } from "../src/index.js";
import { testUi, unfold, visit } from "./visit.js";

const HALT = { answer: { decision: "halt", question: "Dollars or cents?" } };

test("a halt is answered from the banner, and the run that follows appears with no reload", async () => {
  const { scratch, agent, run, view, commits, operator } = await commandFixture();
  onTestFinished(async () => void (await operator("stop")));
  const { page, row, button, shows } = await visit((await testUi(scratch, "--port=0")).url);
  await page.evaluate("window.sameDocument = true");
  await row("T-1").getByText("Queued").waitFor();

  agent.story = { "PLAN 1": HALT };
  await run();
  await page.getByLabel("Next step").getByText("Dollars or cents?").waitFor();
  await page.getByLabel("Your answer for T-1").fill("Cents");
  await button("Answer and run").click();
  await row("T-1").getByText("Ready", { exact: true }).waitFor();
  await page.getByRole("link", { name: "Review T-1" }).click();
  await shows("item.price * item.quantity");
  await button("Close ticket").click();
  await shows("Closed");
  await button("Reopen only").waitFor();

  expect(view().rulings).toMatchObject([{ text: "Cents", question: "Dollars or cents?", relayed: false }]);
  expect(commits()).toEqual(["Count quantities in the cart total"]);
  expect(await page.evaluate("window.sameDocument")).toBe(true);
});

test("a review's findings show with their fate, beside who did each unit and what opened the source", async () => {
  const story = storyOf([
    { ...QUICK_UNIT, writes: SPECIAL_CASE.writes, verdict: SPECIAL_CASE.verdict },
    { ...BUG_UNITS[2], writes: { "src/cart.js": FIXED_CART } },
  ]);
  const { scratch, operator } = await commandFixture({ story: { ...story, "REVIEW 1": SPECIAL_CASE.review } });
  await operator("run");
  const { page, shows } = await visit(`${(await testUi(scratch, "--port=0")).url}#/tickets/shop/T-1`);

  await shows("Serious, open");
  await shows("Opened the source by failing");
  expect(await page.locator(".unit-meta").allTextContents()).toContainEqual(expect.stringContaining("claude-code"));
  await operator("run");
  await shows("Serious, reworked");

  expect(await page.getByLabel("Reviews").textContent()).toMatch(
    /after unit 2 by claude-code.*No findings.*after unit 1.*two mugs still cost.*src\/cart.js:2/,
  );
});

test("a unit's activity shows as it happens", async () => {
  const { scratch, agent, run } = await commandFixture();
  const { shows } = await visit(`${(await testUi(scratch, "--port=0")).url}#/tickets/shop/T-1`);
  await shows("No units yet");
  agent.intercept = async ({ key, request }) => {
    for (const summary of [`first of ${key}`, `second of ${key}`]) {
      request.onEvent({ kind: "tool", name: "Read", summary });
      await shows(summary);
    }
  };
  expect(await run({ units: 1 })).toMatchObject({ reason: "units" });
  await shows("Verdict: continue");
});

test("a run that the page started outlives the server, the page recovers, and Stop ends the run", async () => {
  const story = { ...BUG_STORY, "EXECUTE 1": { ...BUG_STORY["EXECUTE 1"], runs: ["sleep 600"] } };
  const { scratch, addTicket, view, operator } = await commandFixture({ story });
  onTestFinished(async () => void (await operator("stop", "-t", "T-1")));
  const first = await testUi(scratch);
  const { page, row, button, shows, errors } = await visit(first.url);
  await button("Run T-1").click();
  await row("T-1").getByText("sleep 600").waitFor();

  expect(await first.stop("SIGINT")).toBe(130);
  await shows("The server is away");
  await addTicket("T-2", "Written while it was away");
  const second = await testUi(scratch);
  await shows("Written while it was away");
  await page.getByText("The server is away").waitFor({ state: "detached" });
  expect(view().status).toBe("running");
  await row("T-1").click();
  await button("Stop").click();
  await shows("Paused");

  await second.stop("SIGKILL");
  await testUi(scratch, "--new-key");
  await shows("key no longer works");
  // The browser's own reports of the connections that failed meanwhile.
  expect(errors.splice(0).filter((error) => !error.startsWith("Failed to load resource"))).toEqual([]);
});

test("a damaged ticket stands beside the others, and a limit with no present reading is not 0%", async () => {
  const { scratch, home, addTicket } = await commandFixture();
  appendFileSync(ticketPath(await addTicket("T-2"), "events.jsonl"), "oops\n");
  recordLimitWindows(home, [{ name: "five-hour", used: 0.9, resetsAt: Date.now() - 1000 }]);
  const { page, row } = await visit((await testUi(scratch, "--port=0")).url);

  expect(await row("T-2").textContent()).toMatch(/line 2 is not JSON.*Damaged/);
  expect(await row("T-1").textContent()).toContain("Queued");
  expect(await page.getByLabel("Limits and spend").textContent()).not.toContain("%");

  recordLimitWindows(home, [
    { name: "five-hour", used: 0.996, resetsAt: Date.now() + 3_600_000 },
    { name: "weekly", used: 0.004 },
  ]);
  await page.getByLabel("Limits and spend").getByText("<1%").waitFor();
  expect(await page.locator(".gauge.critical b").textContent()).toBe("99%");
  await row("T-2").click();
  await page.getByRole("heading", { name: "Its records cannot be read" }).waitFor();
});

test("on a phone, a long title gets the whole width, and a list keeps its numbers", async () => {
  const { scratch, addTicket } = await commandFixture();
  const { id } = await addTicket(
    "PLATFORM-INFRA-2026-LONG-IDENT-12345",
    `${"A long title ".repeat(9)}\n\n2. Two\n5. Five`,
  );
  const { url } = await testUi(scratch, "--port=0");
  const { page, shows } = await visit(`${url}#/tickets/shop/${id}/brief`, { viewport: { width: 360, height: 800 } });
  await shows("Five");

  expect((await page.locator("h1").boundingBox()).width).toBeGreaterThan(280);
  expect((await page.locator(".crumbs a").boundingBox()).height).toBeLessThan(30);
  expect(await page.locator(".prose li").evaluateAll((items) => items.map(({ value }) => value))).toEqual([2, 5]);
});

test("markup in a ticket, a report, a diff, a halt or the chat stays text, in the export too", async () => {
  const markup = (where) => `${where}</script><img src=x onerror=alert(1)><!-- &amp; [a](javascript:alert(1)) ![b](x)`;
  const [reproduce, fix, guard] = BUG_UNITS;
  const story = storyOf([
    {
      ...reproduce,
      spec: { title: markup("title") },
      report: { summary: markup("report") },
      verdict: { reason: markup("verdict") },
    },
    { ...fix, writes: { "src/cart.js": `// ${markup("diff")}\n${FIXED_CART}` } },
    guard,
  ]);
  const { scratch, home, ticket, addTicket, run, json } = await commandFixture({ story });
  await run({}, await addTicket("T-2", `${markup("ticket")}\n\n<script>alert(1)</script>`));
  haltTicket(ticket, markup("halt"));
  for (const type of ["user", "spirit"]) appendChat(home, { type, text: markup(type) });
  const views = {
    "": ["ticket", "halt"],
    "tickets/shop/T-2": ["title", "report", "verdict"],
    "tickets/shop/T-2/diff": ["diff"],
    "archive?q=onerror": ["ticket"],
  };
  const saved = pathToFileURL((await json("log")).path).href;

  for (const url of [(await testUi(scratch, "--port=0")).url, saved]) {
    const { page, shows } = await visit(url);
    const planted = () => page.locator("#app :is(img, script, a:not([href^='#/']))").count();
    for (const [place, texts] of Object.entries(views)) {
      await page.goto(`${url}#/${place}`);
      await shows(markup(texts[0]));
      await unfold(page);
      for (const text of texts) await shows(markup(text));
      expect(await planted()).toBe(0);
    }
    await page.goto(`${url}#/tickets/shop/T-2/brief`);
    await shows("<script>alert(1)</script>");
    await page.goto(`${url}#/stats`);
    await shows("Cost by week");
    await page.goto(`${url}#/`);
    await page.keyboard.press("c");
    if (url === saved) expect(await page.locator("textarea, .chat").count()).toBe(0);
    else for (const type of ["user", "spirit"]) await shows(markup(type));
    expect(await planted()).toBe(0);
  }
});

test("the lab's app server shows while it is up, in the checkout or for a ticket, and paths are short", async () => {
  const server = `import { createServer } from "node:http";
    const app = createServer((_, response) => response.end());
    app.listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + app.address().port));`;
  const { scratch, agent, run, operator } = await commandFixture({
    files: { "server.js": server },
    story: storyOf([{ kind: "AUDIT", step: "investigate", spec: { needsServer: true } }]),
    project: { lab: { up: "node server.js" } },
  });
  onTestFinished(async () => void (await operator("lab", "down")));
  await operator("lab", "up");
  const { page, shows } = await visit((await testUi(scratch, "--port=0", "-p", "shop")).url);
  await shows(/Up at http:\S+ in your checkout/);
  agent.intercept = async ({ key, request }) => {
    if (key !== "EXECUTE 1") return;
    request.onEvent({ kind: "tool", name: "Read", summary: `${request.cwd}/server.js` });
    await shows(/Up at http:\S+ for T-1/);
    await shows("Read: server.js");
  };

  expect(await run()).toMatchObject({ reason: "ready" });
  await page.getByText("for T-1").waitFor({ state: "detached" });
});

test("a reply shows as it is written, through a reload, until it is stopped", async () => {
  const { home, runner } = await commandFixture();
  const replies = [];
  async function call(request) {
    replies.push((text) => request.onEvent({ kind: "text-delta", text }));
    replies[0]("So far");
    await once(request.signal, "abort");
    return { outcome: "aborted", text: "" };
  }
  const desk = { home, cwd: home, operatorCommand: ["unused"] };
  const spirit = openSpirit({ ...desk, toolsCommand: ["unused"], runner: () => ({ ...runner, agent: { call } }) });
  const site = await serveWorkLog({ ...desk, spirit, port: 0, pageFolder: repositoryPath("apps/worklog/dist") });
  onTestFinished(site.close);
  const { page, button, shows } = await visit(site.url);

  await button("Spirit").click();
  await button("What is waiting for me?").click();
  await shows("So far");
  await page.reload();
  await shows("So far");
  replies[0](", so **good**");
  await page.locator(".draft strong").waitFor();
  await button("Stop the spirit").click();
  await shows("Stopped.");

  expect(await page.locator(".by-spirit").allTextContents()).toEqual(["The spirit: So far, so good"]);
});
