import { existsSync, readdirSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import { type Env, realPath, relativeInside, statOrUndefined } from "@pithead/workspace-fs";

export const SYSTEM_FOLDERS = "/usr /bin /sbin /lib /lib32 /lib64 /etc /opt /nix /snap /sys".split(" ");

/** Toolchains that live in the home, without the files beside them that hold logins. */
const IN_HOME = `.rustup .nvm .pyenv .volta .asdf .bun .rbenv .sdkman .cargo/bin .m2/wrapper .local/pipx
  .local/share/uv/python .local/share/uv/tools .local/share/mise .local/share/fnm .local/share/pipx
  .local/share/virtualenvs .cache/pypoetry/virtualenvs .cache/ms-playwright .cache/node/corepack`.split(/\s+/);
const NAMED_BY = "VIRTUAL_ENV CONDA_PREFIX JAVA_HOME MAVEN_HOME GOROOT GOMODCACHE RUSTUP_HOME".split(" ");
/** What a program in `bin` may need from beside that folder. The rest could be anything, such as a project's `.env`. */
const BESIDE_BIN = "lib lib64 libexec include conf boot pyvenv.cfg go.env VERSION".split(" ");

function installationOf(bin: string): string[] {
  if (basename(bin) !== "bin") return [bin];
  const prefix = dirname(bin);
  const isWhole = ["conda-meta", "pkg/tool", "package.json"].some((mark) => existsSync(join(prefix, mark)));
  const isPackage = !existsSync(join(prefix, "package.json")) || prefix.includes("/node_modules/");
  return isWhole && isPackage ? [prefix] : [bin, ...BESIDE_BIN.map((name) => join(prefix, name))];
}

const isSystem = (path: string): boolean => SYSTEM_FOLDERS.some((folder) => relativeInside(folder, path) !== undefined);

/** The `bin` folders that the links in one lead to. */
function linkedBins(bin: string): string[] {
  const links = readdirSync(bin, { withFileTypes: true }).filter((entry) => entry.isSymbolicLink());
  return links.map(({ name }) => dirname(realPath(join(bin, name)))).filter((folder) => basename(folder) === "bin");
}

/** The folders outside the system's own that the programs on PATH need. Some may not exist. */
export function toolFolders(env: Env, home: string, root: string): string[] {
  const bins = (env.PATH ?? "")
    .split(delimiter)
    // WSL puts Windows' folders on PATH. What is in the worktree is the model's, and so are its links.
    .filter((path) => isAbsolute(path) && !path.startsWith("/mnt/") && relativeInside(root, path) === undefined)
    .filter((path) => !isSystem(path) && statOrUndefined(path)?.isDirectory());
  const allBins = new Set([...bins, ...bins.flatMap(linkedBins)]);
  return [
    ...[...allBins].flatMap(installationOf),
    ...IN_HOME.map((path) => join(home, path)),
    ...NAMED_BY.flatMap((name) => env[name] || []),
  ].filter(
    (path) => !isSystem(path) && relativeInside(path, home) === undefined && relativeInside(root, path) === undefined,
  );
}
