import { OR_REPORT, refuse } from "../refusal.js";
import type { Shell } from "../shell/state.js";
import { type Invocation, isAmong, type Programs, readArguments } from "./invocation.js";

const LAB_VERBS = "gate lint ab status build up down logs fetch";

export function refuseBackground(what: string): never {
  const instead =
    "Run it in the foreground, with `timeout` if it may not end. For the app's server, use `operator lab up`.";
  refuse("background", `${what} would go on in the background, and could outlive this unit. ${instead}`);
}

/** Stands for `$!`, and is how `kill` names a job of its own shell. */
const OWN_JOB = "%%";

/** In Linux's sandbox each command has processes and a network of its own, which end with it. */
export function startJob(shell: Shell): void {
  const { sandboxed, platform = process.platform } = shell.policy;
  if (!sandboxed || platform !== "linux") refuseBackground("A command that ends in &");
  shell.line.hasJob = true;
  shell.variables.set("!", OWN_JOB);
}

function endsOwnJob({ shell, name, args }: Invocation): boolean {
  const targets = args.filter((arg, index) => index > 0 || !arg.startsWith("-"));
  return name === "kill" && shell.line.hasJob === true && targets.every((target) => target.startsWith("%"));
}

function checkOperator({ args }: Invocation): void {
  const read = readArguments(args, "-p --project -X -H -d");
  const [group, verb] = read.operands;
  const onlyAsks = args.length > 0 && read.operands.length < 2 && isAmong("-h --help --version", args.at(-1));
  if (onlyAsks || (group === "lab" && isAmong(LAB_VERBS, verb) && !read.has("-p --project"))) return;
  const allowed = `operator lab ${LAB_VERBS.replaceAll(" ", "|")}`;
  refuse(
    "operator",
    `That \`operator\` command is the owner's. Use \`${allowed}\`, and ask for anything else in your report.`,
  );
}

export const SYSTEM: Programs = {
  operator: checkOperator,
  "cmd powershell pwsh wsl": ({ name, args }) => {
    const runsFile = name !== "cmd" && name !== "wsl" && args.some((arg) => /^-file$/i.test(arg));
    if (!runsFile) refuse("unclear", `The fence cannot follow commands given to ${name}. Run them directly.`);
  },
  "coalface coalhearth claude codex gemini copilot opencode": ({ name }) =>
    refuse(
      "operator",
      `${name} would work outside this unit's fence and budget. Do the work yourself, or use a sub-agent.`,
    ),
  "sudo su doas pkexec chroot runas": ({ name }) =>
    refuse("system", `${name} is never allowed. Run the command as yourself, inside the workspace. ${OR_REPORT}`),
  "nohup setsid disown bg tmux screen at batch daemonize pm2": ({ name }) => refuseBackground(`What ${name} starts`),
  "kill pkill killall fuser taskkill": (invocation) => {
    if (endsOwnJob(invocation)) return;
    refuse(
      "system",
      `${invocation.name} could end a process that is not this unit's. Stop the app with \`operator lab down\`, and bound other commands with \`timeout\`.`,
    );
  },
  "crontab systemctl service launchctl shutdown reboot mount umount mkfs fdisk diskutil sysctl iptables useradd passwd open xdg-open osascript security reg schtasks setx":
    ({ name }) =>
      refuse(
        "system",
        `${name} acts on the machine, outside the workspace. Work with the project's files and scripts. ${OR_REPORT}`,
      ),
};
