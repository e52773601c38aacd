import { join, posix } from "node:path";
import { readFolder, shellQuote, statOrUndefined } from "@pithead/workspace-fs";
import type { TestCase } from "./cases.js";
import { addArguments, rewriteStep } from "./command-line.js";
import { readReport } from "./reports.js";
import { type Commands, type FileKind, type Finished, holdsAny, type Runner, sourceOf } from "./runner.js";

const PROGRAM = /(?:^|[\s/\\])mvnw?(?:\.cmd)?\s/;
const ENDINGS = ["java", "kt", "groovy", "scala"];
const CLASS_PATH = /(?:^|\/)src\/test\/\w+\/(.+)\.\w+$/;
/** Surefire's own patterns. */
const NAMED_A_TEST = /\/(?:Test\w*|\w+(?:Tests?|TestCase))\.\w+$/;
const DECLARES_TEST = /@(?:[\w.]+\.)?(?:\w*Test|TestFactory)\b|\bvoid test\w*\(/;
const COMPILE_ERROR = /^\[ERROR\] (\S+\.(?:java|kt)):\W*\d+.*$/m;

function select(_root: string, template: string, files: readonly string[]): string {
  const classes = files.flatMap((path) => {
    const name = CLASS_PATH.exec(path)?.[1];
    // The second takes in its nested classes.
    return name ? [name, `${name}$*`] : [];
  });
  // In a build of several modules, most hold none of these classes.
  const only = [`-Dtest=${classes.join(",")}`, "-Dsurefire.failIfNoSpecifiedTests=false", "-DfailIfNoTests=false"];
  // One module's failure would keep the later ones from running.
  const added = ["-Dmaven.test.failure.ignore=true", ...(classes.length > 0 ? only : [])];
  return rewriteStep(template, PROGRAM, (words) =>
    addArguments(
      words.filter((word) => classes.length === 0 || !/^["']?-Dtest=/.test(word)),
      added.map((word) => shellQuote(word)),
    ),
  );
}

/** `folder` and the modules that its pom.xml lists, at any depth. */
function addModules(root: string, folder: string, found: Set<string>): void {
  if (found.has(folder) || folder.startsWith("..")) return;
  found.add(folder);
  for (const [, name = ""] of sourceOf(root, `${folder}/pom.xml`).matchAll(/<module>\s*([^<]+?)\s*<\/module>/g)) {
    addModules(root, posix.join(folder, name), found);
  }
}

function readModule({ root, startedAt }: Finished, module: string): TestCase[] {
  const folder = join(root, module, "target/surefire-reports");
  const fresh = (readFolder(folder) ?? [])
    .filter(({ name }) => /^TEST-.*\.xml$/.test(name))
    .filter(({ name }) => (statOrUndefined(join(folder, name))?.mtimeMs ?? 0) >= startedAt);
  return fresh.flatMap(({ name: report }) => {
    const path = report.replace(/^TEST-|(?:\$.*)?\.xml$/g, "").replaceAll(".", "/");
    const file = ENDINGS.map((ending) =>
      posix.join(module, `src/test/${ending === "kt" ? "kotlin" : ending}/${path}.${ending}`),
    ).find((one) => holdsAny(root, one));
    const prefix = `${path.replaceAll("/", ".")} > `;
    return (readReport(join(folder, report)) ?? []).map((test) =>
      file ? { ...test, file, name: test.name.replace(prefix, "") } : test,
    );
  });
}

function read(finished: Finished): TestCase[] {
  const { root, files, output } = finished;
  const modules = new Set<string>();
  for (const folder of [".", ...files.map((path) => path.replace(CLASS_PATH, "") || ".")])
    addModules(root, folder, modules);
  const tests = [...modules].flatMap((module) => readModule(finished, module));
  const [message, file] = COMPILE_ERROR.exec(output) ?? [];
  return file ? [...tests, { name: file, status: "unloadable", message }] : tests;
}

export const maven: Runner = {
  name: "Maven",
  program: PROGRAM,
  language: /\.(?:java|kt|groovy|scala)$/,
  detect(root): Commands | undefined {
    const wrapper = process.platform === "win32" ? "mvnw" : "./mvnw";
    const command = `${holdsAny(root, "mvnw") ? wrapper : "mvn"} -B test`;
    return holdsAny(root, "pom.xml") ? { test: command, suite: command } : undefined;
  },
  kindOf(path, text): FileKind | undefined {
    if (!CLASS_PATH.test(path) || path.includes("src/test/resources/")) return undefined;
    // Those are Failsafe's.
    if (/IT\.\w+$/.test(path)) return "foreign";
    if (/^(?:public )?(?:abstract class|interface) /m.test(text)) return undefined;
    if (DECLARES_TEST.test(text)) return NAMED_A_TEST.test(path) ? "tests" : "maybe";
    return NAMED_A_TEST.test(path) && /\bclass \w+ extends /.test(text) ? "maybe" : undefined;
  },
  select,
  readsOutput: true,
  read,
};
