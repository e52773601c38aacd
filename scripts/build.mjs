// Installs and builds. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const env = {
  ...process.env,
  PATH: [join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: "1",
  npm_config_update_notifier: "false",
};

for (const step of [
  `npx -y ${packageManager} install --frozen-lockfile --prod=false --loglevel=error --config.confirmModulesPurge=false`,
  "turbo run build --concurrency=100%",
]) {
  // Output goes to stderr, so that `npm start -- coalhearth show --json` prints only its JSON.
  const { status } = spawnSync(step, { cwd: root, env, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
