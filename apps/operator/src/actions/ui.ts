import { once } from "node:events";
import { interruptSignal, progress, report, terminalSafe } from "@pithead/cli-kit";
import { operatorHome } from "@pithead/operator-loop/read";
import { serveWorkLog } from "@pithead/worklog";
import { workingEnv } from "../agent.js";
import { bundlePath, operatorCommand } from "../bundle.js";
import { readOperatorConfig } from "../config.js";
import { openBrowser } from "../open-browser.js";
import { usersSpirit } from "../spirit.js";

export interface UiFlags {
  port?: number;
  browser: boolean;
  newKey?: boolean;
  json?: boolean;
}

export async function ui(flags: UiFlags): Promise<void> {
  const interrupted = once(interruptSignal(), "abort");
  const { url, close } = await serveWorkLog({
    home: operatorHome(),
    pageFolder: bundlePath("worklog"),
    port: flags.port,
    newKey: flags.newKey,
    env: workingEnv(),
    operatorCommand: operatorCommand(),
    spirit: usersSpirit(),
    dayBudgetUsd: () => readOperatorConfig().budgets.dayUsd,
    onProblem: (message) => progress(terminalSafe(message)),
  });
  report(flags, { url }, () => url);
  progress("The work log is at that link. Keep it to yourself: it can run commands. Ctrl-C ends the page, and no run.");
  if (flags.browser) openBrowser(url);
  await interrupted;
  await close();
}
