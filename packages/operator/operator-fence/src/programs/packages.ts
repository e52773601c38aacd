import { dirname, join } from "node:path";
import { OR_REPORT, refuse } from "../refusal.js";
import type { Shell } from "../shell/state.js";
import { inFolder } from "./builtins.js";
import { type Check, type Invocation, isAmong, isListed, type Programs, readArguments } from "./invocation.js";
import { checkOtherProgram } from "./other.js";

const FOLDER_OPTIONS = "-C --prefix --dir --cwd --directory";
const VALUED = `${FOLDER_OPTIONS} -F --filter --workspace --project --python --registry --loglevel --reporter --group --extra --with --package`;
const NODE_FETCHES =
  "install i in ci clean-install install-test it add a remove rm r un uninstall update up upgrade dedupe prune link ln unlink rebuild import dlx create publish unpublish deprecate dist-tag owner access token login logout adduser whoami view v info show search outdated audit ping version set npm global self-update";

const LINKED_FOLDER = /[\\/](?:node_modules|\.?venv)$/;
const CHANGES_DEPENDENCIES =
  /^(?:npm|pnpm|yarn|bun|pip|uv|poetry|pipenv|pdm)(?: pip)? (?:i|ci|(?:un)?install|add|remove|rm|up|update|upgrade|dedupe|prune|rebuild|sync)$/;

function refuseInstall(invocation: Invocation, what: string): void {
  if (isListed(invocation)) {
    const isLinked = invocation.shell.policy.readable.some((folder) => LINKED_FOLDER.test(folder));
    if (!isLinked || !CHANGES_DEPENDENCIES.test(what)) return;
    const remedy = "Say in your report that the lab needs a `setup` command, which gives the workspace its own.";
    refuse(
      "install",
      `\`${what}\` could change the owner's dependencies, to which this workspace's are linked. ${remedy}`,
    );
  }
  const instead = "Use the dependencies that are installed; read their versions in the lockfile.";
  refuse(
    "install",
    `\`${what}\` installs, publishes or asks a registry, and the project does not list it. ${instead} ${OR_REPORT}`,
  );
}

function isInstalled({ disk, cwd }: Shell, program: string): boolean {
  for (let folder = cwd; ; folder = dirname(folder)) {
    const modules = join(folder, "node_modules");
    if (disk.kind(join(modules, ".bin", program)) || disk.kind(join(modules, program))) return true;
    if (dirname(folder) === folder) return false;
  }
}

/** `npx` downloads what is not installed. */
function checkNpx(invocation: Invocation, args: readonly string[] = invocation.args): void {
  const { shell, run } = invocation;
  const read = readArguments(args, "-p -c -w --package --call --workspace --prefix", true);
  const within = inFolder(shell, read.values("--prefix")[0]);
  const wanted = read.has("-p --package") ? read.values("-p --package") : read.operands.slice(0, 1);
  const missing = wanted.find((name) => !isInstalled(within, name));
  if (missing && !read.has("--no --no-install --offline") && !isListed(invocation)) {
    const instead = `Use the project's own scripts, or \`npx --no ${missing}\` if a package of the workspace has it.`;
    refuse("install", `${missing} is not installed here, so it would be downloaded. ${instead} ${OR_REPORT}`);
  }
  for (const source of read.values("-c --call")) shell.checkSource(within, source);
  run(read.operands, within);
}

function checkNodeManager(invocation: Invocation): void {
  const { name, args, run } = invocation;
  const read = readArguments(args, name === "npm" ? `${VALUED} -w` : VALUED, true);
  const shell = inFolder(invocation.shell, read.values(FOLDER_OPTIONS)[0]);
  const [verb, ...rest] = read.operands.slice(name === "yarn" && read.operands[0] === "workspace" ? 2 : 0);
  const isBareInstall = verb === undefined && name === "yarn" && !read.has("-v --version -h --help");
  const setsConfig = verb === "config" && !isAmong("get list ls", rest[0]);
  const script = (verb === "run" ? rest[0] : verb) ?? "";
  if (/^(?:deploy|publish|release)(?::|$)/.test(script))
    refuseInstall(invocation, `${name} ${read.operands.slice(0, 2).join(" ")}`);
  if (isBareInstall || setsConfig || isAmong(NODE_FETCHES, verb))
    refuseInstall(invocation, `${name} ${verb ?? "install"}`);
  else if (verb === "x" || (verb === "exec" && name === "npm")) checkNpx({ ...invocation, shell }, rest);
  else if (verb === "exec") run(readArguments(rest, "", true).operands, shell);
  // Except for npm, a word that is no verb of theirs names a script or an installed program.
  else if (verb && name !== "npm" && isAmong("rimraf jest vitest prettier playwright", verb))
    run([verb, ...rest], shell);
  else checkOtherProgram({ ...invocation, shell, args: read.operands });
}

/** `fetching` names the verbs that are refused, with `_` between two words. `runs` is the verb that starts a command. */
const manager =
  (fetching: string, runs?: string): Check =>
  (invocation) => {
    const { name, args, shell, run } = invocation;
    const read = readArguments(
      args.filter((arg) => !arg.startsWith("+")),
      VALUED,
      true,
    );
    const [verb = "", ...rest] = read.operands;
    if (isAmong(fetching, verb)) refuseInstall(invocation, `${name} ${verb}`);
    if (isAmong(fetching, `${verb}_${rest[0]}`)) refuseInstall(invocation, `${name} ${verb} ${rest[0]}`);
    if (verb !== runs) return checkOtherProgram(invocation);
    const inner = readArguments(rest, `${VALUED} -n`, true);
    if (inner.has("--with")) refuseInstall(invocation, `${name} ${verb} --with`);
    run(inner.operands, inFolder(shell, [...read.values(FOLDER_OPTIONS), ...inner.values(FOLDER_OPTIONS)][0]));
  };

const PYTHON_FETCHES = "install uninstall add remove update upgrade sync lock publish create self";

export const PACKAGE_MANAGERS: Programs = {
  "npm pnpm yarn bun": checkNodeManager,
  "npx bunx": (invocation) => checkNpx(invocation),
  pip: manager("install uninstall download wheel index search"),
  uv: manager(`${PYTHON_FETCHES} tool pip_install pip_uninstall pip_sync pip_compile python_install`, "run"),
  "poetry pipenv pdm hatch conda mamba micromamba": manager(PYTHON_FETCHES, "run"),
  cargo: manager("install uninstall add remove update fetch publish yank login owner search"),
  go: manager("get install mod_download mod_tidy mod_vendor"),
  bundle: (invocation) =>
    manager(
      "install add remove update",
      "exec",
    )(invocation.args.length > 0 ? invocation : { ...invocation, args: ["install"] }),
  "gem composer deno": manager("install uninstall add require remove update upgrade push publish"),
  dotnet: manager("add remove restore nuget tool_install tool_update"),
  mix: manager("deps.get deps.update hex.publish"),
  "playwright cypress rustup nvm pyenv asdf mise": manager("install install-deps uninstall update"),
  "mvn gradle make just changeset lerna": manager("deploy publish"),
  "apt apt-get dpkg dnf yum apk pacman zypper brew port snap pipx uvx pnpx": (invocation) => {
    if (!isAmong("list -l -s -L --version --prefix", invocation.args[0])) refuseInstall(invocation, invocation.name);
  },
};
