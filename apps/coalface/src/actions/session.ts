import { existsSync } from "node:fs";
import { join } from "node:path";
import { EXIT, interruptSignal, report, terminalSafe } from "@pithead/cli-kit";
import { hasProjectConfig } from "@pithead/config-resolver";
import {
  formatReceipt,
  type Receipt,
  type ReceiptLanguage,
  type RunSelection,
  STATE_FOLDER,
  type WorkOptions,
} from "@pithead/face-factory";
import type { FaceConfig } from "@pithead/face-factory/config";
import { resolveFaceConfig } from "@pithead/face-factory/hook";
import { findProjectRoot, homeDirectory, PitheadError, realPath } from "@pithead/workspace-fs";
import { ABOUT } from "../about.js";
import type { Flags } from "../commands/flags.js";
import { createDisplay, type Display } from "../text/display.js";

/** One command's view of the project that it was started in. */
export interface Session {
  config: FaceConfig;
  notices: string[];
  language: ReceiptLanguage;
  display: Display;
  /** For every call of the engine. */
  options: RunSelection & WorkOptions & { sample?: number };
}

export function projectRoot(cwd: string): string {
  const root = findProjectRoot(cwd, {
    home: homeDirectory(),
    isRoot: (folder) => hasProjectConfig(ABOUT.name, folder) || existsSync(join(folder, STATE_FOLDER)),
  });
  if (root !== undefined) return root;
  throw new PitheadError("NO_PROJECT", `${cwd} is not a project, and CoalFace edits nothing else. Change to one.`);
}

const inMs = (seconds: number | undefined): number | undefined => seconds && seconds * 1000;

export function openSession(flags: Flags): Session {
  const cwd = process.cwd();
  const { config, notices } = resolveFaceConfig({ cwd });
  const language = config.language === "auto" ? "en" : config.language;
  const display = createDisplay(language);
  const options: Session["options"] = {
    root: projectRoot(cwd),
    run: flags.run,
    signal: interruptSignal(),
    onEvent: display.show,
    maxCostUsd: flags.maxCost,
    gateStartsRed: flags.gateStartsRed,
    repairs: flags.repairs,
    sample: flags.sample,
    gateTimeoutMs: inMs(flags.gateTimeout),
    workerTimeoutMs: inMs(flags.workerTimeout),
    maxLocalWorkers: config.maxLocalWorkers,
  };
  return { config, notices, language, display, options };
}

export function refuseNesting(): void {
  const role = process.env.PITHEAD_ROLE;
  if (role) throw new PitheadError("NESTED_RUN", `A ${role} may not start a run of its own. Do the work directly.`);
}

/** A session in which a new run may start. */
export function openForNewRun(flags: Flags): Session {
  refuseNesting();
  const session = openSession(flags);
  const { config, notices, display, options } = session;
  if (config.coalfaceMode === "off") {
    const remedy = "To see which file says so: coalface configure --explain";
    throw new PitheadError("SWITCHED_OFF", `CoalFace is switched off here: coalfaceMode is "off". ${remedy}`);
  }
  for (const notice of notices) display.say(notice);
  if (options.root !== realPath(".")) display.say(`The project is ${options.root}; paths and globs start there.`);
  return session;
}

export function showReceipt(receipt: Receipt, { display, language }: Session, flags: Flags): void {
  display.clear();
  report(flags, receipt, () => terminalSafe(formatReceipt(receipt, language)));
}

/** Shows the receipt, and fails the command unless every spot is done, or was asked to wait. */
export function finish(receipt: Receipt, session: Session, flags: Flags): void {
  showReceipt(receipt, session, flags);
  const waits = receipt.status === "ready" || receipt.stop?.cause === "sample";
  const waitsWhole = waits && receipt.spots.flagged + receipt.spots.quarantined === 0;
  if (!receipt.ok && !waitsWhole) process.exitCode = EXIT.failed;
}
