import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text as readAll } from "node:stream/consumers";
import { blockCalls, haltTicket, openProject, saveProject, ticketPath, unitPath } from "@pithead/operator-loop";
import { openSpirit } from "@pithead/operator-spirit";
import { writeTree } from "@pithead/test-kit";
import { processIdentity } from "@pithead/workspace-fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { ticketFixture } from "../../../packages/operator/operator-loop/test/fixture.js";
import { exportWorkLog, serveWorkLog } from "./index.js";

const TICKET = "/api/tickets/shop/T-1";
const READS = [
  "/",
  "/api/events",
  "/api/overview",
  "/api/stats",
  "/api/archive",
  TICKET,
  `${TICKET}/diff`,
  `${TICKET}/units/1`,
  `${TICKET}/activity/1`,
  "/none",
];
const WRITES = {
  "/api/tickets": { project: "shop", id: "T-2", text: "New" },
  [TICKET]: { action: "close" },
  "/api/chat": { action: "say", text: "hi" },
};

async function setUp(more = {}) {
  const fixture = await ticketFixture();
  const { home, scratch, runner } = fixture;
  const pageFolder = join(scratch.root, "page");
  writeTree(pageFolder, { "page.js": '"</script><!--"', "page.css": "" });
  const operatorCommand = [process.execPath, "-e", "console.error('error: no agent'); process.exit(2)"];
  const spirit = openSpirit({ home, cwd: home, operatorCommand, toolsCommand: operatorCommand, runner: () => runner });
  async function serve(options) {
    const site = await serveWorkLog({
      home,
      pageFolder,
      operatorCommand,
      spirit,
      env: scratch.env,
      port: 0,
      ...options,
    });
    onTestFinished(site.close);
    const { origin, port, searchParams } = new URL(site.url);
    return { ...site, origin, port: Number(port), key: searchParams.get("key") };
  }
  const site = await serve(more);
  async function send(path, { body, headers = { authorization: `Bearer ${site.key}` } } = {}) {
    const sent = request(site.origin + path, { method: body ? "POST" : "GET", headers, agent: false });
    sent.on("error", () => undefined).end(typeof body === "object" ? JSON.stringify(body) : body);
    return (await once(sent, "response"))[0];
  }
  async function call(path, body) {
    const response = await send(path, { body });
    return { status: response.statusCode, ...JSON.parse(await readAll(response)) };
  }
  /** Returns a function that waits until the streamed overview is as expected. */
  async function listen() {
    let overview = {};
    const stream = (await send("/api/events")).on("error", () => undefined);
    const lines = createInterface(stream).on("error", () => undefined);
    lines.on("line", (line) => {
      if (line.startsWith('data: {"next"')) overview = JSON.parse(line.slice(6));
    });
    return (expected) => vi.waitFor(() => expect(overview).toMatchObject(expected), 60_000);
  }
  return { ...fixture, pageFolder, spirit, site, serve, send, call, listen };
}

test("every route refuses no key, a wrong key, and a foreign Host or Origin", async () => {
  const { site, send, view, spirit } = await setUp();
  const authorization = `Bearer ${site.key}`;
  const strangers = [
    [{}, 401],
    [{ authorization: `Bearer ${"x".repeat(32)}` }, 401],
    [{ cookie: `key=${site.key}` }, 401],
    [{ authorization, host: `example.invalid:${site.port}` }, 403],
    [{ authorization, host: `127.0.0.1.example.invalid:${site.port}` }, 403],
    [{ authorization, origin: "http://example.invalid" }, 403],
    [{ authorization, origin: "http://127.0.0.1:1" }, 403],
    [{ authorization, origin: "null" }, 403],
  ];
  for (const [path, body] of [...READS.map((one) => [one]), ...Object.entries(WRITES)]) {
    for (const [headers, status] of strangers)
      expect([path, (await send(path, { body, headers })).statusCode]).toEqual([path, status]);
    expect((await send(`${path}?key=wrong`, { body, headers: {} })).statusCode).toBe(401);
  }
  expect(view().status).toBe("queued");
  expect(spirit.view().entries).toEqual([]);

  const forwarded = await send(`/?key=${site.key}`, {
    headers: { host: "localhost:9000", origin: "http://localhost:9000" },
  });
  expect(forwarded.statusCode).toBe(200);
  expect(forwarded.headers["content-security-policy"]).toMatch(/^default-src 'none'.*frame-ancestors 'none'$/);
});

