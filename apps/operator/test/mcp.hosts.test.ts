import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { connectHosts, hostTools, type ModelRequest } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import { BUG_STORY, BUG_TICKET, modelScript } from "@pithead/scripted-ticket";
import { expect, test } from "vitest";
import { ticketFixture } from "../../../packages/operator/operator-loop/test/fixture.js";
import { OPERATOR } from "./command.js";

const tools = hostTools("claude-code");
const operatorTool = (name, input = {}) => ({ name: `mcp__operator__${name}`, input });

/** The user's session. It knows only what the tools' answers told it. */
function* session(): Generator<unknown, string, string> {
  yield { name: "ToolSearch", input: { query: "select:mcp__operator__next,mcp__operator__submit" } };
  for (let told = JSON.parse(yield operatorTool("next")); ; ) {
    if (told.state === "working" || told.state === "open") told = JSON.parse(yield operatorTool("next"));
    else if (told.state !== "leased") return told.message;
    else {
      const { writes = {}, answer } = BUG_STORY[`EXECUTE ${told.unit}`];
      for (const [name, text] of Object.entries(writes)) {
        const path = join(told.workspace, name);
        if (existsSync(path)) yield tools.read(path);
        yield tools.write(path, text);
      }
      const [, lab] = /`operator lab`, run: `(.+)`/.exec(told.prompt);
      if (told.step === "guard") yield tools.run(`${lab} ab test/quantity.test.js`);
      told = JSON.parse(yield operatorTool("submit", { lease: told.lease, report: answer }));
    }
  }
}

test("Claude Code takes a ticket to its commit after `claude mcp add`", async () => {
  const { scratch, home, addTicket, commits, view } = await ticketFixture();
  // Longer than the result that Claude Code would by default move to a file.
  const ticket = await addTicket("T-2", `${BUG_TICKET}\n\n${"A line of a long log.\n".repeat(2600)}The log's end.`);
  const [user, operator] = [session(), modelScript(BUG_STORY)];
  const inSession = (request: ModelRequest) => request.text.includes("Work on my ticket");
  const model = await testModel((request) => {
    if (!inSession(request)) return operator(request);
    const { value, done } = user.next(request.toolResults.join("").split("\n")[0]);
    return done ? value : { tools: [value] };
  });
  const env = connectHosts("claude-code", scratch, model);
  await scratch.run(["claude", "mcp", "add", "--scope", "user", "operator", "--", ...OPERATOR, "mcp"], { env });
  // Claude Code drops an added folder that does not exist yet.
  mkdirSync(join(home, "worktrees"));
  const allowed = ["--allowedTools", "Bash,mcp__operator", "--permission-mode", "acceptEdits"];

  const run = await scratch.run(["claude", "-p", ...allowed, "--add-dir", join(home, "worktrees")], {
    env,
    input: "Work on my ticket",
  });

  expect(run.stdout).toContain("T-2 is ready, on operator/T-2");
  expect(commits("T-2")).toEqual(["Count quantities in the cart total"]);
  expect(view(ticket)).toMatchObject({ status: "ready", callCount: 5 });
  expect(scratch.git("status", "--short")).toBe("");
  const { text } = model.requests.findLast(inSession);
  expect(text).toContain("one unit at a time, with you as the executor");
  expect(text).toContain("The log's end.");
  expect(text).toContain("AB VERDICT: GUARDS");
});
