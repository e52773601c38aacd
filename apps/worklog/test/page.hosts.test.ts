import { afterAll, beforeAll, expect, test } from "vitest";
import { appendChat } from "../../../packages/operator/operator-spirit/src/chat-log.js";
import { type RunningUi, startUi } from "./browser.js";
import { createShowcase, QUESTION, type Showcase } from "./showcase.js";
import { accessibilityFaults, unfold, visit } from "./visit.js";

let showcase: Showcase;
let ui: RunningUi;

beforeAll(async () => {
  showcase = await createShowcase(1);
  appendChat(showcase.home, { type: "user", text: "Run the next one" });
  appendChat(showcase.home, { type: "started", id: "a", args: ["status"] });
  appendChat(showcase.home, { type: "finished", id: "a", ok: false, output: "It failed." });
  appendChat(showcase.home, { type: "proposed", id: "b", turn: "t", args: ["run", "--detach"] });
  ui = await startUi(showcase.scratch, "--port=0");
});
afterAll(async () => {
  await ui?.stop();
  await showcase?.dispose();
});

test("the board says what waits, what runs, what is proven and what it costs", async () => {
  const { page, row } = await visit(ui.url);
  const texts = (selector) => page.locator(selector).allTextContents();

  expect(await page.getByLabel("Next step").textContent()).toContain(QUESTION);
  expect(await texts(".row .ticket-id")).toEqual(["SHOP-13", "SHOP-14", "SHOP-11", "SHOP-12", "SHOP-15"]);
  expect(await row("SHOP-14").textContent()).toMatch(/operator lab gate.*Running/);
  expect(await row("SHOP-14").locator("[aria-current=step]").textContent()).toBe("build");
  expect(await row("SHOP-11").textContent()).toMatch(/ProvenReady\$1\.93 · 3 units/);
  expect(await texts(".gauge")).toMatchObject([
    expect.stringMatching(/^5-hour 42%resets in 2h/),
    expect.stringMatching(/^Weekly 18%/),
    expect.stringMatching(/of \$50\.00$/),
  ]);
});

test("the keyboard alone finds a closed ticket, reads its proof and its diff, and opens and leaves the chat", async () => {
  const { page, shows } = await visit(ui.url);
  const { keyboard } = page;
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  async function tabTo(name) {
    for (let presses = 0; (await focused()) !== name; presses++) {
      expect(presses).toBeLessThan(30);
      await keyboard.press("Tab");
    }
  }

  await keyboard.press("/");
  await shows("6 tickets");
  await keyboard.type("OLDER multiply");
  await shows("1 ticket");
  await tabTo("SHOP-9 An older bug again");
  await keyboard.press("Enter");
  await shows("The tests fail without the change");
  expect(await page.getByLabel("Evidence").textContent()).toMatch(/^Guard: test\/quantity\.test\.js > .*No suite ran/);
  await keyboard.type("jjj");
  await keyboard.press("Enter");
  await shows("src/cart.js:2");
  await tabTo("Diff");
  await keyboard.press("Enter");
  await page.locator(".line-added", { hasText: "item.price * item.quantity" }).waitFor();
  await keyboard.press("c");
  await shows("Run this command?");
  expect(await focused()).toBe("Message to the spirit");
  await keyboard.press("Escape");
  expect(await focused()).toContain("Spirit");
});

test.each([
  ["light", 1280],
  ["dark", 1280],
  ["light", 360],
])("in %s at %i pixels, no view has an accessibility fault or scrolls sideways", async (colorScheme, width) => {
  const { page, button, shows } = await visit(ui.url, { colorScheme, viewport: { width, height: 800 } });
  const views = {
    "tickets/shop/SHOP-11": "GUARDS",
    "tickets/shop/SHOP-11/diff": "Ask for changes",
    "tickets/shop/SHOP-13/brief": "Handover",
    "tickets/shop/SHOP-14": "src/export-csv.js",
    "archive?q=nothing+like+it": "Nothing matches",
    stats: "Cost by role",
    "": "Projects and their labs",
  };
  for (const [place, sign] of Object.entries(views)) {
    await page.goto(`${ui.url}#/${place}`);
    await shows(sign);
    if (place.endsWith("11")) await unfold(page);
    const overflow = await page.evaluate(() =>
      [...document.querySelectorAll("html, main")].map((box) => box.scrollWidth - box.clientWidth),
    );
    expect([place, overflow, await accessibilityFaults(page)]).toEqual([place, [0, 0], []]);
  }
  await page.keyboard.press("c");
  await button("Run it").waitFor();
  // On a phone the chat stands in for the main part and its heading.
  const faults = await accessibilityFaults(page);
  expect(faults.filter((fault) => width > 360 || !/^(landmark-one-main|page-has-heading-one)/.test(fault))).toEqual([]);
  await page.getByRole("link", { name: "Stats" }).click();
  await shows("Cost by role");
});

test("the chosen theme outlives a reload", async () => {
  const { page, button } = await visit(ui.url, { colorScheme: "light" });
  const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await ground();
  await button("Switch between light and dark").click();
  await page.reload();
  expect([light, await ground()]).toEqual(["rgb(247, 246, 243)", "rgb(19, 18, 17)"]);
});
