import { realDisk } from "./disk.js";
import { checkRead, checkWalk, checkWrite, type Place, refuseSecret } from "./paths.js";
import type { FencePolicy } from "./policy.js";
import { refuseBackground } from "./programs/system.js";
import { OR_REPORT, Refusal, refuse } from "./refusal.js";
import { isSecretPath } from "./secrets.js";
import { checkPowerShell } from "./shell/powershell.js";
import { checkShell } from "./shell/walk.js";
import { pathRules, resolveIn } from "./spelling.js";
import type { Decision, Disk, ToolCall } from "./types.js";

type CallOf<Kind> = Extract<ToolCall, { kind: Kind }>;

const withHome = ({ home }: FencePolicy, path: string): string => path.replace(/^~(?=\/|$)/, () => home);

function checkSearch(place: Place, { path, glob = "", content }: CallOf<"search">): void {
  // A pattern can lead out of the folder by itself: `../**` or `/etc/*`.
  const fixedStart = glob.replace(/[^/]*[*?[{].*$/s, "");
  checkWalk(place, content ? pathRules(place.policy).join(path, fixedStart) : resolveIn(place, path, fixedStart));
  if (!content) return;
  checkRead(place, path);
  if ([glob.replaceAll("*", ""), glob.replaceAll("*", "x")].some(isSecretPath)) refuseSecret(glob);
}

function checkSubagent({ subagents }: FencePolicy, call: CallOf<"subagent">): void {
  if (!subagents.includes(call.name)) {
    const instead = subagents.length > 0 ? `Use one of ${subagents.join(", ")}, or do` : "Do";
    refuse("tool", `There is no sub-agent "${call.name}" in this unit. ${instead} the work yourself.`);
  }
  if (call.background)
    refuse("background", "A sub-agent may not run in the background. Start it again and wait for it.");
  if (call.isolated) refuse("tool", "A sub-agent works in this workspace. Start it again without isolation.");
}

function checkMcp({ mcpTools }: FencePolicy, { server, tool }: CallOf<"mcp">): void {
  const names = [server, `${server}/${tool}`, `${server}/*`];
  if (mcpTools.some((listed) => names.includes(listed.replace(/^mcp__/, "").replace("__", "/")))) return;
  refuse(
    "tool",
    `The project does not list the MCP tool ${server}/${tool}. Work from the repository instead. ${OR_REPORT}`,
  );
}

function check(place: Place, call: ToolCall): void {
  const { policy } = place;
  if (call.kind === "shell") {
    if (call.background) refuseBackground("A command");
    if (call.unsandboxed)
      refuse("system", `Commands stay in the sandbox. Run it there, or use \`operator lab\`. ${OR_REPORT}`);
    (call.dialect === "powershell" ? checkPowerShell : checkShell)(place, call.command);
  } else if (call.kind === "read" || call.kind === "write") {
    // A host may fold `..` before it opens the file, or leave that to the kernel.
    const named = withHome(policy, call.path);
    for (const path of new Set([named, resolveIn(place, named)])) {
      (call.kind === "read" ? checkRead : checkWrite)(place, path);
    }
  } else if (call.kind === "search") checkSearch(place, { ...call, path: withHome(policy, call.path) });
  else if (call.kind === "subagent") checkSubagent(policy, call);
  else if (call.kind === "mcp") checkMcp(policy, call);
  else if (call.kind === "web") {
    if (policy.networkCommands.includes(call.tool)) return;
    refuse(
      "network",
      `${call.tool} uses the network. Read the repository and its installed dependencies instead. ${OR_REPORT}`,
    );
  } else if (call.kind !== "internal") {
    refuse("tool", "That tool is not one of this unit's. Read, search and edit files, or run a command, instead.");
  }
}

/** A command line for which `parse` gives nothing is refused as unclear. */
export function decideWith(
  parse: Place["parse"],
  policy: FencePolicy,
  call: ToolCall,
  disk: Disk = realDisk,
): Decision {
  try {
    const cwd = resolveIn({ policy, disk, parse, cwd: policy.workspace, gitBash: true }, call.cwd ?? "");
    // A file tool that took Git Bash's spelling literally would write outside the workspace.
    const gitBash = call.kind === "shell" ? call.dialect !== "powershell" : call.kind !== "write";
    check({ policy, disk, parse, cwd, gitBash }, call);
    return { allowed: true };
  } catch (error) {
    if (error instanceof Refusal) return { allowed: false, rule: error.rule, reason: error.message };
    // A loop of links, a name that is too long, nesting that overflows the parser's stack.
    const reason = `The fence could not follow this call (${String(error).slice(0, 200)}). Use a plainer path or command.`;
    return { allowed: false, rule: "unclear", reason };
  }
}
