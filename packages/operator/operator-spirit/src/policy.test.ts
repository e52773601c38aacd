import fc from "fast-check";
import { expect, test } from "vitest";
import { ruleOnCommand } from "./policy.js";

const kindOf = (line) => ruleOnCommand(line.split(" ")).kind;

test.each([
  "status",
  "operator status --json",
  "-p shop ticket list",
  "ticket show T-1 --unit 2 -p shop",
  "ticket show --diff",
  "atlas questions",
  "lab config",
  "economy",
  "repos /code",
  "run --help",
  "ticket new --help",
  "--help",
])("%s runs unasked", (line) => expect(kindOf(line)).toBe("run"));

test.each([
  "atlas",
  "atlas -p show",
  "atlas answer 1 show",
  "lab config test true",
  "lab config lint",
  "lab config --from-atlas --yes",
  "lab gate",
  "economy on",
  "doctor --fix",
  "status -p --fix",
  "ticket close T-1",
  "ticket import https://github.com/acme/shop/issues/1",
  "ticket publish T-1",
  "ticket land T-1",
  "sync",
  "ticket new T-1 --text --help",
  "rule -- --help",
  "rule status",
  "-p status ticket close",
  "configure --notify status",
  "statusline --install",
  "log",
  "anything-new",
])("%s needs approval", (line) => expect(kindOf(line)).toBe("ask"));

test.each([
  [["ui"], "does not end"],
  [["-p", "shop", "chat"], "does not end"],
  [["ticket list"], "one word an item"],
  [["--project=shop", "ui"], "name first"],
  [["operator"], "name first"],
  [["rule", "yes\u001b[2K"], "control characters"],
  [["rule", "\u202eon"], "control characters"],
  [["rule", "yes\u{E006E}\u{E006F}"], "invisible"],
  [["rule", "é".repeat(70_000)], "too long"],
])("refusal %#", (args, reason) => {
  expect(ruleOnCommand(args)).toEqual({ kind: "refuse", reason: expect.stringContaining(reason) });
});

test("a run goes to the background, and that is part of what is approved", () => {
  expect(ruleOnCommand(["run", "-n", "0"]).args).toEqual(["run", "--detach", "-n", "0"]);
  expect(ruleOnCommand(["-p", "shop", "run"]).args).toEqual(["-p", "shop", "run", "--detach"]);
  expect(ruleOnCommand(["run", "--detach"]).args).toEqual(["run", "--detach"]);
});

test("no words added after a command that writes make it read-only", () => {
  const writing = fc.constantFrom("run", "rule", "ticket new", "ticket close", "atlas answer", "lab config test");
  const word = fc.constantFrom("status", "show", "list", "help", "-p", "-t", "--json", "--", "", "x");
  fc.assert(
    fc.property(writing, fc.array(word), (command, rest) => {
      expect(ruleOnCommand([...command.split(" "), ...rest]).kind).toBe("ask");
    }),
    { seed: 1, numRuns: 500 },
  );
});
