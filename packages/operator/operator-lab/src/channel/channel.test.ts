import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { project } from "../../test/support.js";
import { askLab } from "../channel.js";
import { serveLab } from "../index.js";

function served(config) {
  const results = [];
  const { scratch, lab } = project({ "a_test.sh": "" }, config, { onResult: (result) => results.push(result) });
  const directory = join(scratch.root, "channel");
  const server = serveLab(lab.options, { directory, defaults: { tests: ["a_test.sh"] } });
  onTestFinished(server.close);
  return { scratch, directory, server, results };
}

test("requests that arrive together are each answered, with the plan's tests by default", async () => {
  const { directory, results } = served({ test: "sh" });
  const replies = await Promise.all([
    askLab(directory, { verb: "gate", files: [] }),
    askLab(directory, { verb: "logs" }),
  ]);
  expect(replies).toMatchObject([{ exitCode: 0, data: { tests: ["a_test.sh"] } }, { data: { logs: "" } }]);
  expect(results).toEqual([replies[0].data]);
});

test.each([
  { verb: "setup" },
  { verb: "gate", files: [], test: "true" },
  { verb: "gate", files: ["../home"] },
  { verb: "build" },
])("%j is refused, and nothing runs", async (request) => {
  const { directory, results } = served({ test: "sh", setup: "true" });
  expect([(await askLab(directory, request)).exitCode, results]).toEqual([2, []]);
});

test("when the unit ends, a command in progress is stopped and later requests fail at once", async () => {
  const { scratch, directory, server } = served({ test: 'touch "$HOME/started"; sleep 600 # {files}' });
  const waiting = askLab(directory, { verb: "gate", files: [] });
  await vi.waitFor(() => scratch.read("../home/started"), { timeout: 120_000 });
  await server.close();
  expect((await waiting).exitCode).toBe(1);
  await expect(askLab(directory, { verb: "status" })).rejects.toMatchObject({ code: "LAB_NOT_SERVED" });
});

test("an executor that removes the folder does not end the run", async () => {
  const { directory, server } = served({});
  rmSync(directory, { recursive: true });
  await expect(askLab(directory, { verb: "status" })).rejects.toMatchObject({ code: "LAB_NOT_SERVED" });
  await expect(server.close()).resolves.toBeUndefined();
});
