import { checkMention, checkWrite, refuseByStep } from "../paths.js";
import { FOUND } from "../refusal.js";
import { type Invocation, isAmong, type Programs, readArguments } from "./invocation.js";

const OUTPUT = "--output --out --outfile --outFile --outdir --outDir --out-dir --output-file --outputFile --junitxml";
const COMPILERS = "cc gcc g++ c++ clang clang++ rustc go";
const ONLY_CHECKS = "--check --check-only --diff --dry-run -d -l";
const SNAPSHOT_UPDATE =
  "--updateSnapshot --update-snapshot --update-snapshots --snapshot-update --test-update-snapshots";

function rewritesFiles({ name, args }: Invocation): boolean {
  const has = (options: string): boolean => args.some((arg) => isAmong(options, arg));
  if (has("--write --fix --in-place --autocorrect")) return true;
  if (isAmong("prettier gofmt goimports shfmt", name)) return has("-w");
  if (name === "clang-format") return has("-i");
  const formats =
    isAmong("black isort rustfmt", name) ||
    (isAmong("cargo go ruff deno mix dotnet", name) && isAmong("fmt format fix", args[0]));
  return formats && !has(`${ONLY_CHECKS} --version --help`);
}

function updatesSnapshots({ name, args }: Invocation): boolean {
  const short =
    isAmong("jest vitest", name) || (isAmong("npm pnpm yarn", name) && args.includes("test")) ? "-u --update" : "";
  return args.some((arg) => isAmong(`${SNAPSHOT_UPDATE} ${short}`.trim(), arg));
}

/**
 * Any compiler, test runner or script may run: no list could name every project's tools. Only its arguments are
 * judged here. What it then writes is for the sandbox and the check of the tree.
 */
export function checkOtherProgram(invocation: Invocation): void {
  const { shell, name, args } = invocation;
  const { policy } = shell;
  const outputs = isAmong(COMPILERS, name) ? `${OUTPUT} -o` : OUTPUT;
  args.forEach((arg, index) => {
    const [, glued, value = arg] = /^(--?[\w.-]+)=(.*)$/s.exec(arg) ?? [];
    const option = glued ?? args[index - 1];
    // The program loads that file for itself and shows none of it.
    if (option?.startsWith("--env-file")) return;
    if (isAmong(outputs, option) && /[/.]/.test(value)) checkWrite(shell, value);
    else if (!value.startsWith("-")) checkMention(shell, value);
  });
  if (policy.writes === "all") return;
  const onlyScratch = args.some((arg) => arg.startsWith(policy.scratch));
  if (rewritesFiles(invocation) && !onlyScratch) checkWrite(shell, FOUND);
  if (updatesSnapshots(invocation) && !onlyScratch && policy.writes !== "tests") {
    refuseByStep(policy, policy.writes === "none" ? "read-only" : "test-file", "snapshots");
  }
}

function checkInPlace(invocation: Invocation): void {
  const { shell, args } = invocation;
  // What follows `-i` is a backup's suffix, not more options.
  const plain = args.map((arg) => arg.replace(/^(-[\dplanw]*i).+$/, "$1"));
  const read = readArguments(plain, "-e -E -I -M -r", true);
  if (!read.has("-i")) checkOtherProgram(invocation);
  else for (const path of read.operands.slice(read.has("-e -E") ? 0 : 1)) checkWrite(shell, path);
}

export const INTERPRETERS: Programs = {
  "perl ruby": checkInPlace,
  python: (invocation) => {
    const at = invocation.args.indexOf("-m");
    const isModule = at >= 0 && invocation.args.slice(0, at).every((arg) => arg.startsWith("-"));
    if (!isModule) checkOtherProgram(invocation);
    else invocation.run(invocation.args.slice(at + 1));
  },
};
