// Plain JavaScript, so that each of its many starts is quick.
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const [folder, ...args] = process.argv.slice(2);
const COST_USD = 0.05;
const print = (event) => console.log(JSON.stringify(event));
const option = (name) => args.find((arg) => arg.startsWith(`--${name}=`))?.slice(name.length + 3);

function useTool(name, input) {
  const usage = { input_tokens: 1000, output_tokens: 100 };
  print({
    type: "assistant",
    message: { id: crypto.randomUUID(), usage, content: [{ type: "tool_use", name, input }] },
  });
}

function perform({ writes = {}, runs = [] }) {
  for (const [path, text] of Object.entries(writes)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    useTool("Write", { file_path: path });
  }
  for (const command of runs) {
    useTool("Bash", { command });
    spawnSync("sh", ["-c", command], { stdio: "ignore" });
  }
}

function answer() {
  const prompt = JSON.parse(readFileSync(0, "utf8")).message.content;
  const session = option("resume") ?? option("session-id");
  const log = join(folder, "calls.jsonl");
  const lines = existsSync(log) ? readFileSync(log, "utf8").split("\n").filter(Boolean) : [];
  const earlier = lines.map((line) => JSON.parse(line)).filter((call) => session && call.session === session);
  const first = earlier[0]?.prompt ?? prompt;
  const [, verb, unit, ticket] = /^([A-Z]+)(?: unit (\d+) of ticket (\S+)[.:]\s)?/.exec(first) ?? [];
  const key = unit ? `${verb} ${unit}` : verb;
  appendFileSync(log, `${JSON.stringify({ key, ticket, session, pid: process.pid, prompt, args })}\n`);
  print({ type: "system", subtype: "init", session_id: session, model: "stand-in" });

  const story = JSON.parse(readFileSync(join(folder, "story.json"), "utf8"));
  const pattern = Object.keys(story).find((name) => name.startsWith("^") && new RegExp(name, "s").test(first));
  const reply = story[`${ticket} ${key}`] ?? story[key] ?? story[pattern];
  if (!reply) return print({ type: "result", is_error: true, result: `The story has no reply to ${key}.` });
  for (const part of [reply.first ?? {}, reply]) perform(part);
  const total_cost_usd = COST_USD * (earlier.length + 1);
  print({ type: "result", is_error: false, result: "", structured_output: reply.answer, total_cost_usd });
}

answer();
