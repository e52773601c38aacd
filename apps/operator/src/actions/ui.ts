import { once } from "node:events";
import { interruptSignal, progress, report, terminalSafe } from "@pithead/cli-kit";
import { openLab } from "@pithead/operator-lab";
import { operatorHome } from "@pithead/operator-loop/read";
import { serveWorkLog } from "@pithead/worklog";
import { workingEnv } from "../agent.js";
import { bundlePath, operatorCommand } from "../bundle.js";
import type { CommonOptions } from "../context.js";
import { dayBudgetOf } from "../day-budget.js";
import { openBrowser } from "../open-browser.js";
import { usersSpirit } from "../spirit.js";
import { checkoutLabState } from "./checkout-lab.js";

interface UiFlags extends CommonOptions {
  port?: number;
  browser: boolean;
  newKey?: boolean;
}

export async function ui(flags: UiFlags): Promise<void> {
  const interrupted = once(interruptSignal(), "abort");
  const { url, close } = await serveWorkLog({
    home: operatorHome(),
    project: flags.project,
    pageFolder: bundlePath("worklog"),
    port: flags.port,
    newKey: flags.newKey,
    env: workingEnv(),
    operatorCommand: operatorCommand(),
    spirit: usersSpirit(flags),
    dayBudget: dayBudgetOf,
    checkoutServer: (root) => openLab({ root, config: {}, stateDirectory: checkoutLabState(root) }).server()?.url,
    onProblem: (message) => progress(terminalSafe(message)),
  });
  report(flags, { url }, () => url);
  progress("The work log is at that link. Keep it to yourself: it can run commands. Ctrl-C ends the page, and no run.");
  if (flags.browser) openBrowser(url);
  await interrupted;
  await close();
}
