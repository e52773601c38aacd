import { chmodSync } from "node:fs";
import { expect, test } from "vitest";
import { agentFreePath } from "./agent-free-path.js";
import { testScratch } from "./vitest.js";

test("an agent is hidden, and the tools in its folder are still found", async () => {
  const scratch = testScratch({ "bin/claude": "#!/bin/sh\necho agent", "bin/tool": "#!/bin/sh\necho tool" });
  for (const name of ["claude", "tool"]) chmodSync(scratch.path("bin", name), 0o755);
  const PATH = agentFreePath(`${scratch.path("bin")}::bin`, scratch.path("cache"));

  const { stdout } = await scratch.run(["/bin/sh", "-c", "tool; command -v claude || echo none"], { env: { PATH } });

  expect(stdout).toBe("tool\nnone\n");
});
