import { join } from "node:path";
import { parseRecords, readText, statOrUndefined } from "@pithead/workspace-fs";
import { MIB } from "../limits.js";

/** A scout that was talked into it must not be able to pick `deploy` or `publish`. */
const CHECKING_NAME = /^(?:test|check|lint|type-?check|typing|types|tsc|build|verify|validate|ci)s?(?:[:_-][\w:-]+)?$/;

/** A Python tool counts when it has a config file of its own, or a section in a shared one. */
const PYTHON_CHECKS = [
  { tool: "pytest", command: "pytest", files: ["pytest.ini", ".pytest.ini", "pytest.toml", "conftest.py"] },
  { tool: "ruff", command: "ruff check --no-fix .", files: ["ruff.toml", ".ruff.toml"] },
  { tool: "flake8", command: "flake8", files: [".flake8"] },
  { tool: "mypy", command: "mypy .", files: ["mypy.ini", ".mypy.ini"] },
  { tool: "pyright", command: "pyright", files: ["pyrightconfig.json"] },
];
const PYTHON_RUNNERS = { "uv.lock": "uv run ", "poetry.lock": "poetry run ", "pdm.lock": "pdm run " };

export interface DeclaredGate {
  command: string;
  /** Other ways to write it, which the scout is not shown. */
  spellings: string[];
}

function textOf(root: string, name: string): string {
  const read = readText(join(root, name), MIB);
  return read.ok ? read.content : "";
}

const has = (root: string, name: string): boolean => statOrUndefined(join(root, name)) !== undefined;
const plain = (command: string): DeclaredGate => ({ command, spellings: [] });

export function scriptsOf(root: string): Map<string, string> {
  const [manifest] = parseRecords(textOf(root, "package.json").replace(/[\r\n]/g, " ")).records;
  return new Map(Object.entries(Object(Object(manifest).scripts)).map(([name, script]) => [name, String(script)]));
}

function packageScripts(root: string): DeclaredGate[] {
  const scripts = [...scriptsOf(root).keys()].filter((name) => CHECKING_NAME.test(name));
  return scripts.map((name) => ({
    command: `npm run ${name}`,
    spellings: [
      ...["pnpm run", "yarn run", "bun run", "pnpm", "yarn"].map((runner) => `${runner} ${name}`),
      ...(name === "test" ? ["npm test"] : []),
    ],
  }));
}

function makeTargets(root: string): DeclaredGate[] {
  const targets = textOf(root, "Makefile").match(/^[\w-]+(?= *:(?!=))/gm) ?? [];
  return targets.filter((name) => CHECKING_NAME.test(name)).map((name) => plain(`make ${name}`));
}

function pythonChecks(root: string): DeclaredGate[] {
  const shared = ["pyproject.toml", "setup.cfg", "tox.ini"].map((name) => textOf(root, name)).join("\n");
  const locked = Object.entries(PYTHON_RUNNERS).find(([lockFile]) => has(root, lockFile))?.[1];
  const runner = locked ?? (has(root, ".venv/bin") ? ".venv/bin/" : "");
  const hasSection = (tool: string): boolean => new RegExp(`^[ \\t]*\\[(?:tool[.:])?${tool}[.\\]]`, "m").test(shared);
  // mypy takes its paths from the config only when the command line gives none.
  const sections = [shared, textOf(root, "mypy.ini"), textOf(root, ".mypy.ini")].join("\n").split(/^\[/m);
  const namesFiles = sections.some(
    (section) => /^(?:tool\.)?mypy\]/.test(section) && /^(?:files|packages|modules) *=/m.test(section),
  );
  const checks = PYTHON_CHECKS.filter(({ tool, files }) => hasSection(tool) || files.some((name) => has(root, name)));
  const commands = checks.map(({ tool, command }) => (tool === "mypy" && namesFiles ? tool : command));
  return commands.map((command) => ({
    command: runner + command,
    spellings: ["", "python -m ", "python3 -m "].map((other) => other + command),
  }));
}

function byManifest(root: string): DeclaredGate[] {
  const maven = has(root, "mvnw") ? "./mvnw" : "mvn";
  const commands = {
    "go.mod": ["go test ./...", "go vet ./...", "go build ./..."],
    "Cargo.toml": ["cargo test", "cargo check", "cargo clippy"],
    "pom.xml": ["test", "test-compile", "verify"].map((phase) => `${maven} -B ${phase}`),
  };
  return Object.entries(commands)
    .flatMap(([manifest, known]) => (has(root, manifest) ? known : []))
    .map((command) => ({ command, spellings: [command.replace(" -B", "")] }));
}

/** The commands that run the project's own tests, linters and type checks. */
export function declaredGates(root: string): DeclaredGate[] {
  return [...packageScripts(root), ...makeTargets(root), ...pythonChecks(root), ...byManifest(root)];
}
