import type { Project } from "@pithead/operator-loop";
import { askGit } from "@pithead/operator-loop/internal";
import { PitheadError } from "@pithead/workspace-fs";
import type { Checkout } from "@pithead/worktrees";
import type { RepositoryAddress } from "./types.js";

type Place = Omit<RepositoryAddress, "kind">;
export type IssueAddress = { key: string } & ({ jira: string } | Place);

const KNOWN: Record<string, RepositoryAddress["kind"]> = {
  "github.com": "github",
  "gitea.com": "gitea",
  "codeberg.org": "forgejo",
};

export function knownKind(site: string): RepositoryAddress["kind"] | undefined {
  const { hostname } = new URL(site);
  return hostname.endsWith(".ghe.com") ? "github" : KNOWN[hostname];
}

export const sameUrl = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

/** Takes a remote in any of git's forms. Credentials in it are dropped. */
function parseRepository(address: string): Place | undefined {
  const text = address.includes("://") ? address : address.replace(/^(?:[^@/]+@)?([^:/]{2,}):\/?/, "ssh://$1/");
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const [, under, owner, repo] = /^(.*)\/([\w.-]+)\/([\w.-]+?)(?:\.git)?\/*$/.exec(url?.pathname ?? "") ?? [];
  if (!url?.hostname || !owner || !repo) return undefined;
  const origin = url.protocol.startsWith("http") ? url.origin : `https://${url.hostname.toLowerCase()}`;
  return { site: origin.replace(/\/\/(?:www|ssh)\.github\.com$/, "//github.com") + under, owner, repo };
}

export async function findForge({ settings }: Project, repository: Checkout): Promise<RepositoryAddress> {
  const place =
    parseRepository(settings.forgeUrl ?? (await askGit(repository, "config", "--get", "remote.origin.url")) ?? "") ??
    parseRepository((await askGit(repository, "remote", "get-url", "origin")) ?? "");
  if (!place) {
    const message = `${repository.root} has no origin on a forge. Add one, or run: operator project set forgeUrl https://HOST/OWNER/REPO`;
    throw new PitheadError("NO_FORGE", message);
  }
  const kind = settings.forge ?? knownKind(place.site);
  if (kind) return { kind, ...place };
  const message = `It is not known what kind of forge ${place.site} is. Say github, gitea or forgejo, as in: operator project set forge gitea`;
  throw new PitheadError("NO_FORGE", message);
}

export function parseIssueUrl(text: string): IssueAddress {
  const trimmed = text.trim().replace(/^<(.*)>$/, "$1");
  const whole = /^[\w.-]+\.\w+\//.test(trimmed) ? `https://${trimmed}` : trimmed;
  const url = /^https?:/i.test(whole) && URL.canParse(whole) ? new URL(whole) : undefined;
  const [, repository, number] = /^(.*)\/issues\/0*(\d{1,9})\/*$/.exec(url?.pathname ?? "") ?? [];
  const place = url && number && parseRepository(url.origin + repository);
  if (place) return { ...place, key: number };
  const key =
    url?.searchParams.get("selectedIssue") ?? /\/(?:browse|issues)\/([^/]+)\/*$/.exec(url?.pathname ?? "")?.[1];
  if (url && key && /^[a-z]\w*-\d+$/i.test(key)) return { jira: url.origin, key: key.toUpperCase() };
  const cause = /\/pulls?\/\d+/.test(url?.pathname ?? "")
    ? "a pull request, not an issue"
    : "not the address of an issue";
  throw new PitheadError(
    "BAD_ISSUE_URL",
    `That is ${cause}. Give one like https://github.com/OWNER/REPO/issues/12 or https://SITE.atlassian.net/browse/SHOP-12`,
  );
}
