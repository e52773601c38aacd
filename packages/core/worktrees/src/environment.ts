import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Env } from "@pithead/workspace-fs";
import { readFurnishing } from "./furnishing.js";
import { withoutRepositoryVariables } from "./git/run.js";
import { relocate } from "./mirror.js";

const SEARCH_PATHS = /^(?:PATH|PYTHONPATH|NODE_PATH|VIRTUAL_ENV)$/i;

/** A worktree's own Python environment, which keeps an install out of the user's. */
export const OWN_PYTHON = ".pithead-python";

/** The project's own environment comes first, even if a command has yet to make it. */
function withOwnPython(root: string, env: Env, platform: NodeJS.Platform): Env {
  if (!existsSync(join(root, OWN_PYTHON, "pyvenv.cfg"))) return env;
  const folders = [".venv", "venv", OWN_PYTHON].map((name) => join(root, name));
  const pathName = Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  const programs = folders.map((folder) => join(folder, platform === "win32" ? "Scripts" : "bin"));
  const { CONDA_PREFIX: _conda, UV_PROJECT_ENVIRONMENT: _uv, PIP_USER: _user, ...others } = env;
  return {
    ...others,
    [pathName]: [...programs, env[pathName]].filter(Boolean).join(delimiter),
    VIRTUAL_ENV: folders.find((folder) => existsSync(join(folder, "pyvenv.cfg"))),
  };
}

/** `text` with paths into the checkouts that `root` was furnished from turned into paths into `root`. */
export function relocateInto(root: string, text: string): string {
  return (readFurnishing(root)?.sources ?? []).reduce((moved, source) => relocate(moved, { source, root }), text);
}

/** The environment for commands in a prepared worktree: its search paths lead to that tree's code and no other's. */
export function worktreeEnv(root: string, env: Env = process.env, platform: NodeJS.Platform = process.platform): Env {
  const moved = Object.fromEntries(
    Object.entries(withoutRepositoryVariables(env)).map(([name, value]) => [
      name,
      value && SEARCH_PATHS.test(name) ? relocateInto(root, value) : value,
    ]),
  );
  // This comes before an editable install in an environment that lies outside the checkout, such as Poetry's.
  const packages = (readFurnishing(root)?.pythonPath ?? []).map((folder) => join(root, folder));
  // In a sandbox, npm's look for a newer npm would show as a refused connection after each script.
  const quiet = { ...withOwnPython(root, moved, platform), npm_config_update_notifier: "false" };
  if (packages.length === 0) return quiet;
  return { ...quiet, PYTHONPATH: [moved.PYTHONPATH, ...packages].filter(Boolean).join(delimiter) };
}
