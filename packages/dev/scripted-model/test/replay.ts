import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryPath } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import fc from "fast-check";
import { expect, test } from "vitest";

const recordings = ({ id }) => repositoryPath("packages/hosts", `adapter-${id}`, "test", "fixtures", "headless");

/** The events that the agent's real CLI printed in one run. */
export function recorded(agent, name) {
  const lines = readFileSync(join(recordings(agent), `${name}.jsonl`), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** One call, with a script that prints these events standing in for the CLI. */
export async function replay(agent, printed, options = {}) {
  const scratch = testScratch({
    cli: '#!/bin/sh\ncat "$0.out"\n',
    "cli.out": printed.map((event) => `${JSON.stringify(event)}\n`).join(""),
  });
  const executable = scratch.path("cli");
  chmodSync(executable, 0o755);
  const events = [];
  const result = await agent.call({
    ...{ prompt: "TASK", role: "tester", access: { kind: "none" }, timeoutMs: 120_000 },
    ...{ cwd: scratch.project, env: scratch.env, executable, onEvent: (event) => events.push(event) },
    ...options,
  });
  return { result, events };
}

/** The value with about one part in eight replaced by any JSON. */
function damaged(value) {
  const parts = (entries) => fc.tuple(...entries.map(([key, part]) => fc.tuple(fc.constant(key), damaged(part))));
  let kept = fc.constant(value);
  if (Array.isArray(value)) kept = fc.tuple(...value.map(damaged));
  else if (value && typeof value === "object") kept = parts(Object.entries(value)).map(Object.fromEntries);
  return fc.oneof({ weight: 7, arbitrary: kept }, { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) });
}

export function testDamagedRecordings(agent) {
  test("damaged events never throw, and give only text, finite counts and a cost above zero", async () => {
    const names = readdirSync(recordings(agent)).map((file) => file.replace(".jsonl", ""));
    const runs = names.map((name) => fc.tuple(...recorded(agent, name).map(damaged)));
    const property = fc.asyncProperty(fc.oneof(...runs), async (printed) => {
      const { result, events } = await replay(agent, printed);

      expect(result.text).toBeTypeOf("string");
      for (const { text = "" } of events) expect(text).toBeTypeOf("string");
      for (const count of Object.values(result.usage ?? {})) expect(count >= 0 && count < Infinity).toBe(true);
      expect(result.sessionCostUsd ?? 1).toBeGreaterThan(0);
    });

    await fc.assert(property, { seed: 7, numRuns: 100 });
  });
}
