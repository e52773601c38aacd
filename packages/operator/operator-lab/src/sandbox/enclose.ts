import { existsSync, lstatSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import {
  type Env,
  gitDirectories,
  homeDirectory,
  PitheadError,
  realPath,
  relativeInside,
  statOrUndefined,
} from "@pithead/workspace-fs";
import { type Checkout, readFurnishing } from "@pithead/worktrees";
import { submodulePaths, trackLeftover } from "@pithead/worktrees/internal";
import type { LabConfig } from "../config.js";
import { makePrivateGit, OBJECTS_MOUNT } from "./private-git.js";
import { findSandbox } from "./support.js";
import { SYSTEM_FOLDERS, toolFolders } from "./tools.js";

type Mount = readonly [flag: "--tmpfs", at: string] | readonly [flag: "--bind" | "--ro-bind", from: string, at: string];

/** What the sandbox, if it is on, lets a command reach beyond the worktree. */
export interface Reach {
  writable?: readonly string[];
  readable?: readonly string[];
  network?: boolean;
}

type Site = Checkout & Reach & { config: LabConfig; stateDirectory?: string };

export interface Enclosure {
  /** Goes before the command. */
  prefix: [string, ...string[]];
  remove(): void;
}

const SYSTEM_SECRETS = ["/etc/shadow", "/etc/gshadow", "/etc/ssh", "/etc/ssl/private", "/etc/letsencrypt"];
/** Downloaded packages. Without `setup`, the user's own are lent. */
const PACKAGE_STORES = ["go/pkg/mod", ".cargo/registry", ".cargo/git", ".m2/repository"];
const CACHES = [".npm", ".cache/go-build", ".cache/pip", ".cache/uv", ".gradle"];

const readOnly = (path: string): Mount[] => (existsSync(path) ? [["--ro-bind", path, path]] : []);

/** Nothing can be mounted on a link that an outer mount has brought, such as a venv's `lib64`. Its target can. */
function lend(paths: readonly string[]): Mount[] {
  const isBroughtLink = (path: string): boolean =>
    lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true &&
    paths.some((outer) => outer !== path && relativeInside(outer, path) !== undefined);
  return [...new Set(paths.filter(existsSync).map((path) => (isBroughtLink(path) ? realPath(path) : path)))].flatMap(
    readOnly,
  );
}

function hidden(path: string): Mount[] {
  const stats = statOrUndefined(path);
  if (!stats) return [];
  return [stats.isDirectory() ? ["--tmpfs", realPath(path)] : ["--ro-bind", "/dev/null", path]];
}

export const sandboxCaches = (stateDirectory: string): string => join(stateDirectory, "sandbox-caches");

/** The home is empty for each command. What downloads and compilers keep there lasts in the lab's own folder. */
function homeMounts({ config, stateDirectory }: Site, home: string): Mount[] {
  const lent = config.setup ? [] : PACKAGE_STORES.filter((path) => existsSync(join(home, path)));
  const kept = [...CACHES, ...PACKAGE_STORES].filter((path) => !lent.includes(path));
  return [
    ["--tmpfs", home],
    ...lent.flatMap((path) => readOnly(join(home, path))),
    ...kept.flatMap((path): Mount[] => {
      if (!stateDirectory) return [];
      const folder = join(sandboxCaches(stateDirectory), path.replaceAll("/", "-"));
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      return [["--bind", folder, join(home, path)]];
    }),
  ];
}

async function mountsFor(site: Site, env: Env, privateGit: string): Promise<Mount[]> {
  const { root, config } = site;
  const home = homeDirectory(env);
  const { common } = gitDirectories(root);
  const furnishing = readFurnishing(root);
  const named = (config.readable?.split(delimiter) ?? []).map((path) => resolve(root, path.replace(/^~(?=\/)/, home)));
  const dependencies = furnishing?.readable ?? [];
  // Git, which later runs here outside the sandbox, would obey a `.git` that a test had rewritten.
  const gitPointers = ["", ...(await submodulePaths(site))].map((path) => join(root, path, ".git"));
  const mounts: Mount[] = [
    ...SYSTEM_FOLDERS.flatMap(readOnly),
    ...[...SYSTEM_SECRETS, ...(furnishing?.sources ?? [])].flatMap(hidden),
    ["--tmpfs", "/tmp"],
    ...homeMounts(site, home),
    ...lend([...toolFolders(env, home, root), ...dependencies, ...named, ...(site.readable ?? [])]),
    ...(site.network ? [realPath("/etc/resolv.conf")] : []).flatMap(readOnly),
    ...[root, ...(site.writable ?? [])].map((path): Mount => ["--bind", path, path]),
    ...gitPointers.filter((path) => relativeInside(common, path) === undefined).flatMap(readOnly),
    ["--bind", privateGit, common],
    ["--ro-bind", join(common, "objects"), OBJECTS_MOUNT],
  ];
  // A folder is mounted before what lies in it.
  const depth = (mount: Mount): number => (mount.at(-1) ?? "").split("/").length;
  return mounts.sort((a, b) => depth(a) - depth(b));
}

let isKnownToWork = false;

export async function requireSandbox(env: Env | undefined): Promise<void> {
  const support = isKnownToWork ? undefined : await findSandbox(env);
  if (support && !support.available) {
    const message = `${support.reason} To run the project's commands without it: operator lab config sandbox off`;
    throw new PitheadError("LAB_NO_SANDBOX", message, { exitCode: 1 });
  }
  isKnownToWork = true;
}

/** A sandbox for one command, which starts empty and is given only the system, the tools and the worktree. */
export async function enclose(site: Site, env: Env): Promise<Enclosure> {
  await requireSandbox(site.env);
  const folder = mkdtempSync(join(tmpdir(), "pithead-git-"));
  const forget = trackLeftover(site.stateDirectory, { folder });
  const remove = (): void => {
    rmSync(folder, { recursive: true, force: true });
    forget();
  };
  try {
    makePrivateGit(site.root, folder);
    const mounts = await mountsFor(site, env, folder);
    const isolation = ["--unshare-all", ...(site.network ? ["--share-net"] : []), "--cap-drop", "ALL"];
    const basics = ["--die-with-parent", "--proc", "/proc", "--dev", "/dev", "--chdir", site.root];
    // PATH may start with the worktree's own programs, among which a test could have put a `bwrap`.
    const program = (site.env ?? process.env).PATH?.split(delimiter)
      .map((path) => resolve(path, "bwrap"))
      .find((path) => relativeInside(site.root, path) === undefined && existsSync(path));
    return { prefix: [program ?? "/usr/bin/bwrap", ...isolation, ...basics, ...mounts.flat(), "--"], remove };
  } catch (error) {
    remove();
    throw error;
  }
}
