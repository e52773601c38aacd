import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { hearth, liveHost, MAIN, STATE, TITLE } from "./hearth.js";

describe("the coalhearth command", () => {
  it("says plainly that nothing is journalled yet, and writes nothing in the project", async () => {
    const { scratch, cli } = hearth();
    for (const command of ["show", "list", "stats"]) {
      expect(await cli(command)).toMatchObject({
        exitCode: 0,
        stdout: expect.stringContaining("No work has been journalled"),
      });
    }
    expect(existsSync(scratch.path(".claude"))).toBe(false);
    const atHome = await scratch.run([process.execPath, MAIN, "list"], { cwd: scratch.home });
    expect(atHome).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("not in a project") });
  });

  it("shows the work left open rather than the session that asks, and retires nothing", async () => {
    const { session, cli, next } = hearth();
    await session("dead").ask("Rename \u001b[2Jthe cart");
    await session("asking", liveHost()).ask("What was I doing?");
    for (let time = 0; time < 4; time++) expect((await cli("show")).stdout).toContain("finished) Rename  [2Jthe cart");
    expect(await next()).toContain(TITLE);
  });

  it("lists, counts and dismisses", async () => {
    const { session, cli, next } = hearth();
    const json = async (...args) => JSON.parse((await cli(...args, "--json")).stdout);
    await session("aa1").begin("Rename");
    await session("aa2").begin("continue");
    await session("aa2").edit("cart.js");
    expect((await cli("list")).stdout).toMatch(
      /aa2 .*interrupted, on offer +1 +continue\n.*aa1 .*interrupted, taken over +0 +Rename/,
    );
    expect(await cli("dismiss", "aa")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("fits 2 sessions"),
    });
    expect(await cli("show", "zz")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("coalhearth list") });
    expect(await json("dismiss")).toEqual({ dismissed: ["claude-code-aa2"] });
    expect(await json("stats")).toEqual({
      sessions: 2,
      byState: { interrupted: 2 },
      byHost: { "claude-code": 2 },
      steps: 3,
      files: 1,
      subagents: 0,
      resumes: { blocksDelivered: 1, takenOver: 1, dismissed: 1, onOffer: 0 },
    });
    expect(await next()).toBe("");
    expect(await json("show", "aa2")).toMatchObject({ status: "resumed", modifiedFiles: ["cart.js"] });
  });

  it("refuses a bad setting by name, and writes nothing", async () => {
    const { scratch, cli } = hearth();
    const { exitCode, stderr } = await cli("configure", "--language", "th", "--journal.atomicityRetries", "9");
    expect([exitCode, existsSync(scratch.path(".claude"))]).toEqual([2, false]);
    expect(stderr).toMatch(/journal\.atomicityRetries.*1 to 5/);
  });

  it("doctor fails when the project's journal cannot be kept", async () => {
    const { scratch, cli } = hearth({ [STATE]: "" });
    await cli("install", "claude-code");
    const { exitCode, stdout } = await cli("doctor");
    expect([exitCode, scratch.read(STATE)]).toEqual([1, ""]);
    expect(stdout).toContain(`Protection is off in this project: ${STATE} is not a folder`);
  });

  it("is named by its path where it is not on PATH", async () => {
    const { session } = hearth();
    await session("a").begin("Rename");
    await session("a").send("Interrupt");
    expect((await session("b").spawn("SessionStart", { source: "startup" })).stdout).toMatch(
      /coalhearth is: node .*dist\/main\.js/,
    );
  });
});
