import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, win32 } from "node:path";
import {
  condaFolder,
  createScratch,
  type FileTree,
  type RunResult,
  repositoryPath,
  writeTree,
} from "@pithead/test-kit";
import { WINDOWS_NODE } from "../src/windows-node.js";

/** A Windows machine with Node and the three built tools on it, and neither git nor an agent. */
export function startWindows() {
  const scratch = createScratch();
  const prefix = join(scratch.root, "wine");
  const drive = join(prefix, "drive_c");
  const wineEnv = { ...scratch.env, WINEPREFIX: prefix, WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=" };
  function call(file: string, ...args: string[]): void {
    const { status, error } = spawnSync(file, args, { env: wineEnv, stdio: "ignore" });
    if (status !== 0) throw new Error(`${file} ${args[0]} failed: ${error?.message ?? `exit ${status}`}`);
  }
  mkdirSync(prefix);
  call("wineserver", "--persistent=600");
  // Node refuses to start on the Windows that Wine claims by default.
  call("wine", "winecfg", "-v", "win10");
  cpSync(join(condaFolder(WINDOWS_NODE), "node.exe"), join(drive, "nodejs/node.exe"));
  cpSync(new URL("wine-relay.cjs", import.meta.url), join(drive, "relay.cjs"));
  for (const tool of ["coalhearth", "coalface", "operator"]) {
    cpSync(repositoryPath("apps", tool, "dist"), join(drive, "Program Files", tool), { recursive: true });
    writeFileSync(join(drive, "Program Files", tool, "package.json"), '{"type":"module"}', { flag: "w" });
  }

  /** A new user, whose home has a space and an accent in it. `home` and `project` are Windows paths. */
  function user(files: FileTree = {}) {
    const folder = mkdtempSync(join(drive, "users", "Zoë Doe "));
    const home = win32.join("C:\\users", basename(folder));
    const project = win32.join(home, "shop");
    const path = (name: string): string => join(folder, "shop", name);
    const write = (more: FileTree): void => writeTree(path("."), more);
    write({ ".git/HEAD": "ref: refs/heads/main\n", ...files });
    writeTree(folder, { "Temp/.keep": "" });
    const env = {
      SystemRoot: "C:\\windows",
      ComSpec: "C:\\windows\\system32\\cmd.exe",
      Path: "C:\\nodejs;C:\\windows\\system32",
      PATHEXT: ".COM;.EXE;.BAT;.CMD",
      USERPROFILE: home,
      TEMP: win32.join(home, "Temp"),
      DO_NOT_TRACK: "1",
    };

    /** A list is Node's arguments, and a text is a line for cmd.exe. */
    function run(command: string | string[], payload?: object): RunResult {
      writeFileSync(
        join(drive, "call.json"),
        JSON.stringify({ command, cwd: project, env, input: JSON.stringify(payload) }),
      );
      call("wine", "C:\\nodejs\\node.exe", "C:\\relay.cjs", "C:\\call.json");
      return JSON.parse(readFileSync(join(drive, "call.json"), "utf8"));
    }
    const tool = (name: string, ...args: string[]): RunResult => run([`C:\\Program Files\\${name}\\main.js`, ...args]);
    return { home, project, path, write, run, tool, read: (name: string) => readFileSync(path(name), "utf8") };
  }

  function stop(): void {
    // Only the server of this prefix.
    call("wineserver", "--kill");
    call("wineserver", "--wait");
    scratch.dispose();
  }
  return { user, stop };
}
