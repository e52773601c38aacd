import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { agentFreePath } from "./agent-free-path.js";

export type FileTree = Record<string, string | Uint8Array>;

export interface RunOptions {
  cwd?: string;
  input?: string | Uint8Array;
  /** Laid over the scratch environment. */
  env?: Record<string, string | undefined>;
}

export interface RunResult {
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

/** A home and a project folder, side by side in a temporary root. Relative paths start at the project. */
export interface Scratch {
  root: string;
  home: string;
  project: string;
  env: Record<string, string>;
  path(...segments: string[]): string;
  write(files: FileTree): void;
  read(path: string): string;
  git(...args: string[]): string;
  /** Makes the project a repository on `main`, with an identity and one commit of what it holds. */
  initGit(): void;
  run(command: readonly [string, ...string[]], options?: RunOptions): Promise<RunResult>;
  dispose(): void;
}

/** A path in this checkout, such as a built command. */
export function repositoryPath(...segments: string[]): string {
  return resolve(fileURLToPath(import.meta.url), "../../../../..", ...segments);
}

let toolsPath: string | undefined;

/** All that a child may see. The caller's own environment can hold real credentials, and its PATH a real agent. */
export function scratchEnv(home: string): Record<string, string> {
  toolsPath ??= agentFreePath(process.env.PATH ?? "", repositoryPath(".cache", "path"));
  return {
    PATH: toolsPath,
    HOME: home,
    USERPROFILE: home,
    LANG: "C.UTF-8",
    GIT_CONFIG_NOSYSTEM: "1",
    DO_NOT_TRACK: "1",
  };
}

export function writeTree(directory: string, files: FileTree): void {
  for (const [name, content] of Object.entries(files)) {
    const path = resolve(directory, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}

function run([file, ...args]: readonly [string, ...string[]], { cwd, env, input }: RunOptions): Promise<RunResult> {
  const child = spawn(file, args, { cwd, env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text: string) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => undefined).end(input);
  return new Promise((done, fail) => child.on("error", fail).on("close", (exitCode) => done({ exitCode, ...output })));
}

/** A hook that its host did not wait for may still be writing there. Node's own retries do not list a folder again. */
function remove(folder: string, tries: number = 10): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  } catch (error) {
    if (tries === 1) throw error;
    remove(folder, tries - 1);
  }
}

export function createScratch(files: FileTree = {}, { homeName = "home" }: { homeName?: string } = {}): Scratch {
  // Short, because Claude Code puts a socket under the home.
  const root = realpathSync(mkdtempSync(join(tmpdir(), "ph-")));
  const home = join(root, homeName);
  const project = join(root, "shop");
  const env = scratchEnv(home);
  const git = (...args: string[]): string =>
    execFileSync("git", args, { cwd: project, env, encoding: "utf8", stdio: "pipe" }).trimEnd();
  mkdirSync(home);
  mkdirSync(project);
  writeTree(project, files);
  return {
    root,
    home,
    project,
    env,
    git,
    path: (...segments) => resolve(project, ...segments),
    write: (more) => writeTree(project, more),
    read: (path) => readFileSync(resolve(project, path), "utf8"),
    initGit(): void {
      git("init", "--quiet", "--initial-branch=main");
      git("config", "user.name", "Scratch");
      git("config", "user.email", "scratch@example.invalid");
      git("add", "--all");
      git("commit", "--quiet", "--allow-empty", "--message=Start");
    },
    run: (command, options = {}) => run(command, { cwd: project, ...options, env: { ...env, ...options.env } }),
    dispose: () => remove(root),
  };
}
