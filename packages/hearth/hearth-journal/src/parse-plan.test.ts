import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parsePlan } from "./parse-plan.js";

const CLEAN = `# task.md

## Goal

Add discount codes

## Tasks

- [x] Add the model
- [/] Validate codes
- [ ] Show the discount

## Constraints

- Money is in cents
- No new dependencies
`;

const PLAN = {
  goal: "Add discount codes",
  tasks: [
    { text: "Add the model", status: "done" },
    { text: "Validate codes", status: "in_progress" },
    { text: "Show the discount", status: "todo" },
  ],
  constraints: ["Money is in cents", "No new dependencies"],
};

const FORMS = {
  crlf: (text) => text.replaceAll("\n", "\r\n"),
  cr: (text) => text.replaceAll("\n", "\r"),
  "no blank lines": (text) => text.replace(/\n+/g, "\n"),
  "more blank lines": (text) => `\n\n${text.replaceAll("\n", "\n\n")}`,
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  stars: (text) => text.replace(/^- /gm, "* "),
  pluses: (text) => text.replace(/^- /gm, "+   "),
  numbers: (text) => text.replace(/^- /gm, "1. "),
  "numbers with brackets": (text) => text.replace(/^- /gm, "12) "),
  "typeset bullets": (text) => text.replace(/^- /gm, "• "),
  "an indented list": (text) => text.replace(/^- /gm, "  - "),
  "a list indented by a tab": (text) => text.replace(/^- /gm, "\t- "),
  "no space after the bullet": (text) => text.replace(/^- \[/gm, "-["),
  "no-break spaces": (text) => text.replace(/^(-|##) /gm, "$1\u00a0").replace("[ ]", "[\u00a0]"),
  "markers in backticks": (text) => text.replace(/\[.\]/g, "`$&`"),
  "other markers": (text) => text.replace("[x]", "[X]").replace("[/]", "[~]").replace("[ ]", "[-]"),
  "capital headings": (text) => text.replace(/^#.*/gm, (heading) => heading.toUpperCase()),
  "decorated headings": (text) => text.replace("Goal", "🎯 **Goal:**").replace("Constraints", "3. Working Rules ##"),
  "underlined headings": (text) => text.replace(/^## (.*)/gm, "$1\n---"),
  "the goal in its heading": (text) => text.replace("Goal\n\n", "Goal: "),
  "a title on top": (text) => `# Sprint 12\n\n${text}`,
  "front matter": (text) => `---\ntitle: x\nitems:\n- [ ] hidden\n---\n${text}`,
  "code and comments": (text) =>
    `${text}\n# Notes\n\`\`\`\n- [ ] code\n\`\`\`\n<!--\n- [ ] comment\n-->\n`.replace("model", "model <!-- id: 0 -->"),
  "struck items": (text) =>
    text.replace("- [/]", "- [ ] ~~Dropped~~\n- ~~[ ] Also dropped~~\n- [x](https://example.invalid)\n- [/]"),
  "no bullets before the boxes": (text) => text.replace(/^- \[/gm, "["),
  letters: (text) => text.replace(/^- \[/gm, "a. ["),
  "numbers that go on after a line of text": (text) => text.replace(/^- \[/gm, "4. [").replace("4.", "Steps:\n4."),
  "labels for headings": (text) => text.replace("## Goal\n\n", "**Goal:** ").replace(/## (.*)/g, "**$1:**"),
  "no space after the hashes": (text) => text.replace(/## ([GC])/g, "##$1"),
  "qualified headings": (text) => text.replace("Goal", "Project Goal").replace("Constraints", "Key constraints"),
  "tasks in a fold": (text) => text.replace("- [x]", "<details>\n<summary>Done</summary>\n- [x]"),
  "constraints first, and higher": (text) => text.replace(/(## Tasks.*)#(# Constraints.*)/s, "$2$1"),
  nesting: (text) => text.replace("- [/]", "  - [/]"),
};

describe("parsePlan", () => {
  it.each([["a clean file", (text) => text], ...Object.entries(FORMS)])("reads %s", (_, save) => {
    expect(parsePlan(save(CLEAN))).toEqual(PLAN);
  });

  it("takes the first real heading when there is no Goal heading", () => {
    expect(parsePlan("# Task\n## Checklist\n## Ship the cart\n## Later\n").goal).toBe("Ship the cart");
    expect(parsePlan("- [ ] One\n").goal).toBeUndefined();
  });

  it("keeps constraints under their subheadings, up to the next section", () => {
    expect(parsePlan("## Constraints\n### Money\n- Cents\n## Notes\n- Other\n").constraints).toEqual(["Cents"]);
  });

  it("keeps an item that is struck only in part, or names a comment's mark", () => {
    const texts = ["~~Redis~~ Postgres, not ~~MySQL~~", "Escape `<!--` in titles"];
    expect(parsePlan(texts.map((text) => `- [ ] ${text}\n`).join("")).tasks.map(({ text }) => text)).toEqual(texts);
  });

  it("gets through a megabyte of strike marks", () => {
    expect(parsePlan(`- [ ] ${"~~ ".repeat(3000)}a\n`.repeat(110)).tasks).toHaveLength(110);
  });

  it("never throws, and gives no empty task", () => {
    const piece = fc.constantFrom(
      "\n",
      "\r",
      "- ",
      "1. ",
      "[ ]",
      "[x]",
      "# ",
      "Goal",
      "Constraints",
      "```",
      "<!--",
      "-->",
      "---",
      "~~",
      "> ",
      "  ",
      "é",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 60, size: "max" }), (pieces) =>
        parsePlan(pieces.join("")).tasks.every(({ text }) => text !== ""),
      ),
      { seed: 1, numRuns: 500 },
    );
  });
});
