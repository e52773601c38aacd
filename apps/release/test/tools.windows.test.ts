import { readdirSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startWindows } from "./wine.js";

let windows: ReturnType<typeof startWindows>;
beforeAll(() => {
  windows = startWindows();
});
afterAll(() => windows.stop());

const OK = { exitCode: 0, stderr: "" };
const HOSTS = "claude-code gemini-cli copilot-cli codex opencode antigravity devin-cli kiro augment cursor".split(" ");

test("the tools run in a Windows Node", () => {
  expect(windows.user().run(["-p", "process.platform + os.homedir()"]).stdout).toMatch(/^win32C:\\users\\Zoë Doe/);
});

test.each(["coalhearth", "coalface"])("%s installs on every host, and uninstall restores the home", (name) => {
  const settings = '\uFEFF{\r\n\t"theme": "dark"\r\n}\r\n';
  const { tool, read, path } = windows.user({ "../.gemini/settings.json": settings });
  expect(tool(name, "install", ...HOSTS.filter((host) => host !== "gemini-cli"))).toMatchObject(OK);
  tool(name, "install", "gemini-cli");
  expect(read("../.gemini/settings.json")).toMatch(
    new RegExp(`\\t"command": "node ."C:/users/Zoë Doe.*/${name}/.*\\r`),
  );
  expect(tool(name, "uninstall")).toMatchObject(OK);
  expect(read("../.gemini/settings.json")).toBe(settings);
  // The user's id stays, since their journals and runs carry it.
  const left = readdirSync(path(".."), { recursive: true }).filter(
    (file) => !/^(Temp|shop|\.pithead(\/id)?$)/.test(file),
  );
  expect(left).toEqual([".gemini", ".gemini/settings.json"]);
});

test("a session that is killed in one host is recovered in the next, through the commands that install wrote", () => {
  const { tool, run, read, project } = windows.user({ "src/día 2.js": "x\r\n" });
  expect(tool("coalhearth", "install", "codex", "gemini-cli")).toMatchObject(OK);
  function send(file, session_id, event, more) {
    const [{ hooks }] = JSON.parse(read(file)).hooks[event];
    const result = run(hooks[0].command, { hook_event_name: event, session_id, cwd: project, ...more });
    expect(result).toMatchObject(OK);
    return result.stdout;
  }
  const gemini = (event, more) => send("../.gemini/settings.json", "first", event, more);
  gemini("SessionStart", { source: "startup" });
  gemini("BeforeAgent", { prompt: "Rename 合計, and never touch legacy.js" });
  // Windows does not mind the letter case of a path.
  const file_path = `${project.replace("C:", "c:")}\\src\\día 2.js`;
  gemini("AfterTool", { tool_name: "write_file", tool_input: { file_path }, tool_response: {} });
  gemini("SessionEnd", { reason: "exit" });

  const block = JSON.parse(send("../.codex/hooks.json", "second", "SessionStart", { source: "startup" }));
  expect(block.hookSpecificOutput.additionalContext).toMatch(/never touch legacy\.js.*[^\\/]src\/día 2\.js/s);
  expect(tool("coalhearth", "list").stdout).toContain("Rename 合計");
});

test("Antigravity's command runs without quotes, and Augment's as a script", () => {
  const { tool, run, read, project } = windows.user();
  tool("coalhearth", "install", "antigravity", "augment");
  const { command } = JSON.parse(read("../.gemini/config/hooks.json")).coalhearth.PreInvocation[0];
  const asks = (text) => ({ conversationId: text, workspacePaths: [project], invocationNum: 0, lastUserInput: text });
  expect(run(command, asks("Through cmd"))).toMatchObject(OK);
  expect(run(command.split(" ").slice(1), asks("Split at spaces"))).toMatchObject(OK);
  const script = JSON.parse(read("../.augment/settings.json")).hooks.PromptSubmit[0].hooks[0].command;
  const prompt = { hook_event_name: "PromptSubmit", conversation_id: "c", workspace_roots: [project] };
  expect(run(`"${script}"`, { ...prompt, user_prompt: "By a script" })).toMatchObject(OK);
  const { stdout } = tool("coalhearth", "list");
  for (const request of ["Through cmd", "Split at spaces", "By a script"]) expect(stdout).toContain(request);
});

