import { posix } from "node:path";
import { joinRuns, runCommand } from "./command.js";
import { requireCommand } from "./require-command.js";
import type { CommandRun } from "./results.js";
import { filesTaken, fillFiles, inBatches, mapSteps, placeholdersIn, withScripts } from "./runners/command-line.js";
import type { LabOptions } from "./types.js";

interface Linter {
  program: RegExp;
  files: RegExp;
  /** Default: it takes the files themselves. */
  takes?: "folders" | "nothing";
}

const linter = (programs: string, endings: string, takes?: Linter["takes"]): Linter => ({
  program: new RegExp(`(?:^|[\\s/])(?:${programs})(?:\\s|$)`),
  files: new RegExp(`\\.(?:${endings})$`),
  takes,
});

const SCRIPTS = "[cm]?[jt]sx?";
const LINTERS = [
  linter("eslint|eslint_d|oxlint|xo", `${SCRIPTS}|vue|svelte|astro`),
  linter("standard|semistandard|jshint|node --check", "[cm]?jsx?"),
  linter("biome", `${SCRIPTS}|jsonc?|css|vue|svelte|astro|graphql`),
  linter("prettier", `${SCRIPTS}|json[c5]?|s?css|less|html|vue|mdx?|ya?ml|graphql`),
  linter("stylelint", "s?css|sass|less"),
  linter("markdownlint(?:-cli2)?", "md"),
  linter("ruff|flake8|pyflakes|pycodestyle|pylint|black|isort|mypy|pyright", "pyi?"),
  linter("gofmt|gofumpt|goimports", "go"),
  linter("go vet|golangci-lint|staticcheck", "go", "folders"),
  linter("rustfmt", "rs"),
  linter("cargo", "rs", "nothing"),
  linter("mvnw?|gradlew?", "java|kts?|groovy|scala", "nothing"),
  linter("tsc", SCRIPTS, "nothing"),
  linter("rubocop|standardrb", "rb|rake"),
  linter("shellcheck|shfmt", "sh|bash"),
];

/** Does nothing, in any shell. */
const SKIPPED = " cd . ";

/** The step with its files, or `undefined` when none is for it. */
function fillStep(root: string, step: string, files: readonly string[]): string | undefined {
  // Arguments of a script go to its last command.
  const last = withScripts(root, step).split("&&").at(-1) ?? "";
  const known = LINTERS.find(({ program }) => program.test(last));
  const own = known ? files.filter((file) => known.files.test(file)) : files;
  if (filesTaken(step, files, own).length === 0) return undefined;
  if (known?.takes === "nothing") return fillFiles(step, files, []);
  if (known?.takes !== "folders") return fillFiles(step, files, own);
  return fillFiles(step, files, [...new Set(own.map((file) => `./${posix.dirname(file)}`))]);
}

/** Each step of the command gets the files of its own language, and one that is left with none is not run. */
function lintCommand(root: string, command: string, files: readonly string[]): string | undefined {
  const template = placeholdersIn(command) > 0 ? command : `${command} {files}`;
  let isNeeded = false;
  const filled = mapSteps(template, (step) => {
    if (placeholdersIn(step) === 0) return step;
    const withFiles = fillStep(root, step, files);
    isNeeded ||= withFiles !== undefined;
    // Part of a loop, a group or a pipe cannot be left out.
    const isWhole = !/[()`]|^\s*(?:for|if|then|else|do|while|\{)\s/.test(step) && !/(?<!\|)\|(?!\|)/.test(template);
    return withFiles ?? (isWhole ? SKIPPED : fillFiles(step, []));
  });
  return isNeeded ? filled.trim() : undefined;
}

/** `undefined` when no file is for the linter. */
export async function runLint(lab: LabOptions, files: readonly string[]): Promise<CommandRun | undefined> {
  const template = requireCommand(lab.config, "lint");
  const commands = new Set(inBatches(template, files).flatMap((batch) => lintCommand(lab.root, template, batch) ?? []));
  if (commands.size === 0) return undefined;
  lab.onProgress?.("Linting");
  const runs: CommandRun[] = [];
  for (const command of commands) if (!runs.at(-1)?.timedOut) runs.push(await runCommand(lab, command));
  return joinRuns(runs);
}
