import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readFurnishing } from "@pithead/worktrees";
import { OWN_PYTHON } from "@pithead/worktrees/internal";
import { type Bench, runCommand } from "../command.js";
import { didNotStart } from "../not-started.js";
import type { CommandRun } from "../results.js";

const INSTALLS = /\b(?:pip[\d.]*|pipenv|poetry|uv|pdm|flit|hatch|maturin|setup\.py)\b/;

/**
 * Makes an empty environment that can import all that the present one has. pip leaves alone what lies outside the
 * environment that it runs in. Programs such as pytest get new launchers, since their own start the outer Python.
 */
const SCRIPT = `
import sys
sys.path[:] = [p for p in sys.path if p]
import importlib.metadata, importlib.util, os, site, subprocess, venv
root = os.environ["PITHEAD_VENV"]
outer = ([site.getusersitepackages()] if site.ENABLE_USER_SITE else []) + site.getsitepackages()
venv.create(root, symlinks=os.name != "nt")
programs = os.path.join(root, "Scripts" if os.name == "nt" else "bin")
python = os.path.join(programs, "python")
def write(path, text):
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
    os.chmod(path, 0o755)
write(os.path.join(root, ".gitignore"), "*\\n")
own = subprocess.check_output([python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))"], text=True).strip()
write(os.path.join(own, "~outer.pth"), "".join("import site; site.addsitedir(%a)\\n" % p for p in outer))
starts = {"pip": "pip._internal.cli.main:main", "pip3": "pip._internal.cli.main:main"}
for found in importlib.metadata.distributions():
    for start in found.entry_points:
        if start.group == "console_scripts":
            starts.setdefault(start.name, start.value.split("[")[0].replace(" ", ""))
for name, value in starts.items():
    module, _, function = value.partition(":")
    if not function or os.path.lexists(os.path.join(programs, name)):
        continue
    path = os.path.join(programs, name)
    write(path + "-start.py", "import sys\\nsys.argv[0] = %a\\nfrom %s import %s\\nsys.exit(%s())\\n" % (path, module, function.split(".")[0], function))
    write(path, '#!/bin/sh\\nexec "\${0%/*}/python" "$0-start.py" "$@"\\n')
    if os.name == "nt":
        write(path + ".cmd", '@"%~dp0python" "%~dpn0-start.py" %*\\n')
if not importlib.util.find_spec("pip"):
    subprocess.call([python, "-m", "ensurepip", "--default-pip"])
`;

/**
 * An install in a worktree would otherwise go into whatever environment is active, which is the user's, and leave it
 * pointing at a folder that is about to be deleted. Returns the run that made the environment, if one was needed.
 */
export async function ensureOwnPython(
  bench: Bench,
  platform: NodeJS.Platform = process.platform,
): Promise<CommandRun | undefined> {
  const { root, config } = bench;
  const furnishing = readFurnishing(root);
  const commands = `${config.setup ?? ""} ${config.build ?? ""}`;
  const holds = (path: string): boolean => existsSync(join(root, path));
  const isPython = INSTALLS.test(commands) || furnishing?.pythonPath.length || holds("requirements.txt");
  if (!furnishing || !isPython || !commands.trim()) return undefined;
  if (holds(`${OWN_PYTHON}/pyvenv.cfg`) && holds(`${OWN_PYTHON}/.gitignore`)) return undefined;
  const start = `-c "import os; exec(os.environ['PITHEAD_SCRIPT'])"`;
  // A program called `python` is what `pip` belongs to, where there is one.
  const command = platform === "win32" ? `python ${start}` : `python ${start} || python3 ${start}`;
  const run = await runCommand(bench, command, { PITHEAD_SCRIPT: SCRIPT, PITHEAD_VENV: join(root, OWN_PYTHON) });
  if (!run.ok) rmSync(join(root, OWN_PYTHON), { recursive: true, force: true });
  // Without a Python there is no environment to keep safe.
  return didNotStart(run) && !run.timedOut ? undefined : run;
}
