import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import {
  addProject,
  appendToLedger,
  createTicket,
  operatorHome,
  readLedger,
  readStats,
  runTicket,
  saveProject,
  ticketPath,
} from "@pithead/operator-loop";
import { BUG_TICKET, BUG_UNITS, SHOP, SHOP_LAB, scriptedAgent, storyOf } from "@pithead/scripted-ticket";
import { createScratch, repositoryPath, type Scratch } from "@pithead/test-kit";
import { launchBrowser, startUi } from "@pithead/worklog/browser";
import { median, type Row } from "./measure.js";

const ROUNDS = 7;
const IDLE_SECONDS = 30;
const LOOK = { kind: "STABILIZATION", step: "investigate" };
const UNITS = [BUG_UNITS[0], LOOK, BUG_UNITS[1], LOOK, BUG_UNITS[2]];

type Browser = Awaited<ReturnType<typeof launchBrowser>>;

/** One ticket is really run to ready, then copied with its calls. */
async function storeUnits(scratch: Scratch, units: number): Promise<void> {
  const { env } = scratch;
  const home = operatorHome(env);
  scratch.initGit();
  const added = await addProject({ home, project: "shop" }, { repo: scratch.project, env });
  const ticket = await createTicket(
    saveProject(added, { ...added.settings, lab: SHOP_LAB }),
    { id: "T-1", text: BUG_TICKET },
    env,
  );
  const limits = { timeouts: { executorMinutes: 5, operatorMinutes: 5 }, budgets: { ticketUsd: 20, dayUsd: 50 } };
  const settings = { language: "auto", models: {}, ...limits } as const;
  await runTicket(
    ticket,
    { agent: scriptedAgent(storyOf(UNITS)), env, settings, fenceHook: () => ["node"] },
    { units: 0 },
  );
  const calls = readLedger(home);
  for (let copy = 2; copy <= units / UNITS.length; copy++) {
    const id = `T-${copy}`;
    cpSync(ticketPath(ticket), ticketPath({ ...ticket, id }), { recursive: true });
    appendToLedger(
      home,
      calls.map((call) => ({ ...call, id: `${call.id}-${copy}`, ticket: id })),
    );
  }
  if (readStats(home).units !== units) throw new Error(`${units} units were not stored.`);
}

/** Milliseconds until the tickets are listed and the stream is open: from starting the server, and on a later load. */
async function timeToUsable(browser: Browser, scratch: Scratch): Promise<{ cold: number; warm: number }> {
  const [first, second] = [await browser.newPage(), await browser.newPage()];
  async function load(page: typeof first, url: string, since: number): Promise<number> {
    await Promise.all([
      page.waitForResponse(/\/api\/events/),
      page.goto(url),
      page.waitForFunction("document.querySelector('.row')"),
    ]);
    return performance.now() - since;
  }
  const start = performance.now();
  const ui = await startUi(scratch, "--port=0");
  try {
    return { cold: await load(first, ui.url, start), warm: await load(second, ui.url, performance.now()) };
  } finally {
    await Promise.all([first.close(), second.close(), ui.stop()]);
  }
}

/** Linux counts a process's time in hundredths of a second, so ticks per second are a percentage. */
function cpuTicks(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ") ?? [];
  return Number(fields[11]) + Number(fields[12]);
}

async function idleRows(browser: Browser, scratch: Scratch): Promise<Row[]> {
  if (process.platform !== "linux") return [];
  const ui = await startUi(scratch, "--port=0");
  try {
    await (await browser.newPage()).goto(ui.url);
    await sleep(3000);
    const before = cpuTicks(ui.pid);
    await sleep(IDLE_SECONDS * 1000);
    const figure = (cpuTicks(ui.pid) - before) / IDLE_SECONDS;
    return [
      {
        what: "Server CPU with nothing running",
        figure,
        unit: "%",
        target: 1,
        note: `of one core; 1,000 units, a page open, ${IDLE_SECONDS} s`,
      },
    ];
  } finally {
    await ui.stop();
  }
}

/** Seconds of CPU, with those of its children, as the shell counts them. */
function cpuSeconds({ env }: Scratch, ...args: string[]): number {
  const times = execFileSync("sh", ["-c", '"$@" >/dev/null 2>&1 && times', "sh", process.execPath, ...args], { env });
  return [...String(times).matchAll(/(\d+)m([\d.]+)s/g)].reduce((sum, [, m, s]) => sum + Number(m) * 60 + Number(s), 0);
}

async function exportRow(): Promise<Row> {
  const scratch = createScratch(SHOP);
  try {
    await storeUnits(scratch, 1000 * UNITS.length);
    const log = (): number => cpuSeconds(scratch, repositoryPath("apps/operator/dist/main.js"), "log");
    const seconds = median([log(), log(), log()]);
    const start = median(Array.from({ length: 21 }, () => cpuSeconds(scratch, "-e", "")));
    const note = `CPU, against node -e ''; ${seconds.toFixed(1)} s here`;
    return { what: "operator log, 1,000 tickets", figure: seconds / start, note };
  } finally {
    scratch.dispose();
  }
}

export async function worklogSuite(): Promise<Row[]> {
  const [few, many] = [createScratch(SHOP), createScratch(SHOP)];
  const browser = await launchBrowser();
  try {
    await storeUnits(few, 10);
    await storeUnits(many, 1000);
    const rounds: Record<"few" | "many", { cold: number; warm: number }>[] = [];
    while (rounds.length < ROUNDS)
      rounds.push({ few: await timeToUsable(browser, few), many: await timeToUsable(browser, many) });
    const ratio = (kind: "cold" | "warm"): number => median(rounds.map((round) => round.many[kind] / round.few[kind]));
    const script = gzipSync(readFileSync(repositoryPath("apps/operator/dist/worklog/page.js"))).length;
    return [
      { what: "A usable page, 1,000 units", figure: ratio("warm"), target: 2, note: "against 10 units" },
      { what: "The same, from starting the server", figure: ratio("cold"), target: 2, note: "against 10 units" },
      { what: "The page's script, gzipped", figure: Math.ceil(script / 1000), unit: " KB", target: 100 },
      ...(await idleRows(browser, many)),
      await exportRow(),
    ];
  } finally {
    await browser.close();
    few.dispose();
    many.dispose();
  }
}
