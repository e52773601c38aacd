import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ticketFixture } from "../../test/fixture.js";
import {
  answerAtlasQuestion,
  atlasQuestions,
  checkRecords,
  listTickets,
  projectPath,
  requireAtlas,
  reviseTicket,
  ticketPath,
  viewUnit,
} from "../index.js";
import { foldEvents } from "./fold.js";

test("a log opens when cut at any byte, and with the user's events between any two of the run's", async () => {
  const { run, ticket, view } = await ticketFixture({ project: { lab: {} } });
  await run();
  const path = ticketPath(ticket, "events.jsonl");
  const log = readFileSync(path, "utf8");
  const events = log
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const steering = [
    { type: "ruled", text: "So" },
    { type: "halted", cause: "user", question: "Wait" },
    { type: "resumed" },
  ];

  for (let at = 1; at < events.length; at++) {
    for (const event of steering) expect(foldEvents(events.toSpliced(at, 0, event)).calls).toHaveLength(8);
  }
  const opensWhenCut = (length) => {
    writeFileSync(path, log.slice(0, length));
    expect(view().callCount).toBe(log.slice(0, length).match(/"call-ended".*\}\}$/gm)?.length ?? 0);
  };
  fc.assert(fc.property(fc.integer({ min: log.indexOf("\n"), max: log.length }), opensWhenCut), { seed: 7 });
});

test("a damaged ticket is named and left as it is, and the others load", async () => {
  const { run, ticket, addTicket, home, project } = await ticketFixture();
  await addTicket("T-2");
  const path = ticketPath(ticket, "events.jsonl");
  writeFileSync(path, "<<<<<<< garbage\n");

  await expect(run()).rejects.toThrow(`${path} is damaged (line 1 is not JSON)`);
  expect(listTickets(project).map(({ status }) => status)).toEqual(["queued", "damaged"]);
  expect(checkRecords(home).problems).toHaveLength(1);
  expect(readFileSync(path, "utf8")).toBe("<<<<<<< garbage\n");
});

test("a listing follows a finished ticket's log, whatever its cache holds", async () => {
  const { run, ticket, project, view } = await ticketFixture({ project: { lab: {} } });
  const { ticket: summary } = await run();
  const cache = projectPath(project, "summaries.cache");

  expect([listTickets(project), listTickets(project)]).toEqual([[summary], [summary]]);
  writeFileSync(cache, readFileSync(cache).subarray(0, 100));
  expect(listTickets(project)).toEqual([summary]);
  reviseTicket(ticket, "More");
  expect([listTickets(project)[0].status, view().status]).toEqual(["paused", "paused"]);
});

test("secrets are masked in what is stored", async () => {
  const secret = `ghp_${"a1B2".repeat(9)}`;
  const { run, addTicket, agent, scratch, home } = await ticketFixture();
  const ticket = await addTicket("T-2", `Login fails with ${secret}`);
  const report = { status: "blocked", summary: `Tried ${secret}`, blockedBy: secret };
  agent.intercept = ({ key }) => (key === "EXECUTE 1" ? { structured: report } : undefined);

  await run({ units: 1 }, ticket);

  expect(viewUnit(ticket, 1).report.summary).toContain("Tried");
  expect((await scratch.run(["grep", "-rl", secret, home])).stdout).toBe("");
});

test.each([
  ["clean", "## Questions\n\n1. Cents?\n2. Tax?\n   Answer: No\n"],
  ["CRLF and a BOM", "\ufeff## Questions\r\n\r\n1. Cents?\r\n2. Tax?\r\n   Answer: No\r\n"],
  [
    "bullets, case and blank lines",
    "# Notes\n\n### OPEN QUESTIONS\n* Cents?\n\n\n* Tax?\n\n  **answer:** No\n\n## More\n- x\n",
  ],
])("an atlas's questions are read and answered: %s", async (_name, text) => {
  const { project } = await ticketFixture();
  writeFileSync(projectPath(project, "atlas.md"), text);

  expect(answerAtlasQuestion(project, 1, "Yes")).toEqual([
    { number: 1, question: "Cents?", answer: "Yes" },
    { number: 2, question: "Tax?", answer: "No" },
  ]);
  expect(atlasQuestions("No heading\n1. Cents?")).toEqual([]);
});

test("an event of an unknown type is named in a few words", async () => {
  const { ticket, run } = await ticketFixture();
  appendFileSync(ticketPath(ticket, "events.jsonl"), '{"v":1,"at":1,"type":"nonsense"}\n');

  await expect(run()).rejects.toThrow("(line 2 is no event that this version knows)");
});

test.each(["\r\n", "\r"])("a ticket and an atlas with %j line ends read like any other", async (end) => {
  const { project, addTicket, view } = await ticketFixture();
  writeFileSync(projectPath(project, "atlas.md"), ["## Questions", "", "1. Cents?"].join(end));

  expect(view(await addTicket("T-2", `# Title${end}Body`)).title).toBe("Title");
  expect(atlasQuestions(requireAtlas(project))).toEqual([{ number: 1, question: "Cents?" }]);
});
