// Builds the three commands when npm installs this repository from a git URL.
import { execSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";

const { name, bin, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

function build() {
  const env = { ...process.env, CI: "true", npm_config_global: "false" };
  for (const setting of ["prefix", "package", "call", "force"]) delete env[`npm_config_${setting}`];
  const tools = Object.keys(bin).map((tool) => `--filter=@pithead/${tool}`);
  for (const args of [
    "install --frozen-lockfile --prod=false --ignore-scripts --loglevel=error",
    // The commands bundle the libraries from source. Only the work log's page is built first.
    `--filter=@pithead/worklog ${tools.join(" ")} run build`,
  ]) {
    execSync(`npx -y ${packageManager} ${args}`, { env, stdio: ["ignore", 2, 2] });
  }
}

/**
 * For `npm install --global git+...`, npm links its temporary clone into the global folder, unpacks the package through
 * that link, and deletes the clone. It reports success and leaves no command. A real folder there keeps the package.
 */
function replaceLinkToClone() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
  if (isGlobal !== "true" || !prefix || !/_cacache[\\/]tmp[\\/]git-clone/.test(process.cwd())) return;
  const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(installed) !== realpathSync(".")) return;
  rmSync(installed);
  mkdirSync(installed);
}

// pnpm runs this after each install in a checkout.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  // npm runs it twice in one clone, and only the second time has it finished with the link.
  if (Object.values(bin).every(existsSync)) replaceLinkToClone();
  else build();
}
