import type { Project } from "@pithead/operator-loop";
import { PitheadError, shellQuote } from "@pithead/workspace-fs";
import { type ForgeOptions, openSession } from "../session.js";

export interface WorkflowOptions extends ForgeOptions {
  /** Shell commands that put `operator` on the PATH, and those that add the agent and the sandbox. */
  install: { operator: readonly string[]; agent: readonly string[] };
  agent: { id: string /** The variable that holds its key, and the name of the secret. */; secret: string };
  maxTickets: number;
  /** For one ticket in one run. */
  maxCostUsd: number;
  claimMinutes: number;
}

export interface WorkflowFile {
  /** From the repository's root. */
  path: string;
  text: string;
  secrets: string[];
}

const CARRIED_KEYS = [
  "forgeUrl",
  "branchPrefix",
  "label",
  "jiraQuery",
  "unsandboxedImports",
  "protectedBranches",
  "networkCommands",
] as const;
const JIRA_SECRETS = ["JIRA_BASE_URL", "JIRA_USER_EMAIL", "JIRA_API_TOKEN"];

const expression = (text: string): string => `\${{ ${text} }}`;
const command = (...words: string[]): string => words.map((word) => shellQuote(word, "linux")).join(" ");

/** The lines of a `run: |` block. A runner would fill in an expression there before the shell saw any quote. */
function script(lines: readonly string[]): string {
  const unsafe = lines.find((line) => line.includes("${{"));
  if (unsafe) throw new PitheadError("BAD_SETTING", `A workflow would read \${{ as an expression. Change: ${unsafe}`);
  return lines.flatMap((line) => line.split(/\r\n?|\n/).map((part) => `          ${part}`)).join("\n");
}

function labCommands({ settings }: Project): string[] {
  return Object.entries(settings.lab).flatMap(([key, value]) => {
    // `readable` names paths on this machine.
    return value === undefined || key === "readable" ? [] : command("operator", "lab", "config", key, String(value));
  });
}

/** A runner has no home of the user's, so the project's settings are written out. */
function projectCommands(project: Project, kind: string): string[] {
  const { settings } = project;
  const values = CARRIED_KEYS.map((key) => [key, ...[settings[key] ?? []].flat()]).filter((words) => words.length > 1);
  return [
    command("operator", "project", "add", project.project, "--repo", ".", "--trunk", settings.trunk),
    ...[["forge", kind], ["publish", "on"], ...values].map((words) => command("operator", "project", "set", ...words)),
  ];
}

const CHECKOUT = `      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false`;

/** A runner of one's own keeps its home between jobs, and may run several at once. */
const OWN_HOME = [
  'OPERATOR_HOME=$(mktemp -d "$RUNNER_TEMP/operator.XXXXXX")',
  "export OPERATOR_HOME",
  'echo "OPERATOR_HOME=$OPERATOR_HOME" >> "$GITHUB_ENV"',
];

const folderFor = (kind: string): string => `.${kind}/workflows`;
export const ticketWorkflowPath = (kind: string): string => `${folderFor(kind)}/operator.yml`;

