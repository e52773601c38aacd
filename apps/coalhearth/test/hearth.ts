import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { claudeCodeHearth } from "@pithead/adapter-claude-code/hearth";
import { hearthHook } from "@pithead/hearth-resume/hook";
import { callHook, readHookActivity } from "@pithead/host-kit/hook";
import { READERS } from "@pithead/host-registry/transcripts";
import { repositoryPath } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { onTestFinished, vi } from "vitest";

export const TITLE = "CoalHearth Warm-Resume Recovery";
export const STATE = ".claude/coalhearth";
export const HOOK = repositoryPath("apps/coalhearth/dist/hooks/claude-code.cjs");
export const MAIN = repositoryPath("apps/coalhearth/dist/main.js");
/** Above the highest pid that any system gives. */
const DEAD_PID = 4194305;

const hook = hearthHook(claudeCodeHearth, { readers: async () => READERS });

/** What lies inside the block's one fence, and around it. */
export function fenced(text) {
  const [, before, , inside, after] = /^(.*?)\n(`{3,})text\n(.*)\n\2(?:\n|$)(.*)$/s.exec(text) ?? [];
  return { inside, outside: before + after };
}

/** The block's list of requests, line by line. */
export const requestsIn = (text) =>
  /in order:\n((?:(?:\d+\. | {2}|… and ).*\n)+)/.exec(text)?.[1].trimEnd().split("\n");

/** A stand-in for a running host. */
export function liveHost() {
  const child = spawn("sleep", ["600"]);
  onTestFinished(() => child.kill());
  return { pid: child.pid, kill: () => child.kill() && once(child, "exit") };
}

/** Moves this process's clock on, for the rest of the test. */
export function later(milliseconds) {
  const clock = vi
    .spyOn(Date, "now")
    .mockImplementation(() => Math.floor(performance.timeOrigin + performance.now()) + milliseconds);
  onTestFinished(() => clock.mockRestore());
}

/** A project, and Claude Code sessions in it that call the hook in this process. */
export function hearth(files = {}, { git = true } = {}) {
  const scratch = testScratch(files);
  if (git) scratch.initGit();
  let calls = 0;

  function session(id, { pid = DEAD_PID, attended = true, directory = scratch.project, transcript } = {}) {
    const env = { ...scratch.env, CLAUDE_PROJECT_DIR: directory, CLAUDE_CODE_SESSION_ATTENDED: attended ? "1" : "0" };
    if (pid) env.CLAUDE_PID = String(pid);
    const payloadOf = (event, more) => ({
      session_id: id,
      cwd: directory,
      transcript_path: transcript,
      hook_event_name: event,
      ...more,
    });
    async function send(event, more = {}) {
      // Two real hooks never share a millisecond.
      await sleep(2);
      return callHook(hook, { event, payload: payloadOf(event, more), env });
    }
    const tool = (event, tool_name, tool_input, more) => send(event, { tool_name, tool_input, ...more });
    return {
      key: `claude-code-${id}`,
      log: `${STATE}/sessions/claude-code-${id}.jsonl`,
      env,
      send,
      tool,
      /** Through the built hook, as a process. */
      spawn: (event, more) =>
        scratch.run([process.execPath, HOOK, event], { input: JSON.stringify(payloadOf(event, more)), env }),
      start: (source = "startup") => send("SessionStart", { source }),
      ask: (prompt) => send("UserPromptSubmit", { prompt }),
      async begin(prompt) {
        const told = await this.start();
        await this.ask(prompt);
        return told;
      },
      edit(name, content = `edit ${calls++}\n`, more = {}) {
        scratch.write({ [name]: content });
        return tool("PostToolUse", "Write", { file_path: scratch.path(name), content }, more);
      },
      stop: (said = "Done.", background_tasks = []) => send("Stop", { last_assistant_message: said, background_tasks }),
      async dispatch(description, agentId) {
        const call = { tool_use_id: `call-${agentId}` };
        const input = { description, prompt: "Go", subagent_type: "general-purpose" };
        await tool("PreToolUse", "Agent", input, call);
        await send("SubagentStart", { agent_id: agentId, agent_type: "general-purpose" });
        await tool("PostToolUse", "Agent", input, { ...call, tool_response: { status: "async_launched", agentId } });
      },
    };
  }

  return {
    scratch,
    session,
    /** What a new session is told at its start. */
    next: (options) => session(`next-${calls++}`, options).start(),
    cli: (...args) => scratch.run([process.execPath, MAIN, ...args]),
    configure: (config) => scratch.write({ ".claude/coal/coalhearth.json": JSON.stringify(config) }),
    handoff: () => JSON.parse(scratch.read(`${STATE}/session_handoff.json`)),
    logs: () => readdirSync(scratch.path(STATE, "sessions")).sort(),
    problems: () => readHookActivity("coalhearth", scratch.env)["claude-code"]?.problems ?? [],
  };
}
