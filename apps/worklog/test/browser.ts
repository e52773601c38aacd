import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { repositoryPath, type Scratch } from "@pithead/test-kit";
import { type Browser, chromium } from "playwright-core";

const CHROMIUMS = ["/usr/bin/chromium", "/usr/bin/chromium-browser"];

/** The system's Chromium, else an installed Chrome. None is downloaded. */
export function launchBrowser(): Promise<Browser> {
  const executablePath = CHROMIUMS.find(existsSync);
  const args = ["--font-render-hinting=none", "--disable-lcd-text"];
  return chromium.launch({ args, ...(executablePath ? { executablePath } : { channel: "chrome" }) });
}

export interface RunningUi {
  url: string;
  pid: number;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** The built `operator ui`, in the scratch home. */
export async function startUi({ env, root }: Pick<Scratch, "env" | "root">, ...flags: string[]): Promise<RunningUi> {
  const args = [repositoryPath("apps/operator/dist/main.js"), "ui", "--no-browser", ...flags];
  const child = spawn(process.execPath, args, { env, cwd: root });
  const exited = once(child, "close");
  let stderr = "";
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  if (typeof url !== "string" || !child.pid) throw new Error(`operator ui did not start: ${stderr}`);
  return {
    url,
    pid: child.pid,
    async stop(signal = "SIGTERM"): Promise<number | null> {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
