import { lstatSync, lutimesSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorMessage, isPitheadError, PitheadError, readText, realPath, writeFileAtomic } from "@pithead/workspace-fs";
import * as z from "zod";
import { openLab } from "../lab.js";
import type { Lab, LabOptions } from "../types.js";
import { answerLabRequest } from "./answer.js";
import {
  HEARTBEAT_FILE,
  LAB_CHANNEL_VARIABLE,
  type LabReply,
  type LabRequest,
  POLL_MS,
  REPLY_SUFFIX,
  REQUEST_SUFFIX,
} from "./ask.js";

export interface ServeOptions {
  /** A folder of its own that the sandbox may write. It is made afresh. */
  directory: string;
  /** The unit's plan: what `gate` and `ab` run when the request names no file, and whether `ab` needs servers. */
  defaults?: { tests?: readonly string[]; server?: boolean };
  /** Stands around each answer, to act before it or add to it. */
  around?: (request: LabRequest, answer: () => Promise<LabReply>) => Promise<LabReply>;
}

export interface LabServer {
  /** For the executor's environment. */
  env: Record<string, string>;
  /** Ends the verb in progress, if there is one. The app server stays as it is. */
  close(): Promise<void>;
}

const requestSchema: z.ZodType<LabRequest> = z.discriminatedUnion("verb", [
  z.strictObject({ verb: z.enum(["gate", "lint", "ab"]), files: z.array(z.string()).max(1000) }),
  z.strictObject({ verb: z.enum(["build", "up", "down", "logs", "status"]) }),
  z.strictObject({
    verb: z.literal("fetch"),
    path: z.string(),
    method: z.string().optional(),
    headers: z.record(z.string(), z.string()).optional(),
    body: z.string().optional(),
  }),
]);
const envelopeSchema = z.object({ version: z.literal(1), request: requestSchema });

const MAX_REQUEST_BYTES = 1024 * 1024;
const OWN_FILE = { replaceLink: true, flush: false };

function takeRequest(path: string): LabRequest {
  const read = lstatSync(path).isFile() ? readText(path, MAX_REQUEST_BYTES) : undefined;
  rmSync(path, { recursive: true, force: true });
  try {
    return envelopeSchema.parse(JSON.parse(read?.ok ? read.content : "")).request;
  } catch {
    throw new PitheadError("LAB_BAD_REQUEST", "That is not a request that the lab takes. See `operator lab --help`.");
  }
}

async function replyTo(lab: Lab, path: string, { defaults, around }: ServeOptions): Promise<LabReply> {
  try {
    const request = takeRequest(path);
    const answer = (): Promise<LabReply> => answerLabRequest(lab, request, defaults);
    return await (around ? around(request, answer) : answer());
  } catch (error) {
    return { exitCode: isPitheadError(error) ? error.exitCode : 1, text: errorMessage(error) };
  }
}

/**
 * Serves the lab to a sandboxed executor, one request at a time, through files in a folder. Nothing there is trusted:
 * a request only picks a verb and files, and results reach the caller through `onResult`, never through the folder.
 */
export function serveLab(options: LabOptions, service: ServeOptions): LabServer {
  mkdirSync(service.directory, { recursive: true, mode: 0o700 });
  const directory = realPath(service.directory);
  const heartbeat = join(directory, HEARTBEAT_FILE);
  for (const name of requestsIn(directory)) rmSync(join(directory, name), { recursive: true, force: true });
  writeFileAtomic(heartbeat, "", OWN_FILE);

  const closing = new AbortController();
  const signal = AbortSignal.any([closing.signal, ...(options.signal ? [options.signal] : [])]);
  const lab = openLab({ ...options, signal });
  /** The executor can remove or replace the folder. It then gets no answers, and the run goes on. */
  const inFolder = (act: () => void): void => {
    try {
      if (realPath(directory) === directory) act();
    } catch {
      // See above.
    }
  };
  const beating = setInterval(() => inFolder(() => lutimesSync(heartbeat, new Date(), new Date())), 1000).unref();
  const serving = (async () => {
    while (!signal.aborted) {
      let name: string | undefined;
      inFolder(() => {
        name = requestsIn(directory)[0];
      });
      if (name) {
        const replyPath = join(directory, name.slice(0, -REQUEST_SUFFIX.length) + REPLY_SUFFIX);
        const reply = await replyTo(lab, join(directory, name), service);
        inFolder(() => writeFileAtomic(replyPath, JSON.stringify(reply), OWN_FILE));
      }
      await sleep(POLL_MS, undefined, { signal }).catch(() => undefined);
    }
  })();
  return {
    env: { [LAB_CHANNEL_VARIABLE]: directory },
    async close(): Promise<void> {
      closing.abort();
      await serving;
      clearInterval(beating);
      inFolder(() => rmSync(heartbeat, { force: true }));
    },
  };
}

const requestsIn = (directory: string): string[] =>
  readdirSync(directory)
    .filter((name) => name.endsWith(REQUEST_SUFFIX))
    .sort();
