import { type Command, withExamples } from "@pithead/cli-kit";
import { inProject, withJson } from "./options.js";

const KEYS_HELP = `
Keys:
  test     Runs test files. {files} becomes their paths; without it they are appended
  lint     Checks the changed files. {files:.js,.ts} keeps only those endings
  suite    Runs every test, before a commit
  setup    Installs dependencies in a new worktree. Without it they are linked
  build    Builds what the tests or the server need
  up       Starts the app server
  down     Stops it, where ending its processes is not enough
  health   The path that answers once the server is up (default: /)
  scratch  A folder for throwaway probes
  sandbox  on: commands cannot read your secrets, write elsewhere or reach the network
  readable More paths that the sandbox may read, with : between them
  timeout  Seconds that one command may take (default: 600)`;

const PLAIN_VERBS = [
  ["build", "Run the build command"],
  ["up", "Start or restart the app server, and print its address"],
  ["down", "Stop the app server"],
  ["logs", "Print the end of the server's output"],
  ["status", "Show the server, and whether the last gate and proof still hold"],
] as const;

const actions = (): Promise<typeof import("../actions/lab.js")> => import("../actions/lab.js");
const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function addLabCommands(program: Command): void {
  const lab = inProject(program.command("lab"))
    .description("Run the project's tests as the operator does, and prove that a test guards a fix")
    .enablePositionalOptions();
  withExamples(lab, ["operator lab config test 'npx vitest run {files}'", "operator lab ab test/cart.test.js"]);
  const verb = (name: string, description: string): Command =>
    withJson(inProject(lab.command(name))).description(description);
  const testing = (name: "gate" | "ab", description: string): Command =>
    verb(name, description)
      .argument("[files...]", "Test files (default: those that you have changed)")
      .option(
        "--test <command>",
        "Use this test command, instead of the project's or the one that the manifests call for",
      )
      .action(async (files, options) => (await actions()).check(name, files, options));

  const config = verb("config", "Show or set the lab's commands")
    .argument("[key]")
    .argument("[value]", "In quotes. An empty one removes the key")
    .option("--detect", "Take the test commands that the repository's manifests call for")
    .option("--from-atlas", "Take the commands that the atlas proposes, after showing them")
    .option("-y, --yes", "Do not ask")
    .addHelpText("after", KEYS_HELP)
    .action(async (key, value, options) => (await import("../actions/lab-config.js")).configure(key, value, options));
  withExamples(config, [
    "operator lab config --from-atlas",
    "operator lab config test 'pytest -q {files}'",
    "operator lab config lint ''",
  ]);
  verb("check", "Rehearse set-up, build, lint and tests in a fresh worktree of trunk. It calls no model").action(
    async (options) => (await import("../actions/lab-check.js")).checkProjectLab(options),
  );
  testing("gate", "Lint the changed files, build, and run tests");
  verb("lint", "Lint only")
    .argument("[files...]", "Default: the changed files")
    .action(async (files, options) => (await actions()).check("lint", files, options));
  const ab = testing("ab", "Run tests with your uncommitted change and without it. Exits 0 only for GUARDS").option(
    "--base <commit>",
    "The code without the change, if the fix is committed already (default: HEAD)",
  );
  withExamples(ab, ["operator lab ab", "operator lab ab --test 'node --test' --base main test/cart.test.js"]);
  for (const [name, description] of PLAIN_VERBS) {
    verb(name, description).action(async (options) => (await actions()).send({ verb: name }, options));
  }
  verb("fetch", "Send a request to the app server. Unlike curl, this works inside the sandbox")
    .argument("[path]", "Such as /cart?id=1", "/")
    .option("-X, --request <method>", "Default: GET, or POST with --data")
    .option("-H, --header <header>", "Such as 'content-type: application/json'. May be repeated", collect)
    .option("-d, --data <body>", "The request's body")
    .action(async (path, options) => (await actions()).fetchPath(path, options));
}
