/** Makes the README's picture from scripted data. After a build: npm run ts -- apps/worklog/test/screenshot.ts */
import { repositoryPath } from "@pithead/test-kit";
import { appendChat } from "../../../packages/operator/operator-spirit/src/chat-log.js";
import { launchBrowser, startUi } from "./browser.js";
import { createShowcase } from "./showcase.js";

function addChat(home: string): void {
  appendChat(home, { type: "user", text: "Is the cart fix really proven?" });
  appendChat(home, { type: "started", id: "read", args: ["ticket", "show", "SHOP-11"] });
  appendChat(home, { type: "finished", id: "read", ok: true, output: "SHOP-11 is ready." });
  appendChat(home, {
    type: "spirit",
    text: "Yes. `test/quantity.test.js` fails on the old code and passes with the fix, so the A/B said **GUARDS**. It is one commit on `operator/SHOP-11`.",
  });
  appendChat(home, { type: "called", session: "s", answered: true });
  appendChat(home, { type: "user", text: "Good. Start the receipt one, two dollars at most." });
  appendChat(home, { type: "spirit", text: "This works SHOP-15 in the background, and stops at $2." });
  appendChat(home, {
    type: "proposed",
    id: "run",
    turn: "turn",
    args: "run --detach -t SHOP-15 -n 0 --max-cost 2".split(" "),
  });
  appendChat(home, { type: "called", session: "s", answered: true });
}

const showcase = await createShowcase();
addChat(showcase.home);
const [ui, browser] = await Promise.all([startUi(showcase.scratch, "--port=0"), launchBrowser()]);
try {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 770 },
    deviceScaleFactor: 1.25,
    reducedMotion: "reduce",
  });
  await page.goto(ui.url);
  await page.getByRole("button", { name: "Spirit" }).click();
  await page.getByRole("button", { name: "Run it" }).waitFor();
  await page.getByLabel("Message to the spirit").blur();
  await page.screenshot({ path: repositoryPath("docs/images/work-log.png") });
} finally {
  await Promise.all([browser.close(), ui.stop()]);
  await showcase.dispose();
}
