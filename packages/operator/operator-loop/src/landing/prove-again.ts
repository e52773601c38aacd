import { existsSync } from "node:fs";
import { join } from "node:path";
import { describeResult, furnitureOf, type Lab, type LabResult, sortTests } from "@pithead/operator-lab";
import { PitheadError } from "@pithead/workspace-fs";
import { type Checkout, diffTrees, git, withThrowaway } from "@pithead/worktrees";
import type { TicketState } from "../records/state.js";
import type { Work } from "../run/work.js";
import { writeNote } from "../store/files.js";
import { ticketPath } from "../store/paths.js";
import { loadUnitFile } from "../store/unit-files.js";
import { labOptions, withLab } from "../workspace/workspace.js";

export interface LandingCheck {
  check: LabResult["kind"];
  ok: boolean;
  summary: string;
  /** The tests that fail, or that no longer guard. */
  tests: string[];
}

interface Claims {
  tests: string[];
  /** The tests of the chains that were proven. */
  guards: string[];
  server: boolean;
}

function claimsOf({ ticket }: Work, { chains, units }: TicketState): Claims {
  const claims: Claims = { tests: [], guards: [], server: false };
  for (const { number, commit } of chains) {
    const own = units.filter(({ chain }) => chain === number);
    const last = own.findLast(({ treeAfter }) => treeAfter);
    if (!commit || !last) continue;
    const { testFiles } = loadUnitFile(ticket, last.number, "facts");
    claims.tests.push(...testFiles);
    if (commit.proof === "proven") claims.guards.push(...testFiles);
    claims.server ||= own.some((unit) => loadUnitFile(ticket, unit.number, "unit").needsServer);
  }
  return claims;
}

function namedIn(result: LabResult): string[] {
  if (result.kind === "gate") return [...(result.test?.failed ?? []), ...(result.test?.unloadable ?? [])];
  return result.kind === "suite" ? result.newFailures : result.tests;
}

/** Stops at the first that fails. */
async function runChecks(lab: Lab, claims: Claims, trunk: string, changed: string[]): Promise<LabResult[]> {
  const { root, config } = lab.options;
  const present = (paths: string[]): string[] => [...new Set(paths)].filter((path) => existsSync(join(root, path)));
  const tests = present([...claims.tests, ...sortTests(root, config.test, changed).tests]);
  const server = claims.server && config.up !== undefined;
  if (server) await lab.up();
  const results: LabResult[] = [await lab.gate({ tests, changed })];
  const green = (): boolean => results.every(({ ok }) => ok);
  if (green() && config.suite) results.push(await lab.suite(trunk));
  if (green() && config.test && claims.guards.length > 0) {
    // Trunk may have moved a test's file, and the ticket's change with it.
    const guards = claims.guards.every((path) => tests.includes(path)) ? present(claims.guards) : tests;
    results.push(await lab.ab({ tests: guards, base: trunk, server }));
  }
  return results;
}

/** Runs the gate, the suite and the proof on `commit`, in a copy, against `trunk`. */
export async function proveAgain(
  work: Work,
  state: TicketState,
  repository: Checkout,
  { commit, trunk }: { commit: string; trunk: string },
): Promise<LandingCheck[]> {
  const changed = (await diffTrees(repository, trunk, commit)).map(({ path }) => path);
  const options = labOptions(work, repository);
  const { config, stateDirectory } = options;
  const contents = { commit, stateDirectory, ...furnitureOf(options) };
  const results = await withThrowaway(repository, contents, (worktree) =>
    withLab({ ...options, root: worktree.root }, async (lab) => {
      const setup = config.setup ? await lab.setup() : undefined;
      if (setup?.ok === false) {
        const message = `The lab's setup failed on the combined tree, so nothing was landed.\n\n${setup.output}`;
        throw new PitheadError("LAB_SETUP_FAILED", message, { exitCode: 1 });
      }
      // An install often rewrites the lock file.
      if (setup) await git(worktree, ["checkout", "--quiet", "--", "."]);
      return runChecks(lab, claimsOf(work, state), trunk, changed);
    }),
  );
  writeNote(ticketPath(work.ticket, "landing.log"), results.map(describeResult).join("\n\n"));
  return results.map((result) => ({
    check: result.kind,
    ok: result.ok,
    summary: result.kind === "ab" ? `${result.verdict}: ${result.summary}` : result.summary,
    tests: result.ok ? [] : namedIn(result),
  }));
}