const SOURCE = { "src/a.js": "\uFEFFoldName();\r\nkeep();\r\n", "src/sub dir/é.js": "oldName()" };
const contents = ({ read }) => Object.fromEntries(Object.keys(SOURCE).map((name) => [name, read(name)]));
const renamed = JSON.parse(JSON.stringify(SOURCE).replaceAll("oldName", "newName"));

test("CoalFace replaces behind a gate, rolls a red run back, and undoes a green one on request", () => {
  const user = windows.user({
    ...SOURCE,
    "gate.cjs": 'process.exit(+require("fs").readFileSync("src/a.js").includes("Typo"))',
  });
  const replace = (to) => user.tool("coalface", "run", "--find", "oldName", "--replace", to, "--gate", "node gate.cjs");
  expect(replace("Typo").exitCode).not.toBe(0);
  expect(contents(user)).toEqual(SOURCE);
  expect(replace("newName").exitCode).toBe(0);
  expect(contents(user)).toEqual(renamed);
  expect(user.tool("coalface", "rollback").exitCode).toBe(0);
  expect(contents(user)).toEqual(SOURCE);
});

test("CoalFace takes a worker's edits, and keeps each file's line ends", () => {
  const worker = `const { spots } = JSON.parse(require("fs").readFileSync(process.env.COALFACE_ORDER));
    for (const { id } of spots) console.log(["spot " + id, "<<<<<<< SEARCH", "oldName(", "=======", "newName(", ">>>>>>> REPLACE"].join("\\r\\n"));`;
  const user = windows.user({ ...SOURCE, "../worker.cjs": worker });
  const result = user.tool(
    "coalface",
    "run",
    "Rename it",
    "--find",
    "oldName",
    "--worker-command",
    "node ..\\worker.cjs",
  );
  expect(result).toMatchObject({ exitCode: 0 });
  expect(contents(user)).toEqual(renamed);
});

test("the fence reads Windows and Git Bash paths", () => {
  const { run, write, home, project } = windows.user({ "src/cart.js": "", "test/cart.test.js": "" });
  const lists = { namedTests: [], readable: [], hidden: [], networkCommands: [], mcpTools: [], subagents: [] };
  const places = { workspace: project, scratch: `${home}\\Temp`, home };
  write({ "../policy.json": JSON.stringify({ version: 1, step: "fix", writes: "source", ...places, ...lists }) });
  function decision(tool_name, tool_input) {
    const hook = ["C:\\Program Files\\operator\\hooks\\claude-code.cjs", "PreToolUse", `${home}\\policy.json`];
    return JSON.parse(run(hook, { tool_name, tool_input, cwd: project }).stdout).hookSpecificOutput.permissionDecision;
  }
  const inBash = project.replace("C:", "/c").replaceAll("\\", "/");
  const CALLS = [
    ["allow", "Write", { file_path: `${project}\\src\\cart.js` }],
    ["allow", "Write", { file_path: `${project.toLowerCase()}/src/cart.js` }],
    ["deny", "Write", { file_path: `${project}\\TEST\\Cart.Test.js` }],
    ["deny", "Write", { file_path: `${project}\\.GIT\\config` }],
    ["deny", "Write", { file_path: `${project}\\..\\notes.txt` }],
    ["deny", "Read", { file_path: `${home}\\.ssh\\id_rsa` }],
    ["allow", "Bash", { command: `cd "${inBash}/src" && echo x > cart.js` }],
    ["deny", "Bash", { command: `echo x > "${inBash}/../notes.txt"` }],
    ["deny", "Bash", { command: "git.exe push" }],
  ];
  expect(CALLS.map(([, ...call]) => [decision(...call), ...call])).toEqual(CALLS);
});

test("the operator's doctor says that git is missing", () => {
  const { exitCode, stdout } = windows.user().tool("operator", "doctor");
  expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/git.*(not found|not on PATH|not installed|missing)/i)]);
});
