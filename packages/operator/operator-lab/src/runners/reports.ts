import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { parseRecords, readText } from "@pithead/workspace-fs";
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import * as z from "zod";

const testCaseSchema = z.object({
  file: z.string().optional(),
  name: z.string(),
  /** `unloadable`: the file, or the set-up around its tests, broke before a test could say anything. */
  status: z.enum(["passed", "failed", "skipped", "unloadable"]),
});

export type TestCase = z.infer<typeof testCaseSchema>;

/** jest's `--json`, which vitest's JSON reporter follows. */
const jestReportSchema = z.object({
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      assertionResults: z.array(
        z.object({ ancestorTitles: z.array(z.string()), title: z.string(), status: z.string() }),
      ),
    }),
  ),
});

const MAX_REPORT_BYTES = 256 * 1024 * 1024;

function readJest(text: string): TestCase[] {
  return jestReportSchema.parse(JSON.parse(text)).testResults.flatMap(({ name: file, status, assertionResults }) => {
    const cases = assertionResults.map(
      (test): TestCase => ({
        file,
        name: [...test.ancestorTitles, test.title].filter(Boolean).join(" > "),
        status: test.status === "passed" || test.status === "failed" ? test.status : "skipped",
      }),
    );
    const brokeOutsideTests = status === "failed" && !cases.some((test) => test.status === "failed");
    return brokeOutsideTests ? [...cases, { file, name: file, status: "unloadable" }] : cases;
  });
}

const elementsOf = (parent: XmlElement): XmlElement[] => parent.children.filter((node) => node instanceof XmlElement);

function junitStatus(testcase: XmlElement): TestCase["status"] {
  const children = elementsOf(testcase);
  const problem = children.find(({ name }) => name === "failure" || name === "error");
  if (children.some(({ name }) => name === "skipped")) return "skipped";
  if (!problem) return "passed";
  // The format has no word for it, so each runner's way of saying "did not load" is listed.
  const brokeEarly =
    /^(?:collection failure|failed on setup|Test suite failed to run)/.test(problem.attributes.message ?? "") ||
    /\[(?:build|setup) failed\]|Failed to import test module/.test(problem.text) ||
    /^\S+\.[cm]?[jt]sx?$|^\/.+\.[cm]?[jt]sx?$|^initializationError$/.test(testcase.attributes.name ?? "");
  return brokeEarly ? "unloadable" : "failed";
}

function readJunit(element: XmlElement, suites: readonly string[] = []): TestCase[] {
  const { name = "", classname, file } = element.attributes;
  if (element.name === "testcase") {
    const group = classname && classname !== "test" ? [classname] : suites;
    return [{ file, name: [...group, name].join(" > "), status: junitStatus(element) }];
  }
  const inner = element.name === "testsuite" && name !== "pytest" ? [...suites, name] : suites;
  return elementsOf(element).flatMap((child) => readJunit(child, inner));
}

const READERS: Record<string, (text: string) => TestCase[]> = {
  ".jsonl": (text) => z.array(testCaseSchema).parse(parseRecords(text).records),
  ".json": readJest,
  ".xml": (text) => readJunit(parseXml(text, { ignoreUndefinedEntities: true }).root as XmlElement),
};

/** Every test in the reports under `folder`, or `undefined` when there is no report that can be read. */
export function readReports(folder: string): TestCase[] | undefined {
  const reports = readdirSync(folder, { recursive: true, encoding: "utf8" }).flatMap((name) => {
    const reader = READERS[extname(name)];
    const read = reader && readText(join(folder, name), MAX_REPORT_BYTES);
    try {
      return reader && read?.ok ? [reader(read.content)] : [];
    } catch {
      // A runner that is killed leaves half a report.
      return [];
    }
  });
  return reports.length > 0 ? reports.flat() : undefined;
}
