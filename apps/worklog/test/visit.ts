import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchBrowser, startUi } from "./browser.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
let browser: Browser;

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

export async function testUi(...args: Parameters<typeof startUi>) {
  const ui = await startUi(...args);
  onTestFinished(async () => void (await ui.stop()));
  return ui;
}

/** Opens the page. The test fails if it logs an error that is still in `errors` at the end, or asks anything of another address. */
export async function visit(url: string, options: BrowserContextOptions = {}) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const own = url.startsWith("file:") ? url : `${new URL(url).origin}/`;
  const errors: string[] = [];
  page.setDefaultTimeout(120_000);
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on(
    "request",
    (request) => [own, "data:"].some((start) => request.url().startsWith(start)) || errors.push(request.url()),
  );
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  return {
    page,
    errors,
    button: (name: string) => page.getByRole("button", { name, exact: true }),
    row: (id: string) => page.locator(".row", { hasText: id }),
    shows: (text: string | RegExp) => page.getByText(text).first().waitFor(),
  };
}

/** Every fault that axe-core finds, of any weight. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.waitForFunction(() => !document.querySelector(".loading"));
  await page.evaluate(AXE);
  const { violations } = await page.evaluate("axe.run()");
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** Opens every fold, and those inside it. */
export async function unfold(page: Page): Promise<void> {
  const closed = page.locator("details:not([open]) > summary");
  do {
    if (await closed.count()) await closed.first().click();
    await page.waitForFunction(
      () =>
        [...document.querySelectorAll("details[open]")].every((fold) => fold.children.length > 1) &&
        !document.querySelector(".loading"),
    );
  } while (await closed.count());
}
