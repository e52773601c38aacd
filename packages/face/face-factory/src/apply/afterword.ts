import type { Afterword } from "../ledger/records.js";
import type { Run } from "../run/run.js";
import { listFiles } from "../scout/list-files.js";
import { scan } from "../scout/scan.js";
import { findUncovered } from "./uncovered.js";

const LISTED_MATCHES = 100;

/** Looks at the disk again after an apply: what still matches, and what no test reaches. */
export async function lookBack(run: Run): Promise<Afterword> {
  const { job, excluded } = run.state.plan;
  const files = (await listFiles(run.project)).filter((file) => !excluded.includes(file));
  const uncovered = findUncovered(run, files);
  if (!job.find) return { uncovered };
  const stillMatching: Afterword["stillMatching"] = { count: 0, first: [] };
  await scan(run.project, files, job.find, ({ file, lines }) => {
    stillMatching.count += lines.length;
    const room = LISTED_MATCHES - stillMatching.first.length;
    stillMatching.first.push(...lines.slice(0, room).map((line) => ({ file, line })));
  });
  return { uncovered, stillMatching };
}
