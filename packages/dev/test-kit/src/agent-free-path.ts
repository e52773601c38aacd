import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync, symlinkSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

const AGENT_COMMANDS = [
  ...["claude", "codex", "gemini", "copilot", "opencode"],
  ...["agy", "antigravity", "devin", "kiro", "kiro-cli", "auggie", "cursor", "cursor-agent", "agent"],
];
const EXTENSIONS = process.platform === "win32" ? ["", ".exe", ".cmd", ".bat", ".ps1"] : [""];
const AGENT_FILES = AGENT_COMMANDS.flatMap((command) => EXTENSIONS.map((extension) => command + extension));

/** A folder of links to everything in `directory` but the agents. It is made again when `directory` changes. */
function mirror(directory: string, cache: string): string {
  const state = `${directory}\0${statSync(directory).mtimeMs}\0${AGENT_FILES}`;
  const target = join(cache, createHash("sha256").update(state).digest("hex").slice(0, 16));
  if (existsSync(target)) return target;
  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(`${target}-`);
  try {
    for (const name of readdirSync(directory)) {
      if (!AGENT_FILES.includes(name)) symlinkSync(join(directory, name), join(draft, name));
    }
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    // Another test process may have got there first.
    if (!existsSync(target)) throw error;
  }
  return target;
}

/** `path` with every tool but no agent CLI, even where one shares its folder with `node`. */
export function agentFreePath(path: string, cache: string): string {
  const holdsAgent = (directory: string): boolean => AGENT_FILES.some((name) => existsSync(join(directory, name)));
  return [...new Set(path.split(delimiter))]
    .filter((directory) => isAbsolute(directory))
    .map((directory) => (holdsAgent(directory) ? mirror(directory, cache) : directory))
    .join(delimiter);
}
