import assert from "node:assert/strict";
import type { Stage } from "./stage.js";
import type { Actor, CaseName, HostCall, Moves } from "./types.js";

const TITLE = "CoalHearth Warm-Resume Recovery";
const REQUEST = "Rename the cart’s total, and keep 合計 as it is";

export const count = (text: string, part: string): number => text.split(part).length - 1;

export function assertHolds(text: string, ...parts: string[]): void {
  for (const part of parts) assert.ok(text.includes(part), `Expected ${JSON.stringify(part)} in:\n${text}`);
}

function move<Name extends keyof Moves>({ subject }: Stage, name: Name): NonNullable<Moves[Name]> {
  return subject.moves[name] ?? assert.fail(`Add the move ${name}, or list this case as unsupported.`);
}

/** A session is asked for something, and then does `work`. Returns what it is told. */
export function session(
  stage: Stage,
  work: (actor: Actor) => HostCall[] = () => [],
  request: string = REQUEST,
): Promise<string> {
  const actor = stage.newActor();
  const { start, prompt } = stage.subject.moves;
  return stage.play(actor, [...start(actor), ...prompt(actor, request, ""), ...work(actor)]);
}

/** What the next session is told, by the end of its first prompt. */
const nextSession = (stage: Stage): Promise<string> => session(stage, undefined, "continue");

const edit = (stage: Stage, actor: Actor, name: string): HostCall[] =>
  stage.subject.moves.edit(actor, stage.write(name));

const endTurn = (stage: Stage, actor: Actor): HostCall[] => stage.subject.moves.finish(actor);

/** What happens to a session, and what the model hears of it. */
export const SESSION_CASES = {
  async killed(stage): Promise<void> {
    assert.equal(
      await session(stage, (actor) => [...edit(stage, actor, "src/cart.js"), ...edit(stage, actor, "src/día 2.js")]),
      "",
    );
    const told = await nextSession(stage);
    assert.equal(count(told, TITLE), 1);
    assertHolds(told, REQUEST, "src/cart.js", "src/día 2.js");
    assertHolds(stage.journals()[0] ?? "", '"src/cart.js"', '"src/día 2.js"');
  },

  async finished(stage): Promise<void> {
    await session(stage, (actor) => [...edit(stage, actor, "cart.js"), ...endTurn(stage, actor)]);
    assert.equal(await nextSession(stage), "");
  },

  async limit(stage): Promise<void> {
    await session(stage, stage.subject.moves.hitLimit);
    assertHolds(await nextSession(stage), TITLE, REQUEST);
  },

  async "limit's cause"(stage): Promise<void> {
    await session(stage, stage.subject.moves.hitLimit);
    assert.match(await nextSession(stage), /(rate|usage) limit/i);
  },

  async cancelled(stage): Promise<void> {
    await session(stage, (actor) => [...edit(stage, actor, "cart.js"), ...move(stage, "cancel")(actor)]);
    const told = await nextSession(stage);
    assertHolds(told, "coalhearth show");
    assert.equal(count(told, REQUEST), 0);
  },

  async "failed command"(stage): Promise<void> {
    await session(stage, (actor) => move(stage, "failCommand")(actor, "npm run lint"));
    const told = await nextSession(stage);
    assertHolds(told, "npm run lint");
    assert.match(told, /fail/i);
  },

  async checklist(stage): Promise<void> {
    await session(stage, (actor) => move(stage, "checklist")(actor, "Find the uses", "Fix the tests"));
    const told = await nextSession(stage);
    assertHolds(told, "[x] Find the uses", "Fix the tests");
    assert.equal(count(told, "[x] Fix the tests"), 0);
  },

  async subagent(stage): Promise<void> {
    await session(stage, (actor) => move(stage, "startSubagent")(actor, "Write the notes", stage.write("notes.md")));
    const journals = stage.journals();
    assert.equal(journals.length, 1, "A subagent must not become a session.");
    assertHolds(journals[0] ?? "", '"notes.md"');
    const told = await nextSession(stage);
    assertHolds(told, REQUEST, "Write the notes", "never returned");
    assert.ok(told.indexOf(REQUEST) < told.indexOf("Write the notes"), "A brief must not become the goal.");
    assert.equal(count(told, "Write the notes"), 1);
  },

  async nudge(stage): Promise<void> {
    const { prompt } = stage.subject.moves;
    const told = await session(stage, (actor) => [
      ...move(stage, "startSubagent")(actor, "Write the notes", stage.write("notes.md")),
      ...move(stage, "endSubagent")(actor, "Write the notes", "Wrote 3 of 4 notes."),
      ...prompt(actor, "go on", ""),
      ...prompt(actor, "and on", ""),
    ]);
    assert.equal(count(told, "Wrote 3 of 4 notes."), 1);
    assertHolds(told, "self-reported");
  },

  async compaction(stage): Promise<void> {
    const told = await session(stage, (actor) => [...edit(stage, actor, "cart.js"), ...move(stage, "compact")(actor)]);
    assertHolds(told, REQUEST, "cart.js");
  },

  async "own text"(stage): Promise<void> {
    await session(stage);
    const actor = stage.newActor();
    const { start, prompt } = stage.subject.moves;
    const told = await stage.play(actor, start(actor));
    assertHolds(told + (await stage.play(actor, prompt(actor, "carry on", told))), TITLE);
    const journal = stage.journals()[1] ?? "";
    assertHolds(journal, '"carry on"');
    assert.equal(count(journal, TITLE), 0);
  },

  async "two wirings"(stage): Promise<void> {
    stage.wirings = 2;
    await session(stage, (actor) => edit(stage, actor, "cart.js"));
    const [journal = ""] = stage.journals();
    assert.deepEqual([count(journal, REQUEST), count(journal, '"cart.js"')], [1, 1]);
    assert.equal(count(await nextSession(stage), TITLE), 1);
  },
} satisfies Partial<Record<CaseName, (stage: Stage) => Promise<void>>>;
