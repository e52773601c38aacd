// `npm start` runs the tour. `npm start -- coalhearth install` runs that command, in the folder where it was typed.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const TOOLS = ["coalhearth", "coalface", "operator"];
const root = fileURLToPath(new URL("..", import.meta.url));
const [tool, ...args] = process.argv.slice(2);
if (tool !== undefined && !TOOLS.includes(tool)) {
  console.error(`There is no command "${tool}". Run: npm start -- <${TOOLS.join("|")}> --help`);
  process.exit(2);
}

await import("./build.mjs");
// Ctrl+C reaches the child too, which decides how to end.
process.on("SIGINT", () => undefined);
const { status } = tool
  ? spawnSync(process.execPath, [`${root}apps/${tool}/dist/main.js`, ...args], {
      cwd: process.env.INIT_CWD,
      stdio: "inherit",
    })
  : spawnSync("npm run --silent tour", { cwd: root, shell: true, stdio: "inherit" });
process.exit(status ?? 130);
