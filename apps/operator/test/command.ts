import { delimiter, join } from "node:path";
import { BUG_STORY, standInClaude } from "@pithead/scripted-ticket";
import { type RunOptions, repositoryPath, type Scratch } from "@pithead/test-kit";
import { type FixtureOptions, ticketFixture } from "../../../packages/operator/operator-loop/test/fixture.js";

export const OPERATOR = [process.execPath, repositoryPath("apps/operator/dist/main.js")] as const;

/** Runs the built command in the scratch project. */
export function operatorIn(scratch: Scratch, options: RunOptions = {}) {
  const operator = (...args: string[]) => scratch.run([...OPERATOR, ...args], options);
  const json = async (...args: string[]) => JSON.parse((await operator(...args, "--json")).stdout);
  return { operator, json };
}

/** Puts a stand-in `claude` on the scratch PATH. */
export function addStandIn(scratch: Scratch, story = BUG_STORY) {
  const folder = join(scratch.root, "stand-in");
  scratch.env.PATH = [folder, scratch.env.PATH].join(delimiter);
  return standInClaude(folder, story);
}

/** `ticketFixture`, with the built command and a stand-in `claude` that tells the same story. */
export async function commandFixture(options: FixtureOptions = {}) {
  const fixture = await ticketFixture(options);
  return { ...fixture, ...operatorIn(fixture.scratch), claude: addStandIn(fixture.scratch, options.story) };
}
