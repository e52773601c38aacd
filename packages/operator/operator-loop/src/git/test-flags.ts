import { isRunnerConfig, isTestOrSupportFile } from "@pithead/operator-lab/test-files";
import { type Checkout, type FileChange, git } from "@pithead/worktrees";
import type { Facts } from "../records/facts.js";

const DECLARES_TEST =
  /^(?:await |return )?(?:t\.)?(?:[xf]?it|x?test|specify)(?:\.\w+)*[ (]+["'`[]|^(?:async )?def test|^func Test|^#\[(?:\w+::)?test\b|^@Test\b|^\[(?:Fact|Test|Theory)\b/;
/** `only` skips every other test. A skip on a condition, such as the platform, is not one of these. */
const SKIPS_TEST =
  /\b(?:it|test|describe|suite|context|t|this)(?:\.\w+)?\.(?:skip|only|todo|fails|failing|fixme)\b|^(?:x(?:it|test|describe)|f(?:it|describe))[ (]+["'`]|["'`], *\{.*\b(?:skip|todo|only): *(?:true|["'`])|\b(?:pytest\.(?:mark\.)?|unittest\.)(?:skip|xfail|expectedFailure)\b|\bskip[iI]f\( *[tT]rue\b|\.skipTest\(|\bt\.Skip(?:Now|f)?\(|^#\[ignore\b|^@(?:Disabled|Ignore)\b/;
const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|setup\.cfg)$/;
const RUNNER_SETTING =
  /"(?:(?:pre|post)?test[^"]{0,40}|jest|vitest|mocha|ava)" *:|\b(?:addopts|testpaths|python_files)\b/;
const PATHS_PER_CALL = 100;
const MAX_LINE = 500;

interface ChangedLine {
  path: string;
  added: boolean;
  text: string;
}

function changedLines(patch: string): ChangedLine[] {
  const lines: ChangedLine[] = [];
  let path = "";
  let inHunk = false;
  for (const line of patch.split("\n")) {
    if (line.startsWith("diff ")) inHunk = false;
    else if (line.startsWith("@@")) inHunk = true;
    else if (!inHunk) path = /^(?:---|\+\+\+) "?[ab]\/(.*?)"?\t?$/.exec(line)?.[1] ?? path;
    else if (/^[+-]/.test(line)) lines.push({ path, added: line[0] === "+", text: line.slice(1, MAX_LINE).trim() });
  }
  return lines;
}

/** How many more such lines each file has than before. A line that only moved counts nowhere. */
function growthByFile(lines: readonly ChangedLine[], pattern: RegExp): [path: string, growth: number][] {
  const matching = lines.filter(({ text }) => pattern.test(text));
  const surplus = new Map<string, number>();
  for (const { text, added } of matching) surplus.set(text, (surplus.get(text) ?? 0) + (added ? 1 : -1));
  const growth = new Map<string, number>();
  for (const { path, text, added } of matching) {
    const sign = added ? 1 : -1;
    if (Math.sign(surplus.get(text) ?? 0) !== sign) continue;
    surplus.set(text, (surplus.get(text) ?? 0) - sign);
    growth.set(path, (growth.get(path) ?? 0) + sign);
  }
  return [...growth];
}

/** The ways to turn a gate green without fixing anything. Only the names of files leave this function. */
export async function readTestFlags(
  checkout: Checkout,
  range: readonly [base: string, tree: string],
  changes: readonly FileChange[],
): Promise<Facts["flags"]> {
  const paths = changes.map(({ path }) => path);
  const watched = paths.filter((path) => isTestOrSupportFile(path) || MANIFEST.test(path) || path.endsWith(".rs"));
  const patches: string[] = [];
  for (let start = 0; start < watched.length; start += PATHS_PER_CALL) {
    const options = ["--literal-pathspecs", "-c", "core.quotePath=false", "diff-tree", "-r", "-U0", "--no-renames"];
    patches.push(await git(checkout, [...options, ...range, "--", ...watched.slice(start, start + PATHS_PER_CALL)]));
  }
  const lines = changedLines(patches.join("\n"));
  const settings = lines.filter(({ path, text }) => MANIFEST.test(path) && RUNNER_SETTING.test(text));
  const skips = lines.filter(({ added, text }) => added && SKIPS_TEST.test(text));
  const alreadySkipped = new Set(lines.filter(({ added }) => !added).map(({ text }) => text));
  return {
    skippedTests: [...new Set(skips.filter(({ text }) => !alreadySkipped.has(text)).map(({ path }) => path))],
    deletedTests: growthByFile(lines, DECLARES_TEST).flatMap(([path, growth]) => (growth < 0 ? [path] : [])),
    runnerConfig: [...new Set([...paths.filter(isRunnerConfig), ...settings.map(({ path }) => path)])],
  };
}
