import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { repositoryPath } from "@pithead/test-kit";
import { PitheadError } from "@pithead/workspace-fs";
import { runProcess } from "@pithead/workspace-fs/process";
import { HOSTS, type HostId } from "./hosts/index.js";

const INSTALL_TIMEOUT_MS = 900_000;

export function installDirectory(host: HostId): string {
  return repositoryPath(".cache", "hosts", `${host}-${HOSTS[host].version}`);
}

/** Installs the pinned CLI into the checkout's cache, unless it is there. It needs the network, so call it first. */
export function installHost(host: HostId, onStart?: (specifier: string) => void): Promise<void> {
  return installOnce(`${HOSTS[host].package}@${HOSTS[host].version}`, installDirectory(host), onStart);
}

/** Installs a package from npm into the folder `target`, unless that folder exists. */
export async function installOnce(
  specifier: string,
  target: string,
  onStart?: (specifier: string) => void,
): Promise<void> {
  if (existsSync(target)) return;
  onStart?.(specifier);
  mkdirSync(dirname(target), { recursive: true });
  // The folder gets its name only when it is whole.
  const draft = mkdtempSync(`${target}.partial-`);
  try {
    writeFileSync(join(draft, "package.json"), '{ "private": true }\n');
    const { exitCode, stderr } = await runProcess(
      ["npm", "install", "--prefix", draft, "--no-audit", "--no-fund", "--ignore-scripts=false", specifier],
      { cwd: draft, timeoutMs: INSTALL_TIMEOUT_MS },
    );
    if (exitCode !== 0) {
      const message = `Could not install ${specifier}. Check the network, then try again. npm said:\n${stderr.trim()}`;
      throw new PitheadError("HOST_INSTALL_FAILED", message, { exitCode: 1 });
    }
    if (!existsSync(target)) renameSync(draft, target);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
