import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { connectHosts, startModel } from "@pithead/scripted-model";
import { writeTree } from "@pithead/test-kit";

const PATIENCE_MS = 180_000;

/** How each CLI is started for a person, and what its screen shows once it takes a prompt. */
const INTERACTIVE = {
  "claude-code": {
    command: ["claude", "--allowedTools=Bash", "--permission-mode=acceptEdits"],
    ready: /accept edits on/,
  },
  codex: { command: ["codex", "--dangerously-bypass-hook-trust", "-s", "workspace-write"], ready: /gpt-5\.5.* · /i },
  "gemini-cli": { command: ["gemini", "--yolo"], ready: /Type your message/ },
  opencode: { command: ["opencode"], ready: /Ask anything/ },
};

/** What Claude Code would otherwise ask on its first start. */
function skipOnboarding({ home, project }) {
  const known = { hasCompletedOnboarding: true, customApiKeyResponses: { approved: ["dummy"] } };
  const projects = { [project]: { hasTrustDialogAccepted: true } };
  writeTree(home, { ".claude.json": JSON.stringify({ ...known, projects }) });
}

export async function until(holds, describe = () => String(holds)) {
  for (const deadline = Date.now() + PATIENCE_MS; !(await holds()); await sleep(150)) {
    if (Date.now() > deadline) throw new Error(`Still waiting for ${await describe()}`);
  }
}

let terminals = 0;

/** The real CLI in a pseudo-terminal, on a tmux server of its own, which also draws its screen. `command` starts it. */
export async function openTerminal(host, scratch, script, { subscription, command } = {}) {
  if (host === "claude-code") skipOnboarding(scratch);
  const model = await startModel(script);
  const env = { ...connectHosts(host, scratch, model, { subscription }), TERM: "xterm-256color" };
  const socket = join(scratch.root, `tmux-${terminals++}`);
  const tmux = async (...words) =>
    (await promisify(execFile)("tmux", ["-u", "-S", socket, ...words], { env, cwd: scratch.project })).stdout;
  const [program, ...flags] = INTERACTIVE[host].command;
  const started = [...(command ?? [program]), ...flags];
  const pid = Number(await tmux("new-session", "-dP", "-F", "#{pane_pid}", "-x", "200", "-y", "60", ...started));
  const screen = () => tmux("capture-pane", "-pJ").catch(() => "");
  const sees = (pattern) =>
    until(
      async () => pattern.test(await screen()),
      async () => `${pattern} in:\n${await screen()}`,
    );
  const press = (key) => tmux("send-keys", key);
  function isGone() {
    try {
      return !process.kill(pid, 0);
    } catch {
      return true;
    }
  }
  return {
    model,
    screen,
    sees,
    press,
    ready: () =>
      until(async () => {
        const shown = await screen();
        if (!shown.includes("Use existing model")) return INTERACTIVE[host].ready.test(shown);
        await press("2");
        await sleep(1000);
      }, screen),
    /** Picks from a numbered menu. */
    choose: async (label) => press(new RegExp(`(\\d)\\. ${label}`).exec(await screen())[1]),
    exits: () => until(isGone),
    async type(text) {
      await tmux("send-keys", "-l", text);
      await until(async () => (await screen()).includes(text.slice(0, 40)), screen);
      // An Enter that follows at once counts as part of a paste.
      await sleep(600);
      await press("Enter");
    },
    /** As when its window is closed. */
    async close() {
      await tmux("kill-server").catch(() => undefined);
      await until(isGone);
      model.close();
    },
  };
}
