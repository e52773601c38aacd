import { cpSync } from "node:fs";
import {
  addProject,
  appendToLedger,
  createTicket,
  operatorHome,
  type Project,
  type Runner,
  readLedger,
  runTicket,
  saveProject,
  type TicketSummary,
  ticketPath,
} from "@pithead/operator-loop";
import { BUG_STORY, BUG_TICKET, SHOP, scriptedAgent } from "@pithead/scripted-ticket";
import { createScratch, type FileTree, type Scratch } from "@pithead/test-kit";
import { commandPath, median, type Row, ratioToBareNode, timeOnce } from "./measure.js";

const FILES = 10_000;
const STORED_UNITS = 1000;
const TICKET_EVERY_MS = 2 * 3_600_000;
const TICKETS_TIMED = 9;
const CHECKS_TIMED = 3;
const SUITE_FILES = 40;

/** A test runner that takes next to no time, so that what is left is the program's. It fails on the old code. */
const INSTANT_TEST = `grep -q quantity src/cart.js || failure='<failure/>'; echo "<testsuite><testcase name='total'>$failure</testcase></testsuite>" > {report}; test -z "$failure" #`;

const SETTINGS: Runner["settings"] = {
  language: "auto",
  models: {},
  timeouts: { executorMinutes: 45, operatorMinutes: 10 },
  budgets: { ticketUsd: 20, dayUsd: 50 },
};

async function inShop<Value>(
  files: FileTree,
  use: (scratch: Scratch, project: Project) => Promise<Value>,
): Promise<Value> {
  const scratch = createScratch({ ...SHOP, ...files });
  try {
    scratch.git("init", "--quiet", "--initial-branch=main");
    // Git would otherwise start packing in the background, while we measure.
    scratch.git("config", "gc.auto", "0");
    scratch.initGit();
    scratch.git("gc", "--quiet");
    const added = await addProject(
      { home: operatorHome(scratch.env), project: "shop" },
      { repo: scratch.project, env: scratch.env },
    );
    return await use(
      scratch,
      saveProject(added, { ...added.settings, lab: { test: INSTANT_TEST, suite: INSTANT_TEST } }),
    );
  } finally {
    scratch.dispose();
  }
}

async function fixBug({ env }: Scratch, project: Project, id: string): Promise<{ ticket: TicketSummary; ms: number }> {
  const ref = await createTicket(project, { id, text: BUG_TICKET }, env);
  const runner: Runner = { agent: scriptedAgent(BUG_STORY), env, settings: SETTINGS, fenceHook: () => ["false"] };
  const start = performance.now();
  const { ticket } = await runTicket(ref, runner, { units: 0 });
  if (ticket.proof !== "proven") throw new Error(`${id} was not proven: ${ticket.halt?.question}`);
  return { ticket, ms: performance.now() - start };
}

async function statusRows(scratch: Scratch, project: Project): Promise<Row[]> {
  const { ticket } = await fixBug(scratch, project, "T-1");
  const calls = readLedger(project.home);
  const tickets = Math.ceil(STORED_UNITS / ticket.unitCount);
  for (let number = 2; number <= tickets; number++) {
    const id = `T-${number}`;
    cpSync(ticketPath({ ...project, id: "T-1" }), ticketPath({ ...project, id }), { recursive: true });
    appendToLedger(
      project.home,
      calls.map((call) => ({ ...call, id: crypto.randomUUID(), ticket: id, at: call.at - number * TICKET_EVERY_MS })),
    );
  }
  const check = (stdout: string): void => {
    if (stdout.match(/ ready +proven /g)?.length !== tickets) throw new Error("Status did not list every ticket.");
  };
  return [
    {
      what: "Agent calls for a bug in the full chain",
      figure: ticket.callCount,
      unit: " calls",
      note: "sub-agents aside",
    },
    {
      what: "operator status, 1,000 stored units",
      figure: ratioToBareNode(scratch, { args: [commandPath("operator"), "status"], check }, 20),
      target: 5,
      note: `${tickets} finished tickets, all listed, each seen by an earlier listing`,
    },
  ];
}

async function unitRow(scratch: Scratch, project: Project): Promise<Row> {
  const ratios: number[] = [];
  const bareStarts = (): number[] => Array.from({ length: 9 }, () => timeOnce(scratch, { args: ["-e", ""] }));
  for (let number = 1; number <= TICKETS_TIMED; number++) {
    const before = bareStarts();
    const { ticket, ms } = await fixBug(scratch, project, `T-${number}`);
    const startMs = timeOnce(scratch, { args: [commandPath("operator"), "run"] });
    const bareMs = median([...before, ...bareStarts()]);
    ratios.push((ms + startMs) / ticket.unitCount / bareMs);
  }
  const note = "a bug's whole run over its 3 units: start, worktrees, A/B, the suite before and after, commit";
  return { what: "The program's own time per unit, 10,000 files", figure: median(ratios), target: 30, note };
}

/** Against the suite as a user runs it, directly in the checkout. */
async function labCheckRow(scratch: Scratch, project: Project): Promise<Row> {
  saveProject(project, { ...project.settings, lab: { test: "node --test {files}", suite: "node --test" } });
  const check = (stdout: string): void => {
    if (!/^suite +ok/m.test(stdout)) throw new Error(`The lab's check did not pass the suite:\n${stdout}`);
  };
  const ratios = Array.from(
    { length: CHECKS_TIMED },
    () =>
      timeOnce(scratch, { args: [commandPath("operator"), "lab", "check"], check }) /
      timeOnce(scratch, { args: ["--test"] }),
  );
  return {
    what: "operator lab check",
    figure: median(ratios),
    note: `x is one run of the suite, ${SUITE_FILES} node:test files`,
  };
}

export async function operatorSuite(): Promise<Row[]> {
  const filler = Array.from({ length: FILES }, (_, index) => [
    `lib/part-${index % 200}/file-${index}.js`,
    `export const value${index} = ${index};\n`.repeat(30),
  ]);
  const suite = Array.from({ length: SUITE_FILES }, (_, index) => [
    `test/part-${index}.test.js`,
    'import { test } from "node:test";\nimport { total } from "../src/cart.js";\ntest("total", () => total([]));\n',
  ]);
  return [
    ...(await inShop({}, statusRows)),
    await inShop(Object.fromEntries(filler), unitRow),
    await inShop(Object.fromEntries(suite), labCheckRow),
  ];
}
