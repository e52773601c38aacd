import { EventEmitter, once } from "node:events";
import { failures, HOST_IDS, hostTools } from "@pithead/scripted-model";
import { describe, expect, test } from "vitest";
import { count, TITLE, testMachine } from "./machine.js";
import { until } from "./terminal.js";

const RULES = Array.from({ length: 12 }, (_, index) => `Rule ${index}: keep “合計” and $total as they are.`);
const REQUEST = `FIRST: rename the cart’s total. ${RULES.join(" ")} That is all.`;

/** Copilot and OpenCode retry a 429 for a minute or more, unless the provider names a time. */
const LIMIT = { ...failures.rateLimit(), headers: { "retry-after": "0", "retry-after-ms": "1" } };

describe.each(HOST_IDS)("%s", (host) => {
  const tools = hostTools(host);

  test("a killed session is recovered whole, once, and a clean exit leaves nothing", async () => {
    const machine = testMachine();
    await machine.install(host);
    const cart = machine.path("cart.js");
    const subagent = new EventEmitter();
    const subagentHangs = once(subagent, "hangs");

    const killed = await machine.session(
      host,
      REQUEST,
      {
        FIRST: [
          tools.read(cart),
          tools.edit(cart, "const total = 0;", "const sum = 0;"),
          tools.write(machine.path("día 2.js"), "export {};\n"),
          tools.subagent("NOTES: write them", "NOTES: write them"),
          { hang: true },
        ],
        NOTES: [
          tools.write(machine.path("notes.md"), "noted\n"),
          () => {
            subagent.emit("hangs");
            return { hang: true };
          },
        ],
      },
      // Claude Code and Codex do not wait for an edit's hook.
      {
        beforeKill: () =>
          subagentHangs.then(() => until(() => Object.values(machine.journals()).join().includes('"notes.md"'))),
      },
    );
    expect([killed.killed, count(killed.told, TITLE)]).toEqual([true, 0]);
    const [log, ...others] = Object.entries(machine.journals());
    expect(others, "A subagent must not become a session.").toEqual([]);
    expect(log[0]).toMatch(new RegExp(`^${host}-`));
    for (const file of ["cart.js", "día 2.js", "notes.md"]) expect(log[1]).toContain(JSON.stringify(file));

    const restarted = await machine.session(host, "SECOND: go on", {
      SECOND: [tools.write(machine.path("done.js"), "export {};\n"), "Finished."],
    });
    expect([restarted.exitCode, count(restarted.told, TITLE)]).toEqual([0, 1]);
    const block = restarted.told.slice(restarted.told.indexOf(TITLE));
    for (const part of [REQUEST, "cart.js", "día 2.js", "notes.md", "NOTES: write them", "never returned"])
      expect(block).toContain(part);
    const { [log[0]]: _, ...later } = machine.journals();
    expect(Object.values(later)).toEqual([expect.stringContaining('"SECOND: go on"')]);
    expect(Object.values(later)[0], "Our own text must not become a request.").not.toContain(TITLE);

    const afterCleanExit = await machine.session(host, "THIRD: anything left?");
    expect(afterCleanExit.told).not.toMatch(/\[CoalHearth\]|Warm-Resume/);
    expect(machine.problems()).toEqual([]);
  });

  const next = HOST_IDS[(HOST_IDS.indexOf(host) + 1) % HOST_IDS.length];

  test(`a 429 gives a block, and the work goes over to ${next}`, async () => {
    const machine = testMachine();
    await machine.install(host, next);

    const limited = await machine.session(host, REQUEST, {
      FIRST: [tools.write(machine.path("día 2.js"), "export {};\n"), LIMIT],
    });
    expect([limited.killed, limited.exitCode === 0]).toEqual([false, false]);

    const again = await machine.session(host, "SECOND: try again", { SECOND: [LIMIT] });
    for (const part of [TITLE, REQUEST, "día 2.js"]) expect(again.told).toContain(part);

    const handedOver = await machine.session(next, "THIRD: take over");
    expect(count(handedOver.told, TITLE)).toBe(1);
    for (const part of [REQUEST, "día 2.js"]) expect(handedOver.told).toContain(part);
    expect(handedOver.told).not.toContain("may still be running");
    expect(machine.problems()).toEqual([]);
  });
});
