import { progress, terminalSafe } from "@pithead/cli-kit";
import { type FactoryEvent, formatHeadsUp, formatUsd, type ReceiptLanguage } from "@pithead/face-factory";
import { maskSecrets, oneLine } from "@pithead/workspace-fs";

type Progress = Extract<FactoryEvent, { kind: "progress" }>;

/** All that a command says on stderr while it works. */
export interface Display {
  show(event: FactoryEvent): void;
  say(text: string): void;
  /** Takes the live line away, before a result is printed. */
  clear(): void;
}

const BAR_CELLS = 20;
/** In a log, progress is a line for each tenth of the units. */
const LOGGED_STEPS = 10;
const ERASE_LINE = "\r\u001b[K";

const GATE_MOMENTS = {
  before: "Trying the gate before any edit",
  after: "Running the gate",
  restored: "Rolled back. Trying the gate without the edits",
  trial: "Looking for the guilty files, with part of the edits",
};

const STEPS = { format: "Formatting", check: "Checking" };

function describeProgress({ done, units, inFlight, width, spentUsd }: Progress): string {
  const spend = spentUsd === undefined ? "cost unknown" : `${formatUsd(spentUsd, spentUsd > 0)} spent`;
  return `${done}/${units} orders, ${inFlight} at work, width ${width}, ${spend}`;
}

export function createDisplay(language: ReceiptLanguage): Display {
  const { stderr } = process;
  const isLive = stderr.isTTY && process.env.TERM !== "dumb";
  let drawn = false;
  let loggedStep = 0;

  const clear = (): void => {
    if (drawn) stderr.write(ERASE_LINE);
    drawn = false;
  };
  const say = (text: string): void => {
    clear();
    progress(terminalSafe(text));
  };
  const showProgress = (event: Progress): void => {
    const share = event.done / event.units;
    if (isLive) {
      const bar = "#".repeat(share * BAR_CELLS).padEnd(BAR_CELLS, "-");
      // A line that wraps could not be erased.
      stderr.write(ERASE_LINE + `[${bar}] ${describeProgress(event)}`.slice(0, (stderr.columns || 80) - 1));
      drawn = true;
    } else if (Math.floor(share * LOGGED_STEPS) > loggedStep) {
      loggedStep = Math.floor(share * LOGGED_STEPS);
      say(describeProgress(event));
    }
  };
  const show = (event: FactoryEvent): void => {
    if (event.kind === "progress") showProgress(event);
    else if (event.kind === "notice") say(event.text);
    else if (event.kind === "gate") say(`${GATE_MOMENTS[event.when]}: ${oneLine(maskSecrets(event.command))}`);
    else if (event.kind === "step") say(`${STEPS[event.step]}: ${oneLine(maskSecrets(event.command))}`);
    else {
      const headsUp = formatHeadsUp(event.plan, language);
      if (headsUp) say(headsUp);
    }
  };
  return { show, say, clear };
}
