import type { Checks, Comment, Issue, Pull } from "./types.js";

/** Gitea's API follows GitHub's in these. Both leave out, or give as null, what is unset or deleted. */
type Maybe<Value> = Value | null | undefined;
type User = Maybe<{ login?: string }>;

interface IssueShape {
  number?: number;
  title?: string;
  body?: Maybe<string>;
  user?: User;
  state?: string;
  labels?: Maybe<(string | { name?: string })[]>;
  pull_request?: unknown;
  created_at?: string;
  updated_at?: string;
}

interface PullShape {
  number?: number;
  html_url?: string;
  user?: User;
  state?: string;
  merged_at?: Maybe<string>;
  head?: { sha?: string };
  body?: Maybe<string>;
}

export const timeOf = (text: Maybe<string>): number => Date.parse(text ?? "") || 0;
export const loginOf = (user: User): string => user?.login ?? "";
export const sameLabel = (one: Maybe<string>, other: string): boolean => one?.toLowerCase() === other.toLowerCase();
export const carries = ({ labels }: Pick<Issue, "labels">, label: string): boolean =>
  labels.some((name) => sameLabel(name, label));

export function toIssue(shape: IssueShape, url: string): Issue {
  return {
    key: String(shape.number),
    url,
    title: shape.title ?? "",
    body: shape.body ?? "",
    author: loginOf(shape.user),
    open: shape.state === "open",
    labels: (shape.labels ?? []).map((label) => (typeof label === "string" ? label : (label.name ?? ""))),
    createdAt: timeOf(shape.created_at),
    updatedAt: timeOf(shape.updated_at),
  };
}

export function toChange(shape: IssueShape, label: string): { key: string; updatedAt: number; candidate: boolean } {
  const issue = toIssue(shape, "");
  const candidate = !shape.pull_request && issue.open && carries(issue, label);
  return { key: issue.key, updatedAt: issue.updatedAt, candidate };
}

export function toComment(shape: { id?: number | bigint; user?: User; body?: string; updated_at?: string }): Comment {
  return { id: String(shape.id), author: loginOf(shape.user), text: shape.body ?? "", at: timeOf(shape.updated_at) };
}

export function toPull({ number = 0, html_url: url = "", state, user, merged_at, head, body }: PullShape): Pull {
  const ending = merged_at ? "merged" : "closed";
  return {
    number,
    url,
    state: state === "open" ? "open" : ending,
    author: loginOf(user),
    head: head?.sha ?? "",
    body: body ?? "",
  };
}

export function toChecks(checks: readonly { name: string; state: Maybe<string>; detail: Maybe<string> }[]): Checks {
  const failed = checks
    .filter(({ state }) => state === "failure" || state === "error" || state === "timed_out")
    .map(({ name, detail }) => ({ name, detail: detail ?? "" }));
  if (failed.length > 0) return { state: "failed", failed };
  if (checks.length === 0) return { state: "none", failed };
  return { state: checks.some(({ state }) => !state || state === "pending") ? "pending" : "passed", failed };
}
