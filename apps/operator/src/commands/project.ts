import { type Command, withExamples } from "@pithead/cli-kit";
import { inProject, withJson } from "./options.js";

const SETTINGS = `
Keys:
  repo               Where the checkout is now
  trunk              The branch that tickets start from
  branchPrefix       A ticket's branch is this, then its id (default: operator/)
  workspace          worktree (default), or checkout to work in your own
  forge              github, gitea or forgejo (default: known from origin)
  forgeUrl           The repository's web page (default: known from origin)
  label              The label that hands an issue over (default: operator)
  jiraQuery          JQL, to take issues from Jira instead
  publish            on lets \`operator sync\` push and post (default: off)
  unsandboxedImports on lets imported tickets run where the lab has no sandbox
  protectedBranches  Never committed to. A name may end in *
  copy               Ignored files to bring into each worktree, such as .env
  networkCommands    Commands that an executor may run although they use the network
  mcpTools           MCP tools that an executor may call: server, or server/tool

The last four take a list, which replaces the old one. Give no value to go back to the default.`;

export function addProjectCommands(program: Command): void {
  const actions = (): Promise<typeof import("../actions/project.js")> => import("../actions/project.js");

  const repos = withJson(program.command("repos"))
    .description("List git repositories on this machine, and which are projects")
    .argument("[folder...]", "Where to look, three levels deep (default: this folder and your home)")
    .action(async (folders, options) => (await import("../actions/repos.js")).repos(folders, options));
  withExamples(repos, ["operator repos", "operator repos ~/code --json"]);

  const project = withExamples(
    program.command("project").description("Register repositories, and change their settings"),
    ["operator project add shop --repo ~/code/shop", "operator project list", "operator project set copy .env"],
  );
  withJson(project.command("add"))
    .description("Register a repository. Nothing is written into it")
    .argument("<name>", "A short name")
    .option("--repo <path>", "Its checkout", ".")
    .option("--trunk <branch>", "The branch that tickets start from (default: origin's, main or master)")
    .action(async (name, options) => (await actions()).add(name, options));
  withJson(project.command("list"))
    .description("List the projects")
    .action(async (options) => (await actions()).list(options));
  const set = withJson(inProject(project.command("set")))
    .description("Change one of a project's settings")
    .argument("<key>")
    .argument("[value...]")
    .addHelpText("after", SETTINGS)
    .action(async (key, values, options) => (await actions()).set(key, values, options));
  withExamples(set, ["operator project set trunk develop", 'operator project set networkCommands "npm install" curl']);
}
