// A worker for --worker-command. It swaps $FROM for $TO, and misbehaves as the other variables say.
import { appendFileSync, readFileSync } from "node:fs";

const { COALFACE_ORDER, FROM = "oldName", TO = "newName", CALLS, LIMIT_AFTER, SPOIL, PIDS, MISBEHAVE } = process.env;
const { unit, spots } = JSON.parse(readFileSync(COALFACE_ORDER, "utf8"));
const prompt = readFileSync(0, "utf8");

if (CALLS) appendFileSync(CALLS, `${unit}\n`);
if (PIDS) appendFileSync(PIDS, `${process.pid}\n`);
if (LIMIT_AFTER && Number(unit.slice(1)) > Number(LIMIT_AFTER)) process.exit(69);

const trouble = JSON.parse(MISBEHAVE ?? "{}");
const behaviour = trouble[unit] ?? trouble.all;
if (behaviour === "silence") setInterval(() => undefined, 1000);
else if (behaviour === "flood") process.stdout.write("x".repeat(30 * 2 ** 20));
else if (behaviour === "garbage") process.stdout.write(Buffer.from([0xff, 0, 27, 60, 60, 10, 200]));
else if (unit === "scout") console.log(prompt.includes("# Task") && process.env.SCOUTED);
else {
  for (const [index, { id, text }] of spots.entries()) {
    const name = unit === SPOIL && index === 0 ? `${TO}Typo` : TO;
    const renamed = text.replace(new RegExp(`\\b${FROM}\\b`, "g"), name);
    console.log(`spot ${id}\n<<<<<<< SEARCH\n=======\n${renamed}\n>>>>>>> REPLACE`);
  }
}
