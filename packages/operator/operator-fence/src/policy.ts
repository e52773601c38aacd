import { type Env, homeDirectory, PitheadError, realPath } from "@pithead/workspace-fs";

/** What a step may change in the workspace. `tests` is tests and their support files, and `source` is all else. */
export type Writes = "none" | "tests" | "source" | "all";

export interface FencePolicy {
  version: 1;
  step: string;
  writes: Writes;
  /** Test files, from the workspace, that may change although `writes` is `source`. */
  namedTests: string[];
  /** This and every other path is absolute, with links resolved. */
  workspace: string;
  /** Writable at any step. */
  scratch: string;
  /** What `$TMPDIR` is in the agent's shell. It must be the unit's alone, since it is writable as `scratch` is. */
  temporary?: string;
  home: string;
  /** Whose rules paths follow. Default: this system's. */
  platform?: NodeJS.Platform;
  /** Readable although outside the workspace: linked dependencies, skills. */
  readable: string[];
  /** Neither read nor written, wherever they are: the main checkout, the operator's home. */
  hidden: string[];
  /** Commands that may use the network or install, each as its first words: `npm install`, `curl`. */
  networkCommands: string[];
  /** `server` for all its tools, or `server/tool`. `mcp__server__tool` is understood too. */
  mcpTools: string[];
  subagents: string[];
  /** The lab's server, while it is up. */
  server?: string;
  /** Commands run in an OS sandbox, from which the server can be reached only through `operator lab fetch`. */
  sandboxed?: boolean;
  /** Where the hook appends refusals and uses of sub-agents. */
  log?: string;
}

export interface PolicyOptions extends Partial<Omit<FencePolicy, "version" | "home">> {
  step: string;
  workspace: string;
  scratch: string;
  /** Gives the home folder. Default: ours. */
  env?: Env;
}

/** For a policy made without `writes`. The operator always gives them, from its table of chains. */
const STEP_WRITES: Readonly<Record<string, Writes>> = {
  reproduce: "none",
  locate: "none",
  census: "none",
  survey: "none",
  investigate: "none",
  fix: "source",
  verify: "source",
  guard: "all",
  build: "all",
  cover: "all",
  apply: "all",
  step: "all",
  cutover: "all",
};

export const STEPS: readonly string[] = Object.keys(STEP_WRITES);

/** `apply` is in two kinds of chain, and leaves the tests alone only in a REFACTOR. */
export function writesOfStep(step: string, kind?: string): Writes {
  const name = step.toLowerCase();
  if (name === "apply" && kind?.toUpperCase() === "REFACTOR") return "source";
  const writes = STEPS.includes(name) ? STEP_WRITES[name] : undefined;
  if (writes) return writes;
  throw new PitheadError("UNKNOWN_STEP", `There is no step "${step}". Use one of ${STEPS.join(", ")}.`);
}

/** `writes` defaults to the step's, and every list to empty. */
export function createPolicy({ env, ...options }: PolicyOptions): FencePolicy {
  return {
    version: 1,
    step: options.step.toLowerCase(),
    writes: options.writes ?? writesOfStep(options.step),
    namedTests: options.namedTests ?? [],
    workspace: realPath(options.workspace),
    scratch: realPath(options.scratch),
    temporary: options.temporary && realPath(options.temporary),
    platform: options.platform,
    home: realPath(homeDirectory(env)),
    readable: (options.readable ?? []).map((path) => realPath(path)),
    hidden: (options.hidden ?? []).map((path) => realPath(path)),
    networkCommands: options.networkCommands ?? [],
    mcpTools: options.mcpTools ?? [],
    subagents: options.subagents ?? [],
    server: options.server,
    sandboxed: options.sandboxed,
    log: options.log,
  };
}
