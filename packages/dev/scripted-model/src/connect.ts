import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { scratchEnv } from "@pithead/test-kit";
import { PitheadError } from "@pithead/workspace-fs";
import { HOSTS, type HostId } from "./hosts/index.js";
import { installDirectory } from "./install.js";
import type { ScriptedModel } from "./model.js";

/** A scratch home and the project beside it. */
export interface Place {
  home: string;
  project: string;
}

export interface ConnectOptions {
  /** Claude Code logs in with a plan's token instead of an API key, and so reports usage limits. */
  subscription?: boolean;
}

function binDirectory(host: HostId): string {
  const directory = join(installDirectory(host), "node_modules", ".bin");
  if (existsSync(directory)) return directory;
  throw new PitheadError("HOST_NOT_INSTALLED", `The pinned ${host} is not installed. Run: npm run test:hosts`);
}

/**
 * Points these hosts at the model, and returns the whole environment for a command that starts them. They are the only
 * agents on its PATH, and need no flags. Settings that are already in the home are kept.
 */
export function connectHosts(
  hosts: HostId | readonly HostId[],
  { home, project }: Place,
  { url }: Pick<ScriptedModel, "url">,
  { subscription = false }: ConnectOptions = {},
): Record<string, string> {
  if (!process.env.PITHEAD_NETWORK) {
    throw new PitheadError(
      "NOT_OFFLINE",
      "Real agent CLIs run only behind the offline wrapper. Run: npm run test:hosts",
    );
  }
  const ids = [hosts].flat();
  const base = scratchEnv(home);
  const temporary = join(home, "tmp");
  mkdirSync(temporary, { recursive: true, mode: 0o700 });
  const PATH = [...ids.map(binDirectory), base.PATH].join(delimiter);
  const variables = ids.map((id) =>
    HOSTS[id].connect({ url, home, project, subscription, sharedCache: join(installDirectory(id), "unpacked") }),
  );
  return Object.assign(base, { PATH, TMPDIR: temporary, XDG_RUNTIME_DIR: temporary }, ...variables);
}