/** The workflow that works on labelled issues. No step's command holds an expression, so no issue's text enters one. */
export async function ticketWorkflow(project: Project, options: WorkflowOptions): Promise<WorkflowFile> {
  const { install, agent, maxTickets, maxCostUsd, claimMinutes } = options;
  const { kind } = await openSession(project, options).address();
  const onGithub = kind === "github";
  const token = onGithub ? "GITHUB_TOKEN" : "GITEA_TOKEN";
  const jira = project.settings.jiraQuery ? JIRA_SECRETS : [];
  const secretLine = (name: string): string => `          ${name}: ${expression(`secrets.${name}`)}`;
  const tokens = [
    `          ${token}: ${expression(onGithub ? "secrets.OPERATOR_TOKEN || github.token" : "secrets.OPERATOR_TOKEN")}`,
    ...jira.map(secretLine),
  ].join("\n");
  const setUp = [
    ...OWN_HOME,
    "# Git asks for the token each time, so it is in no file that an agent could read.",
    `git config "credential.$(git remote get-url origin).helper" "!f() { echo username=x-access-token; echo password=\\$${token}; }; f"`,
    ...projectCommands(project, kind),
  ];
  const identity = ["git config user.name operator", "git config user.email operator@users.noreply.invalid"];
  const text = `# Written by \`operator workflow\`. To change the project's settings here, run that again.
#
# One run spends at most MAX_TICKETS x MAX_COST_USD: ${maxTickets} x $${maxCostUsd} = $${Number((maxTickets * maxCostUsd).toFixed(2))}.
# Each ticket's records and unfinished work are pushed to refs/operator/tickets/ID.
# Whoever can read this repository can read those.
name: Operator

on:
  issues:
    types: [labeled]
  schedule:
    - cron: "17 * * * *"
  workflow_dispatch:

permissions: {}

env:
  MAX_TICKETS: "${maxTickets}"
  MAX_COST_USD: "${maxCostUsd}"
  CLAIM_MINUTES: "${claimMinutes}"

jobs:
  list:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      issues: read
      pull-requests: read
      checks: read
      statuses: read
    outputs:
      tickets: ${expression("steps.list.outputs.tickets")}
    steps:
${CHECKOUT}
      - name: Set up
        run: |
${script([...install.operator, ...setUp])}
      - name: List the tickets that are due
        id: list
        env:
${tokens}
        run: |
          tickets=$(operator sync --list --limit "$MAX_TICKETS")
          echo "tickets=$tickets" >> "$GITHUB_OUTPUT"

  work:
    needs: list
    if: needs.list.outputs.tickets != '[]'
    runs-on: ubuntu-latest
    timeout-minutes: 180
    permissions:
      contents: write
      issues: write
      pull-requests: write
      checks: read
      statuses: read
    strategy:
      fail-fast: false
      matrix:
        ticket: ${expression("fromJSON(needs.list.outputs.tickets)")}
    steps:
${CHECKOUT}
      - name: Set up
        run: |
${script([...install.operator, ...install.agent, ...identity, ...setUp, ...labCommands(project)])}
      - name: Claim the ticket, work on it and publish it
        env:
          TICKET: ${expression("matrix.ticket")}
${tokens}
${secretLine(agent.secret)}
        run: operator ticket take "$TICKET" --agent ${agent.id} --max-cost "$MAX_COST_USD" --claim-minutes "$CLAIM_MINUTES"
`;
  return {
    path: ticketWorkflowPath(kind),
    text,
    secrets: [agent.secret, ...(onGithub ? [] : ["OPERATOR_TOKEN"]), ...jira],
  };
}

/** The workflow that runs `lab ab` on any pull request. It runs strangers' code, so it has no secret and only reads. */
export async function proofWorkflow(
  project: Project,
  options: Pick<WorkflowOptions, "install" | "env">,
): Promise<WorkflowFile> {
  const { kind } = await openSession(project, options).address();
  const { test, setup, build } = project.settings.lab;
  if (!test)
    throw new PitheadError("NO_TEST_COMMAND", "The project has no test command. See: operator lab config --help");
  const building = build
    ? [
        "git branch --force proof HEAD",
        "operator project add proof --repo . --trunk proof",
        command("operator", "lab", "config", "build", build),
      ]
    : [];
  const proof = [
    'base=$(git merge-base "$BASE" HEAD)',
    "# Only GUARDS exits with 0. The verdict is for a reviewer to weigh, so it does not fail the job.",
    `operator lab ab --base "$base" ${command("--test", test)} > "$RUNNER_TEMP/proof" 2>&1 || true`,
    "# Indented, so that what the tests printed stays text.",
    `{ printf '### Do the tests guard this change?\\n\\n'; tr -d '\\r' < "$RUNNER_TEMP/proof" | sed 's/^/    /'; } | tee -a "$GITHUB_STEP_SUMMARY"`,
  ];
  const text = `# Written by \`operator workflow --proof\`. It calls no model, and needs no secret.
name: Proof

on: pull_request

permissions:
  contents: read

jobs:
  proof:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
${CHECKOUT}
      - name: Set up
        run: |
${script([...options.install.operator, ...OWN_HOME, ...building, ...(setup ? [setup] : [])])}
      - name: Run the pull request's tests with its change and without it
        env:
          BASE: ${expression("github.event.pull_request.base.sha")}
        run: |
${script(proof)}
`;
  return { path: `${folderFor(kind)}/operator-proof.yml`, text, secrets: [] };
}
