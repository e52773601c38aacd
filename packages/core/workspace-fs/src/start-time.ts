const windowsQuery = (pid: number): string => `(Get-Process -Id ${pid}).StartTime.ToUniversalTime().ToString('o')`;

/** When a process began, in epoch milliseconds, on a system without /proc. It starts a program, so no hook may ask. */
export function askStartTime(pid: number, platform: NodeJS.Platform): number | undefined {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const env = { ...process.env, LC_ALL: "C", TZ: "UTC" };
  const options = { encoding: "utf8", env, timeout: 20_000, windowsHide: true } as const;
  const { status, stdout } =
    platform === "win32"
      ? spawnSync("powershell.exe", ["-NoProfile", "-NonInteractive", "-Command", windowsQuery(pid)], options)
      : spawnSync("/bin/ps", ["-o", "lstart=", "-p", String(pid)], options);
  if (status !== 0) return undefined;
  return Date.parse(platform === "win32" ? stdout.trim() : `${stdout.trim()} UTC`) || undefined;
}