test("bad requests get a message and change nothing", async () => {
  const { site, call, send, view } = await setUp();
  const huge = { action: "rule", text: "x".repeat(300_000) };
  const chunked = { authorization: `Bearer ${site.key}`, "transfer-encoding": "chunked" };

  expect(await call(TICKET, huge)).toMatchObject({ status: 413 });
  expect((await send("/api/chat", { body: huge, headers: chunked })).statusCode).toBe(413);
  for (const body of ["{", "null", { action: "push" }, { action: "rule", text: " " }])
    expect(await call(TICKET, body)).toMatchObject({ status: 400 });
  for (const path of ["/api/tickets/shop/T-9", "/api/tickets/shop/..%2F..", `${TICKET}/units/0`, `${TICKET}/units/x`]) {
    expect(await call(path)).toMatchObject({ status: 404 });
  }
  expect(await call("/api/chat", { action: "approve", id: "made-up" })).toMatchObject({ status: 409 });
  expect(await call(TICKET, { action: "run" })).toEqual({ status: 409, error: "no agent" });
  expect(view().rulings).toEqual([]);
});

test("Run says why, where the run would end at once unseen", async () => {
  const { home, run, call } = await setUp({ dayBudget: () => ({ usd: 0.05 }) });
  const refusal = async () => (await call(TICKET, { action: "run" })).error;
  await run({ units: 1 });
  expect(await refusal()).toMatch(/^The run was not started. Today's budget is spent/);
  blockCalls(home, Date.now() + 3_600_000);
  expect(await refusal()).toMatch(/^The run was not started. The usage limit is reached/);
});

test("an answer to a question that is no longer open is refused, and answered ones can be found", async () => {
  const { ticket, view, call } = await setUp();
  haltTicket(ticket, "Which currency?");
  const answer = { action: "rule", text: "Euros", haltAt: view().halt.at };
  expect(await call(TICKET, { ...answer, haltAt: answer.haltAt - 1 })).toMatchObject({ status: 409 });
  expect(await call(TICKET, answer)).toEqual({ status: 200 });
  expect(await call(TICKET, answer)).toMatchObject({ status: 409 });
  expect(view().rulings).toHaveLength(1);
  expect(await call("/api/archive?q=currency")).toMatchObject({ total: 1 });
});

test("a diff whose commit git has pruned says so, live and in the export", async () => {
  const { home, pageFolder, scratch, run, call } = await setUp();
  await run();
  await call(TICKET, { action: "close" });
  for (const ref of scratch.git("for-each-ref", "--format=%(refname)").trim().split("\n"))
    if (ref !== "refs/heads/main") scratch.git("update-ref", "-d", ref);
  scratch.git("reflog", "expire", "--expire=now", "--all");
  scratch.git("gc", "--quiet", "--prune=now");
  const { error } = await call(`${TICKET}/diff`);
  expect(error).toMatch(/no longer/);
  expect((await exportWorkLog({ home, pageFolder, env: scratch.env })).html).toContain(error);
});

test("a secret in a lab command stays out of the export", async () => {
  const { home, pageFolder, scratch, ticket } = await setUp();
  const token = `ghp_${"a1B2".repeat(9)}`;
  const project = openProject(ticket);
  saveProject(project, { ...project.settings, lab: { test: `GH=${token} npm test`, setup: `GH=${token} npm ci` } });
  const { html } = await exportWorkLog({ home, pageFolder, env: scratch.env });
  expect([html.includes(" npm test"), html.includes(token)]).toEqual([true, false]);
});

test("the key is private and outlives a restart, until a new one is asked for; a taken port is named or passed", async () => {
  const { home, site, serve } = await setUp();
  await expect(serve({ port: site.port, newKey: true })).rejects.toThrow(`Port ${site.port} is in use`);
  const [first, second] = [await serve({ port: undefined }), await serve({ port: undefined })];

  expect(second.port).not.toBe(first.port);
  expect(second.key).toBe(site.key);
  expect(statSync(join(home, "ui-key")).mode & 0o777).toBe(0o600);
  expect((await serve({ newKey: true })).key).not.toBe(site.key);
});

test("the stream follows a ticket from new to closed, and a run that dies without a word", async () => {
  const { listen, addTicket, ticket, run, call } = await setUp();
  const shows = await listen();
  await shows({ next: { kind: "run" }, todayUsd: 0 });

  const other = await addTicket("T-2");
  const holder = spawn(process.execPath, ["-e", "process.stdin.resume()"]);
  onTestFinished(() => holder.kill());
  writeTree(ticketPath(other, "lock"), { 1: JSON.stringify({ process: processIdentity(holder.pid), tag: "run" }) });
  await shows({ tickets: [{ id: "T-1" }, { id: "T-2", status: "running" }] });
  writeTree(unitPath(other, 1), {
    "activity.jsonl": JSON.stringify({ v: 1, at: 1, call: "c", role: "plan", kind: "text", text: "Thinking" }),
  });
  await shows({ tickets: [{}, { latest: { text: "Thinking" } }] });
  holder.kill("SIGKILL");
  await shows({ tickets: [{}, { status: "queued" }] });
  rmSync(ticketPath(other), { recursive: true });

  haltTicket(ticket, "Wait");
  await shows({ next: { kind: "answer" }, tickets: [{ status: "halted" }] });
  await call(TICKET, { action: "rule", text: "Use Café prices" });
  await run();
  await shows({ tickets: [{ status: "ready", proof: "proven" }], todayUsd: expect.closeTo(0.4) });
  await call(TICKET, { action: "close" });
  await shows({ tickets: [] });

  const search = (words) => call(`/api/archive?q=${encodeURIComponent(words)}`);
  expect(await search("CAFE closed")).toMatchObject({
    total: 1,
    hits: [{ ticket: { id: "T-1" }, excerpt: "Use Café prices" }],
  });
  expect(await search("count quantities")).toMatchObject({ total: 1 });
  expect(await search("mugs .*")).toMatchObject({ total: 0 });
});

test("a damaged ticket, unit or limits file is named, and the rest loads, live and in the export", async () => {
  const { home, pageFolder, scratch, site, listen, addTicket, ticket, run, call } = await setUp();
  await run();
  const shows = await listen();
  const events = ticketPath(await addTicket("T-2", "</script><b>"), "events.jsonl");
  const whole = readFileSync(events);
  appendFileSync(events, "not a record\n");
  writeFileSync(unitPath(ticket, 1, "report.json"), "{");
  writeFileSync(join(home, "limits.json"), "{");

  await shows({
    tickets: [{ id: "T-2", status: "damaged", problem: expect.stringContaining("line 2") }, { status: "ready" }],
    problems: [expect.stringContaining("limits.json is damaged")],
  });
  expect(await call(`${TICKET}/units/1`)).toMatchObject({ error: expect.stringContaining("report.json is damaged") });
  expect(await call(`${TICKET}/units/3`)).toMatchObject({ facts: { ab: { verdict: "GUARDS" } } });
  expect(await call("/api/stats")).toMatchObject({ tickets: { finished: 1, damaged: 1 } });
  expect(await exportWorkLog({ home, pageFolder, env: scratch.env })).toMatchObject({ tickets: 2 });

  writeFileSync(events, whole);
  await shows({ tickets: [{ id: "T-2", status: "queued" }, {}] });
  const { html } = await exportWorkLog({ home, pageFolder, env: scratch.env });
  expect(html.match(/<\/script>/g)).toHaveLength(2);
  expect(html).not.toContain(site.key);
});
