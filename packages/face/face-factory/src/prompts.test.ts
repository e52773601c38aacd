// What models are sent, as files to review. After a deliberate change: npx vitest run prompts.test --project unit -u
import { expect, test } from "vitest";
import { block, edit, testProject } from "../test/factory.js";
import { agentWorker, planJob, releaseOrders, runJob, scoutJob, submitReply } from "./index.js";

const FILES = {
  "AGENTS.md": "Sort imports by name.\n",
  "pyproject.toml": "[tool.pytest.ini_options]\n",
  "shop/paths.py": "def data_file(name):\n    return DATA / name\n",
  "shop/stock.py": [
    "import json\nimport os\n",
    "\nclass Path:\n    pass\n\n",
    "def load(\n    name: str,\n) -> dict:",
    ...Array.from({ length: 40 }, (_, index) => `    check(name, "aisle ${index}, by the door")`),
    '    path = os.path.join(\n        "data",\n        name,\n    )\n    return json.load(open(path))\n',
  ].join("\n"),
  "shop/util.py": "def noop():\n    pass\n",
};
const JOB = {
  task: "Use pathlib in place of os.path",
  find: { text: "os.path" },
  context: ["shop/paths.py"],
  digest: "Callers take a Path wherever they took a string.",
  invariants: [{ rule: "No os.path is left", mustNotMatch: "os\\.path" }],
};

const matches = (prompt, name) => expect(prompt).toMatchFileSnapshot(`../test/prompts/${name}.md`);
const nextOrder = async (at) => (await releaseOrders(at)).orders[0];

test("an order, and the one that follows a refused reply", async () => {
  const { at } = testProject(FILES);
  await planJob(JOB, at);
  await matches((await nextOrder(at)).prompt, "order");
  await submitReply("u1", edit(1, "path = os.path.joined(", "path = Path("), at);
  await matches((await nextOrder(at)).prompt, "order-sent-back");
});

test("an order in a chain, for a file that moves and one that is new", async () => {
  const { at } = testProject(FILES);
  const spots = [
    { id: "api", file: "shop/paths.py", startLine: 1, note: "Call it data_path." },
    { id: "move", file: "shop/util.py", moveTo: "shop/helpers.py", after: ["api"] },
    { id: "test", file: "tests/test_paths.py", context: ["shop/paths.py"], after: ["api"] },
  ];
  await planJob({ task: "Tidy the helpers, and test them", shape: "chain", spots }, at);
  await submitReply((await nextOrder(at)).unit, edit("api", "def data_file(name):", "def data_path(name):"), at);
  await matches((await nextOrder(at)).prompt, "order-in-a-chain");
});

test.each([
  ["a.py", '#!/usr/bin/env python\n"""Doc."""\n\n', "def f():", "import new", 4],
  ["a.js", '// Licence\n"use strict";\n', "/**\n * Doc.\n */\nfunction f() {}", 'const n = require("n");', 3],
  ["a.rs", "//! Doc.\n\n", "#[derive(Debug)]\nstruct A;", "use a::b;", 3],
  ["a.go", "package a\n\n", "// F is.\nfunc F() {}", 'import "b"', 3],
])("an order says where the first import of %s goes, and takes it there", async (file, top, first, added, line) => {
  const rest = `\n${"other();\n".repeat(200)}`;
  const { at, read } = testProject({ [file]: `${top}${first}${rest}old();\n` });
  const worker = ({ prompt }) => {
    expect(prompt).toContain(`It has no imports. If you need one, put it above line ${line}:`);
    expect(prompt).toContain(first);
    return edit(1, first, `${added}\n\n${first}`) + block("old();", "fresh();");
  };
  await runJob({ task: "Use fresh", find: { text: "old()" } }, { ...at, worker });
  expect(read(file)).toBe(`${top}${added}\n\n${first}${rest}fresh();\n`);
});

test("an order for findings", async () => {
  const { at } = testProject(FILES);
  await planJob({ ...JOB, task: "Which of these paths come from a user?", shape: "holistic" }, at);
  await matches((await nextOrder(at)).prompt, "findings");
});

test("the scout's order, after a refused answer", async () => {
  const { at } = testProject(FILES);
  const prompts = [];
  const answers = ['{"spots": [{"file": "shop/util.py", "startLine": 9}]}', '{"find": {"text": "os.path"}}'];
  await scoutJob(JOB.task, { ...at, globs: ["shop/**"], worker: ({ prompt }) => answers[prompts.push(prompt) - 1] });
  await matches(prompts[1], "scout");
});

test("an agent's system prompt", async () => {
  const { at } = testProject(FILES);
  const requests = [];
  const agent = { call: async (request) => requests.push(request) && { outcome: "done", text: "skip 1: fine" } };
  await runJob(JOB, { ...at, worker: agentWorker(agent, at) });
  expect(requests).toMatchObject([{ access: { kind: "none" }, prompt: expect.stringContaining(JOB.digest) }]);
  await matches(`${requests[0].systemPrompt}\n`, "worker-system");
});
