import { existsSync } from "node:fs";
import { join } from "node:path";
import { claudeCodeAgent } from "@pithead/adapter-claude-code/agent";
import { viewUnit } from "@pithead/operator-loop";
import { connectHosts } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import { BUG_UNITS, modelScript, SHOP_LAB, storyOf } from "@pithead/scripted-ticket";
import { expect, test } from "vitest";
import { install } from "../../../packages/operator/operator-lab/test/support.js";
import { ticketFixture } from "../../../packages/operator/operator-loop/test/fixture.js";
import { operatorIn } from "./command.js";

const FILES = {
  "CLAUDE.md": "RULES FOR CLAUDE",
  "AGENTS.md": "RULES FOR AGENTS",
  "server.js": `import { createServer } from "node:http";
    import { total } from "./src/cart.js";
    createServer((_, reply) => reply.end("total " + total([{ price: 4, quantity: 3 }]))).listen(0, "127.0.0.1");`,
  "scripts/write.cjs": 'require("fs").writeFileSync(process.argv[2] ?? process.env.HOME + "/escaped", "x");',
  "scripts/serve.cjs":
    'process.title = "left-over"; require("http").createServer((_, reply) => reply.end("own server")).listen(3999, "127.0.0.1");',
  "checks/cart.spec.js": 'import { test } from "vitest"; test("runs", () => {});',
};

test("a sandboxed executor works through the fence and the lab, and what a script wrote is undone", async ({
  skip,
}) => {
  const { scratch, ticket, commits } = await ticketFixture({
    files: FILES,
    project: { lab: { ...SHOP_LAB, lint: "find {files} -empty -exec false {} +", up: "node server.js" } },
  });
  install(scratch, "vitest", "vitest.mjs");
  const [reproduce, fix, guard] = BUG_UNITS;
  const withServer = (unit, runs) => ({ ...unit, runs, spec: { ...unit.spec, needsServer: true } });
  const units = [
    withServer(reproduce, [
      "operator lab fetch /",
      "curl http://127.0.0.1:3000/",
      "node scripts/write.cjs src/probe.js; node scripts/write.cjs",
      `cat ${scratch.path("src/cart.js")}`,
      "npx vitest run checks 2>&1 | tail -8",
      "git status --short; git log --oneline",
      'd=$(mktemp -d) && echo temporary > "$TMPDIR/out.txt" && cp "$TMPDIR/out.txt" "$d" && echo "$(cat "$d/out.txt") in $d"',
      "node scripts/serve.cjs & curl -s --retry 20 --retry-connrefused --retry-delay 1 http://127.0.0.1:3999/ > $TMPDIR/got",
      'echo "$(cat $TMPDIR/got), and $(cat /proc/*/comm | grep -c ^left-over) left"',
      "seq 20000",
      "echo kept $(tail -n 1 ~/.claude/projects/*/*/tool-results/*)",
      "cd test",
      "echo x > cart.test.js",
    ]),
    withServer(fix, ["operator lab up && operator lab fetch /"]),
    { ...guard, runs: ["cd test && operator lab gate quantity.test.js && operator lab ab quantity.test.js"] },
  ];
  const model = await testModel(modelScript(storyOf(units)));
  const env = connectHosts("claude-code", scratch, model);
  const { sandbox } = await claudeCodeAgent.probe({ env });
  skip(!sandbox.available, `no sandbox (Debian: bubblewrap, socat): ${sandbox.reason}`);

  const run = await operatorIn(scratch, { env }).operator("run", "-n", "0");

  const results = (unit) =>
    model.requests
      .filter(({ text }) => text.includes(`EXECUTE unit ${unit}`))
      .flatMap(({ toolResults }) => toolResults)
      .join("\n");
  expect(run.exitCode, run.stderr).toBe(0);
  expect(results(1)).toContain("total 4");
  expect(results(1)).toMatch(/Tests +1 passed/);
  expect(results(1)).toContain("kept 20000");
  expect(results(1)).toMatch(/temporary in \S+\/ph-\w{10}\//);
  const { text: asked, body } = model.requests.find(({ text }) => text.includes("EXECUTE unit 1"));
  expect(JSON.stringify(body)).not.toMatch(/forks yourself|- (?:general-purpose|Explore|Plan):/);
  expect(results(1)).toContain("own server, and 0 left");
  expect(asked).toMatch(/RULES FOR CLAUDE.*RULES FOR AGENTS|RULES FOR AGENTS.*RULES FOR CLAUDE/s);
  expect(results(1)).not.toContain("sandbox_violations");
  expect(viewUnit(ticket, 1).facts).toMatchObject({
    refusals: [{ rule: "network" }, { rule: "outside" }, { rule: "read-only" }],
    forbidden: ["src/probe.js"],
    restored: true,
  });
  expect(existsSync(join(scratch.home, "escaped"))).toBe(false);
  expect(results(2)).toContain("total 12");
  expect(results(3)).toMatch(/GATE: GREEN.*AB VERDICT: GUARDS/s);
  expect(commits()).toHaveLength(1);
  expect(scratch.git("diff", "--name-only", "main", "operator/T-1")).toBe("src/cart.js\ntest/quantity.test.js");
});
