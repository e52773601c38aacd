import { EXIT, interruptSignal, paint, print, progress, terminalSafe } from "@pithead/cli-kit";
import type { CommandEntry, Spirit } from "@pithead/operator-spirit";
import { isPitheadError } from "@pithead/workspace-fs";
import type { CommonOptions } from "../context.js";
import { type Keyboard, openKeyboard } from "../keyboard.js";
import { usersSpirit } from "../spirit.js";
import { showChat } from "../text/chat.js";

function fail(message: string): void {
  progress(`${paint("red", "error:", process.stderr)} ${terminalSafe(message)}`);
  process.exitCode = EXIT.failed;
}

async function watch(spirit: Spirit, begin: () => Promise<void>): Promise<void> {
  const stopShowing = showChat(spirit);
  try {
    await begin();
  } finally {
    stopShowing();
  }
  const last = spirit.view().entries.at(-1);
  process.exitCode = EXIT.done;
  if (last?.kind === "problem") fail(last.text);
}

function waitingCommand(spirit: Spirit): CommandEntry | undefined {
  return spirit
    .view()
    .entries.find((entry): entry is CommandEntry => entry.kind === "command" && entry.state === "waiting");
}

async function settleProposals(spirit: Spirit, keyboard: Keyboard): Promise<void> {
  for (let command = waitingCommand(spirit); command; command = waitingCommand(spirit)) {
    const { id, line } = command;
    print(paint("bold", `$ ${terminalSafe(line)}`));
    const approved = await keyboard.confirm("Run this command?");
    if (approved === undefined) return progress("Not run. It waits for you here and in `operator ui`.");
    if (approved) progress("Running it…");
    await watch(spirit, () => spirit.decide(id, approved));
  }
}

async function exchange(spirit: Spirit, keyboard: Keyboard, message: string): Promise<void> {
  await watch(spirit, () => spirit.say(message));
  await settleProposals(spirit, keyboard);
}

function failAndGoOn(error: unknown): void {
  if (!isPitheadError(error)) throw error;
  fail(error.message);
}

async function converse(spirit: Spirit, keyboard: Keyboard): Promise<void> {
  // A script's first line is a message, never the answer to what an earlier chat left waiting.
  if (process.stdin.isTTY) {
    await settleProposals(spirit, keyboard).catch(failAndGoOn);
    progress("Say hi, ask about a ticket, or paste a new one. Ctrl-D leaves.");
  }
  for (let message = await keyboard.ask("> "); message !== undefined; message = await keyboard.ask("> ")) {
    if (message.trim() !== "") await exchange(spirit, keyboard, message).catch(failAndGoOn);
  }
}

export async function chat(message: string, flags: CommonOptions & { new?: boolean }): Promise<void> {
  const spirit = usersSpirit(flags);
  if (flags.new) spirit.startAfresh();
  const signal = interruptSignal();
  signal.addEventListener("abort", () => void spirit.stop());
  const keyboard = openKeyboard(signal);
  try {
    await (message === "" ? converse(spirit, keyboard) : exchange(spirit, keyboard, message));
  } finally {
    keyboard.close();
  }
}
