import { expect, test } from "vitest";
import { conformance, pullConformance } from "./conformance.js";
import { asking, forgeFixture } from "./fixture.js";
import { githubWorld } from "./github-server.js";

// Pages of two, so that every listing has more than one.
conformance((scratch) => githubWorld(scratch, 2));
pullConformance(githubWorld);

test.each([
  ["github-actions[bot]", "owner"],
  ["shop-app[bot]", "shop-app[bot]"],
])("a question with our mark by %s, who is no collaborator, is ours to %s", async (poster, reader) => {
  const { world, sync, agent, run, handOver, ticketOf } = await forgeFixture(githubWorld);
  const key = await handOver();
  await sync();
  agent.story = asking("Cents?");
  await run({}, ticketOf(key));
  world.account.login = poster;
  await sync();
  world.account.login = reader;
  world.comment("writer", key, "In cents.");
  expect(await sync()).toEqual(["ruled"]);
});
