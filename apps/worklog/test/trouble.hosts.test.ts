import { connectHosts, failures } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import { BUG_STORY, modelScript } from "@pithead/scripted-ticket";
import { expect, onTestFinished, test } from "vitest";
import { ticketFixture } from "../../../packages/operator/operator-loop/test/fixture.js";
import { operatorIn } from "../../operator/test/command.js";
import { testUi, visit } from "./visit.js";

/** Clicks Run, with a real Claude Code whose model fails every call of the role with that cue. */
async function runInto(failure, cue = "PLAN") {
  const { scratch } = await ticketFixture();
  const script = modelScript(BUG_STORY);
  const model = await testModel((request) => (request.prompt.includes(`${cue} unit`) ? failure : script(request)));
  Object.assign(scratch.env, connectHosts("claude-code", scratch, model, { subscription: true }));
  const { operator } = operatorIn(scratch);
  onTestFinished(async () => void (await operator("stop")));
  const visited = await visit((await testUi(scratch, "--port=0")).url);
  const { page, row, button } = visited;
  await button("Run T-1").click();

  async function saysEverywhere(words: RegExp) {
    const banner = page.getByLabel("Next step");
    await row("T-1").getByText(words).waitFor();
    await banner.getByText(words).waitFor();
    expect((await operator("status")).stdout).toMatch(words);
    await row("T-1").click();
    await page.locator(".ticket-head").waitFor();
    await banner.getByText(words).waitFor();
  }
  return { ...visited, operator, saysEverywhere };
}

test.each(["PLAN", "JUDGE"])("a %s call that is refused pauses the ticket, with the provider's words", async (cue) => {
  const { saysEverywhere, button } = await runInto({ error: { status: 400, message: "No such beta" } }, cue);
  await saysEverywhere(/No such beta.*operator doctor/s);
  await button("Run").waitFor();
});

test("a run that sleeps on a busy model says so, and that it was stopped once it is", async () => {
  const { saysEverywhere, page, button, shows } = await runInto(failures.overloaded());
  await saysEverywhere(/The model is busy.*goes on by itself at/s);
  expect(await page.getByText("Planning the next unit").count()).toBe(0);
  await button("Stop").click();
  await shows(/Stopped.\s+The work is kept/);
});

test("a lost login halts the ticket, and offers to resume it", async () => {
  const { saysEverywhere, button, shows } = await runInto(failures.login());
  await saysEverywhere(/log ?in/i);
  await shows("cannot use the account");
  await button("Resume and run").waitFor();
});

test("a usage limit is shown with its reset, and every notice of it goes when it is cleared", async () => {
  const { saysEverywhere, page, button, operator, errors } = await runInto(failures.usageLimit());
  await saysEverywhere(/usage limit (resets|to reset) at/);
  await button("Run").click();
  await page.getByRole("alert").getByText("The run was not started").waitFor();
  await operator("resume", "--clear-limit");
  await expect.poll(() => page.getByText(/usage limit/).count(), { timeout: 60_000 }).toBe(0);
  expect(errors.splice(0)).toEqual([expect.stringContaining("409")]);
});
