import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { HOOK, hearth, MAIN, TITLE } from "./hearth.js";

describe("CoalHearth under strain", () => {
  it("loses no acknowledged step and leaves no half-written file, over 200 kills at seeded moments", async () => {
    const { session, handoff, cli, next } = hearth();
    const a = session("a");
    await a.begin("Rename");
    async function hook(event, payload, killAfter) {
      const started = performance.now();
      const child = spawn(process.execPath, [HOOK, event], { env: { ...a.env, CLAUDE_CODE_SESSION_ATTENDED: "0" } });
      child.stdin.on("error", () => undefined).end(JSON.stringify(payload));
      child.stdout.resume();
      const timer = setTimeout(() => child.kill("SIGKILL"), killAfter);
      const [code] = await once(child, "close");
      clearTimeout(timer);
      return { wasKilled: code === null, took: performance.now() - started };
    }
    const acknowledged = [];
    const fractions = fc.sample(fc.noBias(fc.integer({ min: 700, max: 1000 })), { seed: 7, numRuns: 5000 });
    // Most of a hook's life is Node's own start, so the moments are spread over its last part.
    const lifetimes = { PostToolUse: 60, SessionStart: 120 };
    let kills = 0;
    for (let round = 0; kills < 200; round++) {
      const event = round % 4 === 3 ? "SessionStart" : "PostToolUse";
      const edit = { session_id: "a", tool_name: "Write", tool_input: { file_path: `file-${round}` } };
      const payload = event === "PostToolUse" ? edit : { session_id: `b${round}`, source: "startup" };
      const { wasKilled, took } = await hook(event, payload, (lifetimes[event] * fractions[round]) / 1000);
      lifetimes[event] = wasKilled ? lifetimes[event] * 1.02 : took;
      if (wasKilled) kills++;
      else if (event === "PostToolUse") acknowledged.push(`file-${round}`);
      expect(handoff().activePlan.goal).toBe("Rename");
    }
    expect(acknowledged.length).toBeGreaterThan(0);
    expect(JSON.parse((await cli("show", "a", "--json")).stdout).modifiedFiles).toEqual(
      expect.arrayContaining(acknowledged),
    );
    expect(await next()).toContain(TITLE);
  });

  it("handles 100,000 files, 5,000 tasks, a 1 MB plan and a 64 MB payload in a 256 MB heap", async () => {
    const tasks = Array.from({ length: 5000 }, (_, index) => `- [ ] Task ${index} ${"x".repeat(180)}\n`).join("");
    const { scratch, session, problems } = hearth({ "task.md": tasks });
    const a = session("a");
    const capped = (script, args, payload) =>
      scratch.run([process.execPath, "--max-old-space-size=256", script, ...args], {
        env: a.env,
        input: JSON.stringify(payload),
      });
    await a.begin("Rename");
    await a.edit("first.js");
    const line = scratch.read(a.log).trimEnd().split("\n").at(-1);
    appendFileSync(
      scratch.path(a.log),
      Array.from({ length: 99_998 }, (_, index) => `${line.replace("first.js", `f${index}`)}\n`).join(""),
    );
    const edit = (megabytes) => ({
      session_id: "a",
      tool_name: "Write",
      tool_input: { file_path: `${megabytes}.bin`, content: "x".repeat(megabytes << 20) },
    });
    for (const megabytes of [63, 65]) expect((await capped(HOOK, ["PostToolUse"], edit(megabytes))).exitCode).toBe(0);
    expect(problems()).toMatchObject([{ message: "The payload is over 64 MB." }]);
    const { stdout } = await capped(HOOK, ["SessionStart"], { session_id: "b", source: "startup" });
    const told = JSON.parse(stdout).hookSpecificOutput.additionalContext;
    expect(told).toMatch(/\(100000\).*0 of 5000 done/s);
    expect(Buffer.byteLength(told)).toBeLessThanOrEqual(7500);
    expect(JSON.parse((await capped(MAIN, ["show", "a", "--json"], {})).stdout).modifiedFiles).toHaveLength(100_000);
  });
});
