import { EventEmitter, once } from "node:events";
import { testScratch } from "@pithead/test-kit/vitest";
import { describe, expect, test } from "vitest";
import { HOST_IDS, hostTools, runHost } from "./index.js";

describe.each(HOST_IDS)("%s", (host) => {
  const tools = hostTools(host);

  test("follows a script through every tool, and is killed where it hangs", async () => {
    const scratch = testScratch({ "cart.js": "const total = 0;\n" });
    scratch.initGit();
    const cart = scratch.path("cart.js");
    const subagent = new EventEmitter();
    const subagentDone = once(subagent, "done");

    const run = await runHost(host, scratch, {
      prompt: "MAIN: tidy the cart",
      script: {
        MAIN: [
          tools.read(cart),
          { text: "Editing now.", tools: [tools.edit(cart, "const total = 0;", "const total = 1;")] },
          tools.run("echo $((6 * 7))-ran"),
          tools.subagent("Write notes", "NOTES: write them"),
          { hang: true },
        ],
        NOTES: [
          tools.write(scratch.path("notes.md"), "noted\n"),
          () => {
            subagent.emit("done");
            return host === "gemini-cli" ? { name: "complete_task", input: { result: { response: "Ok" } } } : "Ok";
          },
        ],
      },
      beforeKill: () => subagentDone,
    });

    expect(run.killed, run.stdout + run.stderr).toBe(true);
    expect(run.requests[0]).toMatchObject({ prompt: "MAIN: tidy the cart", turn: 0 });
    expect(run.requests[0].tools).toContain(tools.run("").name);
    expect(run.requests[1].toolResults[0]).toContain("const total = 0;");
    expect(run.requests[3].toolResults[0]).toContain("42-ran");
    expect(scratch.read("cart.js")).toBe("const total = 1;\n");
    expect(scratch.read("notes.md")).toBe("noted\n");
  });
});
