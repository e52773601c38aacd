import { existsSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { hearth, STATE, TITLE } from "./hearth.js";

describe("what is stored", () => {
  it("is private, hidden from git, and free of secrets and file contents", async () => {
    const { scratch, session } = hearth();
    const key = `sk-ant-${"a1".repeat(20)}`;
    const a = session("a");
    await a.begin(`Use ${key} with postgres://me:hunter22@db/x`);
    await a.tool("PostToolUseFailure", "Bash", { command: `API_TOKEN=${key} ./run` }, { error: `bad ${key}` });
    await a.tool("PostToolUse", "Write", { file_path: "x.js", content: "the file's contents" });
    await a.stop(`I used ${key}`);
    for (const path of [a.log, `${STATE}/session_handoff.json`]) {
      expect(scratch.read(path)).not.toMatch(/a1a1|hunter22|contents/);
      expect(statSync(scratch.path(path)).mode & 0o777).toBe(0o600);
    }
    scratch.git("add", "--all");
    expect(scratch.git("status", "--porcelain")).toBe("");
  });

  it("comes with a warning while git tracks the handoff file, which no ignore rule then hides", async () => {
    const { scratch, session, next } = hearth({ [`lib/${STATE}/session_handoff.json`]: "{}" });
    await session("a").begin("Rename");
    await session("a").stop();
    expect(await next()).toBe("");
    scratch.git("add", "--force", STATE);
    expect(await next()).toContain("Git tracks the journal's session_handoff.json");
    scratch.git("rm", "-rf", "--cached", STATE);
    expect(await next()).toBe("");
  });

  it("stays in its folder whatever the session's id", async () => {
    const { session, logs, next } = hearth();
    await session("../../../x; rm -rf ~").begin("Rename");
    expect(logs()).toEqual([expect.stringMatching(/^claude-code-[\da-f]{16}\.jsonl$/)]);
    expect(await next()).not.toContain("rm -rf");
  });

  it("is nothing inside our own workers", async () => {
    const { scratch, session } = hearth();
    const worker = session("w");
    worker.env.PITHEAD_ROLE = "worker";
    await worker.begin("Edit");
    expect(existsSync(scratch.path(STATE))).toBe(false);
  });
});

describe("settings", () => {
  it("recordPrompts off stores no request or reply", async () => {
    const { scratch, session, configure, next } = hearth();
    configure({ journal: { recordPrompts: false } });
    const a = session("a");
    await a.begin("PRIVATE request");
    await a.dispatch("PRIVATE brief", "p1");
    await a.send("SubagentStop", { agent_id: "p1", agent_type: "x", last_assistant_message: "PRIVATE outcome" });
    await a.stop("PRIVATE reply");
    await a.ask("PRIVATE again");
    await a.edit("cart.js");
    expect(scratch.read(a.log) + scratch.read(`${STATE}/session_handoff.json`)).not.toContain("PRIVATE");
    expect(await next()).toContain("cart.js");
  });

  it("autoInjectPrompt off tells nothing of the journal, but notices go on", async () => {
    const { scratch, session, next, cli } = hearth({ ".coalhearth.json": '{"recovery":{"autoInjectPrompt":false}}' });
    const a = session("a");
    await a.begin("Rename");
    await a.dispatch("Prices", "p1");
    await a.send("StopFailure", { agent_id: "p1" });
    const notice = `[CoalHearth] LEGACY: ${scratch.path(".coalhearth.json")} is deprecated but still read; canonical = .claude/coal/coalhearth.json`;
    expect([await a.ask("News?"), await a.start("compact"), await next()]).toEqual(["", notice, notice]);
    expect((await cli("show")).stdout).toContain(TITLE);
  });

  it("the stash advice can be dropped, and a language adds its directive only to something said", async () => {
    const { session, configure, next } = hearth();
    await session("a").begin("Rename");
    expect(await next()).toContain("git stash");
    configure({ language: "TH", recovery: { stashUnsavedChanges: false } });
    const b = session("b");
    const told = await b.begin("continue");
    expect([told.includes("git stash"), told.includes("Thai")]).toEqual([false, true]);
    await b.stop();
    expect(await next()).toBe("");
  });

  it("a broken config is named, and journalling goes on", async () => {
    const { session, next } = hearth({ ".claude/coal/coalhearth.json": "{ nope" });
    await session("a").begin("Rename");
    expect(await next()).toMatch(/Recovery.*\n\[CoalHearth\] UNREADABLE: .*\(malformed JSON\)/s);
  });

  it("reminds of updates only an attended session, and not its first", async () => {
    const { scratch, next } = hearth();
    expect(await next()).toBe("");
    scratch.write({ "../home/.claude/coal/coalhearth/update-check": "1" });
    expect(await next({ attended: false })).toBe("");
    expect(await next()).toContain("/coalhearth:update");
    expect(await next()).toBe("");
  });

  it("uses a configured folder", async () => {
    const { scratch, session, configure, next } = hearth();
    configure({ journal: { outputDirectory: "tmp\\journal/" } });
    expect(await session("a").begin("Rename")).toBe("");
    expect(await next()).toContain(TITLE);
    expect([existsSync(scratch.path("tmp/journal/sessions")), existsSync(scratch.path(STATE))]).toEqual([true, false]);
  });

  it.each([
    ["../outside", "is not a folder inside the project"],
    [".", "is not a folder inside the project"],
    [".git/hooks", "is inside .git"],
    ["src", "holds files that are not CoalHearth's"],
    ["app", "holds files that are not CoalHearth's"],
    ["out/x", "is reached through a link"],
  ])("refuses the folder %s, and uses the default", async (outputDirectory, reason) => {
    const { scratch, session, configure, logs } = hearth({ "src/cart.js": "", "app/sessions/login.js": "" });
    symlinkSync(scratch.home, scratch.path("out"));
    configure({ journal: { outputDirectory } });
    expect(await session("a").begin("Rename")).toBe(
      `[CoalHearth] journal.outputDirectory ${reason}, so ${STATE} is used instead.`,
    );
    expect([logs(), readdirSync(scratch.path("src")), readdirSync(scratch.root).sort()]).toEqual([
      ["claude-code-a.jsonl"],
      ["cart.js"],
      ["home", "shop"],
    ]);
  });
});
