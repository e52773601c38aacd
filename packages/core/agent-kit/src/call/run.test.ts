import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { runAgentProcess } from "../index.js";

const RESULT = `console.log('{"answer":"ไทย"}');`;
const HANG = "setInterval(() => {}, 1000);";

/** Runs a made-up CLI, whose only event is its answer. */
function run(source, options = {}) {
  const { project, env } = testScratch();
  const call = { prompt: "", cwd: project, role: "tester", access: { kind: "none" }, timeoutMs: 120_000, ...options };
  return runAgentProcess(
    { executable: process.execPath, ...call },
    {
      ...{ executable: "made-up", args: ["-e", source], input: "", env, lingerMs: 10 },
      read({ answer }, report) {
        report.emit({ kind: "text", text: answer });
        report.finish("done", answer);
      },
    },
  );
}

test.each([
  ["after lines that are no events", `console.log("Update!\\n{oops\\n[1]\\n"); ${RESULT}`],
  ["with CRLF", `process.stdout.write('{"answer":"ไทย"}\\r\\n')`],
  ["with no last newline", `process.stdout.write('{"answer":"ไทย"}')`],
  ["a byte at a time", `for (const byte of Buffer.from('{"answer":"ไทย"}')) fs.writeSync(1, Buffer.of(byte))`],
  ["after an oversized line", `console.log("{".repeat(17e6)); ${RESULT}`],
  ["from a CLI that never exits", RESULT + HANG],
])("a result is read %s", async (_, source) => {
  expect(await run(source)).toEqual({ outcome: "done", text: "ไทย" });
});

test("an exit with no result gives the code and the CLI's words, less its secrets", async () => {
  const key = `sk-ant-api03-${"x7".repeat(20)}`;

  const { outcome, text } = await run(`console.error("Bad key ${key}"); process.exitCode = 3`);

  expect(outcome).toBe("failed");
  expect(text).toMatch(/^made-up exited with code 3 and gave no result\. Bad key/);
  expect(text).not.toContain(key);
});

test("silence is a timeout, and a signal an abort", async () => {
  expect((await run(HANG, { timeoutMs: 50 })).outcome).toBe("timeout");
  expect((await run(HANG, { signal: AbortSignal.abort() })).outcome).toBe("aborted");
});

test("a listener that throws ends the CLI and rejects the call", async () => {
  const onEvent = () => {
    throw new Error("Disk full");
  };

  await expect(run(RESULT + HANG, { onEvent })).rejects.toThrow("Disk full");
});

test("a missing CLI is an error that names it", async () => {
  await expect(run("", { executable: "/no/such/agent" })).rejects.toThrow("/no/such/agent");
});
