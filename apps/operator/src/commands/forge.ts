import { type Command, integerOption, numberOption, Option, withExamples } from "@pithead/cli-kit";
import { AGENT_IDS } from "@pithead/host-registry/agents";
import { inProject, withJson } from "./options.js";

const TOKENS_HELP = `
Tokens:
  GitHub          GITHUB_TOKEN, or the login of \`gh auth login\`
  Gitea, Forgejo  GITEA_TOKEN
  Jira Cloud      JIRA_BASE_URL, JIRA_USER_EMAIL and JIRA_API_TOKEN`;

const actions = (): Promise<typeof import("../actions/forge.js")> => import("../actions/forge.js");
const agentOption = (): Option => new Option("--agent <id>", "The agent for every role").choices(AGENT_IDS);
const claimOption = (): Option =>
  new Option("--claim-minutes <n>", "How long after a machine dies another may take over")
    .argParser(numberOption({ min: 0.1, max: 1440 }))
    .default(15);

/** The ways into `ticket` from a tracker, and out of it to trunk or a forge. */
export function addShippingVerbs(ticket: Command): void {
  const verb = (name: string, description: string): Command =>
    withJson(inProject(ticket.command(name))).description(description);

  const taking = verb("import", "Make a ticket of an issue on GitHub, Gitea, Forgejo or Jira, with its comments")
    .argument("<url>", "The issue's web page")
    .option("--id <id>", "Default: issue-NUMBER, or its key in Jira")
    .addHelpText("after", TOKENS_HELP)
    .action(async (url, options) => (await actions()).importTicket(url, options));
  withExamples(taking, ["operator ticket import https://github.com/acme/shop/issues/12"]);

  const publish = verb("publish", "Push a ready ticket's branch, and open or update its pull request")
    .argument("[id]", "Default: the one in use, or the only ready one")
    .addHelpText("after", TOKENS_HELP)
    .action(async (id, options) => (await actions()).publish(id, options));
  withExamples(publish, ["operator ticket publish", "operator ticket publish issue-12"]);

  const land = verb("land", "Bring a ready ticket onto trunk, prove it again there, and only then move trunk")
    .argument("[id]", "Default: the one in use, or the only ready one")
    .option("--all", "Land every ready ticket, oldest first, each on top of the last")
    .action(async (id, options) => (await import("../actions/land.js")).land(id, options));
  withExamples(land, ["operator ticket land", "operator ticket land --all"]);

  const take = verb("take", "Claim a ticket on origin, work on it from its shared records, publish it and free it")
    .argument("<id>", "A ticket, or the number or key of an issue that was handed over")
    .option("--max-cost <usd>", "Spend at most this in this run", numberOption({ above: 0 }))
    .addOption(agentOption())
    .addOption(claimOption())
    .action(async (id, options) => (await actions()).take(id, options));
  withExamples(take, ["operator ticket take issue-12 --max-cost 5"]);
}

export function addForgeCommands(program: Command): void {
  const sync = withJson(inProject(program.command("sync")))
    .description("Import labelled issues, and take in replies, reviews and merges. With `publish` on, publish and post")
    .option("--full", "Read every issue, pull request and check, changed or not")
    .addOption(new Option("--list", "Only print, as JSON, the ids that `ticket take` has work for").conflicts("full"))
    .addOption(
      new Option("--limit <n>", "List at most this many").argParser(integerOption({ min: 1 })).implies({ list: true }),
    )
    .addHelpText("after", TOKENS_HELP)
    .action(async (options) => (await actions()).sync(options));
  withExamples(sync, ["operator sync", "operator project set publish on && operator run --sync -n 0 --max-cost 10"]);

  const workflow = withJson(inProject(program.command("workflow")))
    .description("Write an Actions workflow that works on labelled issues, on the forge's own runners")
    .option("--max-tickets <n>", "Tickets in one run", integerOption({ min: 1, max: 256 }), 3)
    .option("--max-cost <usd>", "For one ticket in one run", numberOption({ above: 0 }), 5)
    .addOption(agentOption())
    .addOption(claimOption())
    .option("--install <command>", "Installs the operator, the agent and the sandbox (default: from npm and apt)")
    .option("--proof", "Write the workflow that runs `lab ab` on every pull request instead")
    .option("--print", "Print it, and write no file")
    .option("--force", "Replace the file, if it differs")
    .action(async (options) => (await import("../actions/workflow.js")).workflow(options));
  withExamples(workflow, ["operator workflow --max-tickets 3 --max-cost 5", "operator workflow --proof"]);
}
