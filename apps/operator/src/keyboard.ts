import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/** Lines that arrive this close together were pasted. */
const PASTE_MS = 40;

export interface Keyboard {
  /** One line, or at a terminal all the lines of one paste. `undefined` at the end of the input. */
  ask(prompt: string): Promise<string | undefined>;
  /** At a terminal, only what is typed after the question counts. */
  confirm(question: string): Promise<boolean | undefined>;
  close(): void;
}

export function openKeyboard(signal: AbortSignal): Keyboard {
  const terminal = process.stdin.isTTY === true;
  // Without our own line editing, a terminal would cut a pasted line at a few thousand characters.
  const input = createInterface({ input: process.stdin, output: process.stderr, terminal, signal });
  const news = new EventEmitter();
  const lines: string[] = [];
  let closed = false;
  input.on("line", (line) => news.emit("news", lines.push(line)));
  input.on("SIGINT", () => process.emit("SIGINT"));
  input.on("close", () => {
    closed = true;
    news.emit("news");
  });

  function dropTypeAhead(): void {
    lines.length = 0;
    if (!closed) for (const name of ["e", "u"]) input.write(null, { ctrl: true, name });
  }

  async function ask(prompt: string): Promise<string | undefined> {
    input.setPrompt(prompt);
    if (terminal && !closed) input.prompt(true);
    while (lines.length === 0 && !closed) await once(news, "news");
    if (!terminal || lines.length === 0) return signal.aborted ? undefined : lines.shift();
    // A paste that ends in the middle of a line waits for Enter.
    for (let seen = -1; !closed && (seen !== lines.length || input.line !== ""); await sleep(PASTE_MS))
      seen = lines.length;
    return signal.aborted ? undefined : lines.splice(0).join("\n");
  }

  return {
    ask,
    async confirm(question): Promise<boolean | undefined> {
      if (terminal) dropTypeAhead();
      else process.stderr.write(`${question} [y/N]\n`);
      const answer = await ask(`${question} [y/N] `);
      return answer === undefined ? undefined : /^y(es)?$/i.test(answer.trim());
    },
    close: () => input.close(),
  };
}
