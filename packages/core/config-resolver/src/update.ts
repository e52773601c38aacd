import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cutText, type Env, oneLine, PitheadError } from "@pithead/workspace-fs";
import { type ProcessResult, runProcess } from "@pithead/workspace-fs/process";
import isNewer from "semver/functions/gt.js";
import validVersion from "semver/functions/valid.js";
import { parseJsonc } from "./config-file.js";
import { valueAt } from "./json-object.js";
import { stampUpdateCheck } from "./update-reminder.js";

export interface UpdateQuery {
  /** The tool's name. An answer from the registry restarts its reminder's wait. */
  name: string;
  packageName: string;
  /** The running version. */
  version: string;
  env?: Env;
  signal?: AbortSignal;
}

type Answer =
  | { status: "current" | "available"; latest: string }
  | { status: "unpublished" }
  | { status: "offline" | "failed"; reason: string };

export type UpdateCheck = { packageName: string; version: string } & Answer;

const FETCH_TIMEOUT_MS = 15_000;
const NETWORK_FAILURE =
  /^(?:ENOTFOUND|EAI_\w+|ECONN\w+|E\w*TIME(?:D)?OUT|E\w+UNREACH|ENETDOWN|ENOTCACHED|FETCH_ERROR)$/;

/** npm itself asks, so the user's registry, proxy and certificates apply. */
async function askNpm({ packageName, env, signal }: UpdateQuery): Promise<ProcessResult> {
  // In an empty folder, no clone's .npmrc picks the registry, and no cache answers for one that is down.
  const folder = mkdtempSync(join(tmpdir(), "pithead-update-"));
  const flags = [
    "--json",
    "--global",
    "--no-update-notifier",
    "--fetch-retries=0",
    `--fetch-timeout=${FETCH_TIMEOUT_MS}`,
  ];
  try {
    const command = ["npm", "view", `${packageName}@latest`, "version", ...flags, `--cache=${folder}`] as const;
    return await runProcess(command, { cwd: folder, env, signal, timeoutMs: 4 * FETCH_TIMEOUT_MS });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function readAnswer({ ending, exitCode, stdout, stderr }: ProcessResult, version: string): Answer {
  if (ending === "timeout") return { status: "offline", reason: "no answer in time" };
  const printed = parseJsonc(stdout);
  const latest = exitCode === 0 ? validVersion(String(printed)) : null;
  if (latest) return { status: isNewer(latest, version) ? "available" : "current", latest };
  const code = String(valueAt(printed, ["error", "code"]));
  if (code === "E404") return { status: "unpublished" };
  if (NETWORK_FAILURE.test(code)) return { status: "offline", reason: code };
  const summary = String(valueAt(printed, ["error", "summary"]) ?? stderr);
  return { status: "failed", reason: cutText(oneLine(summary), 300) || "the registry named no version" };
}

/** Asks the npm registry for the newest version. This is the only call in the package that goes online. */
export async function checkForUpdate(query: UpdateQuery): Promise<UpdateCheck> {
  const { name, packageName, version, env, signal } = query;
  if (!validVersion(version)) throw new PitheadError("BAD_VERSION", `${version} is not a version such as 1.2.3.`);
  const result = await askNpm(query);
  signal?.throwIfAborted();
  const answer = readAnswer(result, version);
  if (!("reason" in answer)) stampUpdateCheck(name, { env });
  return { packageName, version, ...answer };
}
