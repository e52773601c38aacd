import { connectHosts, startModel } from "@pithead/scripted-model";
import { BUG_STORY, BUG_TICKET, BUG_UNITS, cueIn, modelScript, SHOP, storyOf } from "@pithead/scripted-ticket";
import { createScratch, type Scratch } from "@pithead/test-kit";
import { heading, insist, quote, say, showCommand } from "./stage.js";
import { keepWorkLog } from "./work-log.js";

const BRANCH = "operator/T-1";
const OWN_EDIT = { "notes.md": "Uncommitted, and mine.\n" };

const [reproduce, fix, guard] = BUG_UNITS;
const EARLY_VERDICT = { ...BUG_STORY["JUDGE 2"]?.answer, decision: "ready", commitMessage: "Fix it", next: undefined };
const tellStory = modelScript({
  ...BUG_STORY,
  ...storyOf([
    reproduce,
    { ...fix, runs: ["git push origin HEAD"] },
    { ...guard, runs: ["operator lab ab test/quantity.test.js"] },
  ]),
});

/** The story, with a judge who would first call the ticket ready before it has a test. */
const script: typeof tellStory = (request) =>
  cueIn(request)?.key === "JUDGE 2" && !request.text.includes("The program refused")
    ? { tools: [{ name: "StructuredOutput", input: EARLY_VERDICT }] }
    : tellStory(request);

async function workTicket(scratch: Scratch, env: Record<string, string>): Promise<void> {
  const operator = (...args: string[]): Promise<string> => showCommand(scratch, ["operator", ...args], { env });
  await operator("project", "add", "shop", "--repo", ".");
  await operator("atlas");
  await operator("lab", "config", "--from-atlas", "--yes");
  await operator("ticket", "new", "T-1", "--text", BUG_TICKET.split("\n")[0] ?? "");
  say(
    "The script has two mistakes in it: the executor tries to push, and the judge says ready before there is a test.",
  );
  const result = await operator("run", "-n", "0", "--max-cost", "5");
  insist(result.includes("T-1 is ready") && result.includes("(proven"), "a proven commit");
}

export async function operatorTour(): Promise<void> {
  heading("The operator: from a ticket to a proven commit");
  const scratch = createScratch(SHOP);
  const model = await startModel(script);
  try {
    scratch.initGit();
    scratch.write(OWN_EDIT);
    const trunk = scratch.git("rev-parse", "HEAD");
    await workTicket(scratch, connectHosts("claude-code", scratch, model));

    insist(scratch.git("rev-list", "--count", `main..${BRANCH}`) === "1", "one commit on the ticket's branch");
    const untouched =
      scratch.git("rev-parse", "HEAD") === trunk && scratch.git("status", "--porcelain") === "?? notes.md";
    insist(untouched, "the checkout to be untouched");
    say(`This is the one commit on ${BRANCH}. The checkout, with its uncommitted file, is as it was.\n`);
    quote(scratch.git("show", "--format=%s%n%n%b", "--unified=0", BRANCH));
    say(
      "The program ran the test on the old code and the new, and made the commit itself. The costs are the CLI's\nprices for the script's made-up token counts.",
    );
    await keepWorkLog(scratch);
  } finally {
    model.close();
    scratch.dispose();
  }
}
