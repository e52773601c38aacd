import type { Project } from "@pithead/operator-loop";
import { forgeTokensIn, repositoryOf } from "@pithead/operator-loop/internal";
import { type Env, errorCode, homeDirectory, maskSecrets, PitheadError } from "@pithead/workspace-fs";
import type { Checkout } from "@pithead/worktrees";
import { findForge, type IssueAddress, knownKind, sameUrl } from "./services/address.js";
import { gitea } from "./services/gitea.js";
import { github, githubApi } from "./services/github.js";
import { jira } from "./services/jira.js";
import { forgeToken, jiraSite, jiraToken, type Token } from "./services/logins.js";
import type { Forge, RepositoryAddress, Tracker } from "./services/types.js";
import { type Line, openWire, type Wire } from "./services/wire.js";

/** Shorter than any service's. Masking a stand-in such as `x` would ruin every text. */
const SHORTEST_TOKEN = 8;

export interface ForgeOptions {
  /** Where the tokens are, and what git runs in. Default: ours. */
  env?: Env;
  signal?: AbortSignal;
}

/** One command's dealings with a project's services. */
export interface Session extends Line {
  project: Project;
  repository: Checkout;
  env: Env;
  label: string;
  address(): Promise<RepositoryAddress>;
  forge(): Promise<Forge>;
  /** Where `sync` takes issues from: Jira if the project has a query, else the forge. */
  tracker(): Promise<Tracker>;
  trackerAt(issue: IssueAddress): Promise<Tracker>;
  /** `mask`, with this machine's paths taken out too. For all that leaves it. */
  maskForOthers(text: string): string;
}

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => (made ??= make());
}

function askingOnce<Service extends Tracker>(service: Service, perIssue: boolean): Service {
  function remembering(ask: Tracker["canWrite"]): Tracker["canWrite"] {
    const answers = new Map<string, Promise<boolean>>();
    return (user, key) => {
      const name = perIssue ? `${user} ${key}` : user;
      // A deleted account has no name.
      const answer = answers.get(name) ?? (user ? ask(user, key) : Promise.resolve(false));
      answers.set(name, answer);
      return answer;
    };
  }
  return { ...service, canWrite: remembering(service.canWrite), postsAs: remembering(service.postsAs) };
}

export function openSession(project: Project, { env = process.env, signal }: ForgeOptions = {}): Session {
  const repository = repositoryOf(project, env, signal);
  const { label = "operator", jiraQuery } = project.settings;
  const tokens = forgeTokensIn(env).map((token) => token.trim());
  const address = once(() => findForge(project, repository));
  const ownIfAny = (): Promise<RepositoryAddress | undefined> =>
    address().catch((error) => (errorCode(error) === "NO_FORGE" ? undefined : Promise.reject(error)));

  function wireTo(site: string, scheme: string, { value, source }: Token): Wire {
    if (value && !/^[!-~]+$/.test(value))
      throw new PitheadError("FORGE_LOGIN", `The token holds characters that no token has. Check ${source}.`);
    if (value) tokens.push(value);
    return openWire(site, { header: value && `${scheme} ${value}`, source }, session);
  }

  async function forgeAt(at: RepositoryAddress): Promise<Forge> {
    const token = await forgeToken(at, await ownIfAny(), env);
    const service =
      at.kind === "github"
        ? github(at, wireTo(githubApi(at.site), "Bearer", token), label)
        : gitea(at, wireTo(at.site, "token", token), label);
    return askingOnce(service, false);
  }

  const jiraAt = (site: string): Tracker =>
    askingOnce(jira(site, wireTo(site, "Basic", jiraToken(site, env)), label, jiraQuery), true);

  function mask(text: string): string {
    const known = tokens.filter((token) => token.length >= SHORTEST_TOKEN);
    return maskSecrets(known.reduce((masked, token) => masked.replaceAll(token, "[masked]"), text));
  }

  const session: Session = {
    project,
    repository,
    env,
    signal,
    label,
    requests: 0,
    address,
    mask,
    forge: once(async () => forgeAt(await address())),
    tracker: once(async () => {
      if (!jiraQuery) return session.forge();
      const site = jiraSite(env);
      if (site) return jiraAt(site);
      throw new PitheadError("NO_FORGE", "The project has a Jira query, but no site to ask. Set JIRA_BASE_URL.");
    }),
    async trackerAt(issue): Promise<Tracker> {
      if ("jira" in issue) return jiraAt(issue.jira);
      const own = knownKind(issue.site) ? await ownIfAny() : await address();
      const isOwnSite = own && sameUrl(own.site, issue.site);
      if (isOwnSite && sameUrl(`${own.owner}/${own.repo}`, `${issue.owner}/${issue.repo}`)) return session.forge();
      const kind = isOwnSite ? own.kind : knownKind(issue.site);
      if (kind) return forgeAt({ ...issue, kind });
      const message = `${issue.site} is not this project's forge, ${own?.site}. If it should be, run: operator project set forgeUrl ${issue.site}/${issue.owner}/${issue.repo}`;
      throw new PitheadError("NO_FORGE", message);
    },
    maskForOthers(text): string {
      const paths = [
        [project.settings.repo, "."],
        [project.home, "~/.pithead/operator"],
        [homeDirectory(env), "~"],
      ] as const;
      const wholePath = (path: string): RegExp =>
        new RegExp(`(?<![\\w.-])${path.replace(/[^\w/]/g, "\\$&")}(?![\\w-])`, "g");
      return paths
        .filter(([path]) => path.length > 1)
        .reduce((masked, [path, short]) => masked.replace(wholePath(path), short), mask(text));
    },
  };
  return session;
}
