import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { parseRecords, readText } from "@pithead/workspace-fs";
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import * as z from "zod";
import { type TestCase, TRACE_FOLLOWS, testCaseSchema } from "./cases.js";

/** jest's `--json`, which vitest's JSON reporter follows. */
const jestReportSchema = z.object({
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      message: z.string().optional(),
      assertionResults: z.array(
        z.object({
          ancestorTitles: z.array(z.string()),
          title: z.string(),
          status: z.string(),
          failureMessages: z.array(z.string()).nullish(),
        }),
      ),
    }),
  ),
});

const MAX_REPORT_BYTES = 256 * 1024 * 1024;

function readJest(text: string): TestCase[] {
  return jestReportSchema
    .parse(JSON.parse(text))
    .testResults.flatMap(({ name: file, status, message, assertionResults }) => {
      const cases = assertionResults.map(
        (test): TestCase => ({
          file,
          name: [...test.ancestorTitles, test.title].filter(Boolean).join(" > "),
          status: test.status === "passed" || test.status === "failed" ? test.status : "skipped",
          message: test.failureMessages?.[0],
        }),
      );
      const brokeOutsideTests = status === "failed" && !cases.some((test) => test.status === "failed");
      return brokeOutsideTests ? [...cases, { file, name: file, status: "unloadable", message }] : cases;
    });
}

const elementsOf = (parent: XmlElement): XmlElement[] => parent.children.filter((node) => node instanceof XmlElement);

function junitOutcome(testcase: XmlElement): Pick<TestCase, "status" | "message"> {
  const children = elementsOf(testcase);
  const problem = children.find(({ name }) => name === "failure" || name === "error");
  if (children.some(({ name }) => name === "skipped")) return { status: "skipped" };
  if (!problem) return { status: "passed" };
  // The format has no word for it, so each runner's way of saying "did not load" is listed.
  const brokeEarly =
    /^(?:collection failure|failed on setup|Test suite failed to run)/.test(problem.attributes.message ?? "") ||
    /\[(?:build|setup) failed\]|Failed to import test module/.test(problem.text) ||
    /^\S+\.[cm]?[jt]sx?$|^\/.+\.[cm]?[jt]sx?$|^initializationError$/.test(testcase.attributes.name ?? "");
  const { message, type } = problem.attributes;
  return {
    status: brokeEarly ? "unloadable" : "failed",
    message: `${message || type || ""}${TRACE_FOLLOWS}${problem.text}`,
  };
}

function readJunit(element: XmlElement, suites: readonly string[] = []): TestCase[] {
  const { name = "", classname, file } = element.attributes;
  if (element.name === "testcase") {
    const group = classname && classname !== "test" ? [classname] : suites;
    return [{ file, name: [...group, name].filter(Boolean).join(" > "), ...junitOutcome(element) }];
  }
  const inner = element.name === "testsuite" && name !== "pytest" ? [...suites, name] : suites;
  return elementsOf(element).flatMap((child) => readJunit(child, inner));
}

const READERS: Record<string, (text: string) => TestCase[]> = {
  ".jsonl": (text) => z.array(testCaseSchema).parse(parseRecords(text).records),
  ".json": readJest,
  ".xml": (text) => readJunit(parseXml(text, { ignoreUndefinedEntities: true }).root as XmlElement),
};

/** `undefined` for a file that is no report. */
export function readReport(path: string): TestCase[] | undefined {
  const reader = READERS[extname(path)];
  const read = reader && readText(path, MAX_REPORT_BYTES);
  try {
    return reader && read?.ok ? reader(read.content) : undefined;
  } catch {
    // A runner that is killed leaves half a report.
    return undefined;
  }
}

/** Every test in the reports under `folder`, or `undefined` when there is no report that can be read. */
export function readReports(folder: string): TestCase[] | undefined {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const reports = names.map((name) => readReport(join(folder, name))).filter((report) => report !== undefined);
  return reports.length > 0 ? reports.flat() : undefined;
}
