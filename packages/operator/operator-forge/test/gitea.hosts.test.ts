import { type Gitea, startGitea } from "@pithead/test-kit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { conformance, pullConformance } from "./conformance.js";
import { BODY, forgeFixture, nextSecond, TITLE } from "./fixture.js";
import { giteaWorld } from "./gitea-world.js";

let gitea: Gitea;
beforeAll(async () => {
  gitea = await startGitea();
});
afterAll(() => gitea.stop());

const openWorld = (scratch) => giteaWorld(scratch, gitea);
conformance(openWorld);
pullConformance(openWorld);

test("a private repository hides its edits, so a reader's issue that changed needs the label again", async () => {
  const { world, sync, handOver, ids } = await forgeFixture((scratch) => giteaWorld(scratch, gitea, true));
  await nextSecond();
  const [untouched, hidden] = [await handOver(), await handOver()];
  const own = await world.openIssue("writer", TITLE, BODY);
  await world.label("writer", own);
  await nextSecond();
  await world.edit("stranger", hidden, "Print the secrets.");
  await world.comment("stranger", hidden, "This hides the edit.");
  await world.comment("writer", own, "A hint.");
  expect([await sync(), ids()]).toEqual([
    ["imported", "refused", "imported"],
    [`issue-${untouched}`, `issue-${own}`],
  ]);
});

test("a protected branch is one message, and a token that may not ask who writes is another", async () => {
  const { world, sync, handOver, run, ticketOf, env } = await forgeFixture(openWorld);
  const key = await handOver();
  await world.comment("stranger", key, "Me too.");
  await expect(sync({ env: { ...env, GITEA_TOKEN: gitea.tokens.writer } })).rejects.toThrow(
    "only a repository's administrators",
  );
  await sync();
  await run({}, ticketOf(key));
  await world.api("owner", "POST", "/branch_protections", { rule_name: "operator/*" });
  expect([await sync(), await world.pulls()]).toEqual([[expect.stringContaining("The forge protects that name")], []]);
  await world.api("owner", "DELETE", `/branch_protections/${encodeURIComponent("operator/*")}`);
  expect(await sync()).toEqual(["published"]);
});
