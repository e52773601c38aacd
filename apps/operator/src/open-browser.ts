import { spawn } from "node:child_process";
import type { Env } from "@pithead/workspace-fs";

/** None where no screen is attached, as over SSH: xdg-open would take the terminal for a text browser. */
export function browserCommand(url: string, platform: NodeJS.Platform, env: Env): [string, ...string[]] | undefined {
  if (platform === "darwin") return ["open", url];
  if (platform === "win32") return ["rundll32", "url.dll,FileProtocolHandler", url];
  if (env.WSL_DISTRO_NAME) return ["rundll32.exe", "url.dll,FileProtocolHandler", url];
  return env.DISPLAY || env.WAYLAND_DISPLAY ? ["xdg-open", url] : undefined;
}

/** The link is printed too, so a browser that does not start is no failure. */
export function openBrowser(url: string): void {
  const [file, ...args] = browserCommand(url, process.platform, process.env) ?? [];
  if (!file) return;
  spawn(file, args, { detached: true, stdio: "ignore" })
    .on("error", () => undefined)
    .unref();
}
