import { testScratch } from "@pithead/test-kit/vitest";
import { expect, onTestFinished, test, vi } from "vitest";
import { opencodeHearth } from "./hearth.js";
import { opencodePlugin, opencodeProtocol } from "./hook.js";

/** Loads the plugin with a hook that only collects the journal's events. */
function load() {
  const { project, home } = testScratch();
  vi.stubEnv("HOME", home);
  vi.stubEnv("USERPROFILE", home);
  vi.stubEnv("PITHEAD_ROLE", undefined);
  onTestFinished(() => vi.unstubAllEnvs());
  const events = [];
  function answer(call) {
    events.push(...opencodeHearth.events(call));
    return "";
  }
  const hook = { tool: "lamp", protocol: opencodeProtocol, answer };
  const hooks = opencodePlugin(hook, opencodeHearth.hookEvents)({ directory: project });
  const emit = (type, more) => hooks.event({ event: { type, properties: { sessionID: "s", ...more } } });
  return { hooks, emit, events };
}

test("other events and tools are dropped, and a known tool's new shape is reported", async () => {
  const { hooks, emit, events } = load();
  await emit("session.teleported");
  await hooks.event({ event: null });
  await hooks["tool.execute.after"]({ sessionID: "s", tool: "read", args: {} }, {});
  await hooks["tool.execute.after"]({ sessionID: "s", tool: "write", args: { moved: "a.js" } }, {});
  expect(events).toEqual([{ kind: "unknown", what: expect.stringContaining("write") }]);
});

test("a wait for a limit is a failure, though no error is sent", async () => {
  const { emit, events } = load();
  await emit("session.status", { status: { type: "busy" } });
  await emit("session.status", { status: { type: "retry", message: "Rate limit reached" } });
  expect(events).toEqual([{ kind: "failure", cause: "limit", detail: "Rate limit reached" }]);
});

test("going idle ends the turn after a full context was compacted, but not after another error", async () => {
  const { emit, events } = load();
  await emit("session.error", { error: { name: "ContextOverflowError" } });
  for (const type of ["session.idle", "session.compacted", "session.idle"]) await emit(type);
  expect(events.map(({ kind }) => kind)).toEqual(["failure", "start", "turnEnd"]);
});

test("a session that was not created here starts as resumed, once, and OpenCode's own parts are no request", async () => {
  const { hooks, events } = load();
  const parts = [
    { type: "text", text: "Go on" },
    { type: "text", text: "A file's content", synthetic: true },
  ];
  await hooks["chat.message"]({ sessionID: "s" }, { parts });
  await hooks["chat.message"]({ sessionID: "s" }, { parts: parts.slice(1) });
  expect(events).toEqual([{ kind: "start", source: "resume" }, { kind: "request", text: "Go on" }, { kind: "wake" }]);
});
