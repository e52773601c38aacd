import { mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { PitheadError } from "@pithead/workspace-fs";
import {
  addConfigureCommand,
  addUpdateCommand,
  createProgram,
  EXIT,
  integerOption,
  interruptSignal,
  print,
  readStdin,
  runProgram,
} from "../src/index.js";

const program = createProgram({ name: "lamp", version: "1.2.3", description: "A lamp.", examples: ["lamp count 3"] });
addConfigureCommand(program, async () => (await import("../../config-resolver/test/tools.js")).lamp);
addUpdateCommand(program, { afterInstall: ["lamp install"] });
program
  .command("count")
  .argument("<n>", "How far", integerOption({ min: 1 }))
  .action((n) => {
    print("line\n".repeat(n));
  });
program.command("echo").action(async () => print(await readStdin(100)));
program.command("refuse").action(() => {
  throw new PitheadError("NO", "The lamp is \u001b[2Jlit. Run: lamp off");
});
program.command("fail").action(() => {
  process.exitCode = EXIT.failed;
});
program.command("mkdir <path>").action((path) => mkdirSync(path));
program.command("bug").action(() => {
  setImmediate(() => JSON.parse("{"));
});
program.command("wait").action(async () => {
  const signal = interruptSignal();
  print("waiting");
  await sleep(600_000, undefined, { signal }).finally(() => print("cleaned up"));
});
await runProgram(program);
