import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  addProject,
  closeTicket,
  createTicket,
  operatorHome,
  type Runner,
  recordLimitWindows,
  runTicket,
  saveProject,
} from "@pithead/operator-loop";
import {
  BUG_STORY,
  BUG_TICKET,
  BUG_UNITS,
  SHOP,
  SHOP_LAB,
  type Story,
  scriptedAgent,
  storyOf,
} from "@pithead/scripted-ticket";
import { createScratch, type Scratch } from "@pithead/test-kit";

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const COSTS: Record<string, number> = { PLAN: 0.06, EXECUTE: 0.31, JUDGE: 0.05 };

export const QUESTION = "Should a discount code apply before tax, or after it? The ticket allows both.";

const EXPORT = storyOf([
  { kind: "FEATURE", step: "locate", spec: { title: "Find where orders are listed" } },
  {
    kind: "FEATURE",
    step: "build",
    spec: { title: "Write orders as CSV", criteria: ["A comma in a name is quoted."] },
  },
]);

const DISCOUNT = storyOf([
  {
    kind: "FEATURE",
    step: "locate",
    spec: { title: "Find where the total is worked out" },
    verdict: { decision: "halt", question: QUESTION },
  },
]);

const RENAME = storyOf([
  { kind: "REFACTOR", step: "census", spec: { title: "List every use of the price field" } },
  { kind: "REFACTOR", step: "apply", spec: { title: "Move prices to whole cents" } },
]);

const WORK = [
  ["Read", "src/cart.js"],
  ["Grep", "orders"],
  ["Write", "src/export-csv.js"],
  ["Bash", "operator lab gate test/export.test.js"],
] as const;

export interface Showcase {
  scratch: Scratch;
  home: string;
  /** Ends the run that is kept going, and removes it all. */
  dispose(): Promise<void>;
}

/** A ticket in each state, all made by the real loop with a scripted agent. `SHOP-14` stays running. */
export async function createShowcase(weeksOfHistory: number = 0): Promise<Showcase> {
  const scratch = createScratch(SHOP);
  scratch.initGit();
  const { env } = scratch;
  const home = operatorHome(env);
  const added = await addProject({ home, project: "shop" }, { repo: scratch.project, env });
  const project = saveProject(added, { ...added.settings, lab: SHOP_LAB });
  const stop = new AbortController();
  const working = new EventTarget();

  async function work(id: string, text: string, story: Story, { ago = 0, units = 0, holdAt = "" }): Promise<void> {
    let time = Date.now() - ago;
    let calls = 0;
    const agent = scriptedAgent(story, async ({ key, request }) => {
      const cost = (COSTS[key.split(" ")[0] ?? ""] ?? 0) * (1 + ((text.length * 7 + ++calls * 3) % 10) / 6);
      if (key !== holdAt) {
        time += Math.round(cost * 5 * MINUTE);
        return { sessionCostUsd: cost, model: "scripted" };
      }
      time = Date.now();
      request.onEvent?.({ kind: "text", text: "I will add the writer first, then run the gate." });
      for (const [name, summary] of WORK) request.onEvent?.({ kind: "tool", name, summary });
      working.dispatchEvent(new Event("held"));
      await once(stop.signal, "abort");
      return { outcome: "aborted" };
    });
    const runner: Runner = {
      agent,
      env,
      signal: stop.signal,
      clock: { now: () => time, sleep: (ms) => sleep(ms) },
      fenceHook: () => [process.execPath],
      settings: {
        language: "auto",
        models: {},
        timeouts: { executorMinutes: 45, operatorMinutes: 10 },
        budgets: { ticketUsd: 20, dayUsd: 50 },
      },
    };
    await runTicket(await createTicket(project, { id, text }, env), runner, { units });
  }

  for (let week = weeksOfHistory; week > 0; week--) {
    const id = `SHOP-${10 - week}`;
    await work(id, `An older bug${" again".repeat(week)}`, storyOf(BUG_UNITS), { ago: week * 7 * DAY });
    await closeTicket({ ...project, id }, env);
  }
  await work("SHOP-11", BUG_TICKET, BUG_STORY, { ago: 130 * MINUTE });
  await work("SHOP-12", "Store prices in cents", RENAME, { ago: 50 * MINUTE, units: 1 });
  await work("SHOP-13", "Accept discount codes at checkout", DISCOUNT, { ago: 12 * MINUTE });
  const running = work("SHOP-14", "Export orders as CSV", EXPORT, { ago: 6 * MINUTE, holdAt: "EXECUTE 2" });
  await Promise.race([once(working, "held"), running]);
  await createTicket(project, { id: "SHOP-15", text: "Find out why the receipt email is sent twice" }, env);
  recordLimitWindows(home, [
    { name: "five-hour", used: 0.42, resetsAt: Date.now() + 130 * MINUTE },
    { name: "weekly", used: 0.18, resetsAt: Date.now() + 4 * DAY },
  ]);
  return {
    scratch,
    home,
    async dispose(): Promise<void> {
      stop.abort();
      await running;
      scratch.dispose();
    },
  };
}
