import type { Post } from "../text/post.js";

/** Times are epoch milliseconds, by the service's clock. */
export interface Issue {
  /** Its number on a forge, or its key in Jira. */
  key: string;
  url: string;
  title: string;
  body: string;
  author: string;
  open: boolean;
  labels: string[];
  createdAt: number;
  updatedAt: number;
}

export interface Comment {
  id: string;
  author: string;
  /** For people to read, where `author` is an opaque id. */
  authorName?: string;
  text: string;
  /** When it was written or last edited. */
  at: number;
}

/** The act that gave an issue to the operator. */
export interface Handover {
  by: string;
  at: number;
  /** `unknown`: something changed since, and the service will not say what. */
  edited: boolean | "unknown";
}

export interface Changes {
  items: { key: string; updatedAt: number; candidate: boolean }[];
  /** The service's time when the listing began. */
  now: number;
}

export interface Tracker {
  /** How late a change can show in a listing. */
  lagMs: number;
  issueUrl(key: string): string;
  /** Issues and pull requests that changed since then; without a time, the open candidates. `known` are followed. */
  changes(since: number | undefined, known: readonly string[]): Promise<Changes>;
  /** `undefined` when it is deleted or hidden. */
  issue(key: string): Promise<Issue | undefined>;
  /** Oldest first. */
  comments(key: string): Promise<Comment[]>;
  /** `undefined` unless it carries the label or matches the query. Ask after reading the text, never before. */
  handover(issue: Issue): Promise<Handover | undefined>;
  canWrite(user: string, key: string): Promise<boolean>;
  /** Whether an operator can post as this user: the token's own account, or that of another machine's token. */
  postsAs(user: string, key: string): Promise<boolean>;
  post(key: string, post: Post): Promise<void>;
}

export interface Pull {
  number: number;
  url: string;
  state: "open" | "merged" | "closed";
  author: string;
  head: string;
  body: string;
}

export interface PullText {
  title: string;
  body: string;
}

export interface Review {
  id: number;
  author: string;
  verdict: "changes" | "approved";
  text: string;
}

export interface Checks {
  state: "none" | "pending" | "passed" | "failed";
  failed: { name: string; detail: string }[];
}

export interface Forge extends Tracker {
  /** How many requests `checks` makes. */
  checksCost: number;
  branchHead(branch: string): Promise<string>;
  pull(number: number): Promise<Pull | undefined>;
  /** The open one, or else one that was closed. */
  findPull(branch: string, trunk: string): Promise<Pull | undefined>;
  openPull(branch: string, trunk: string, text: PullText): Promise<Pull>;
  updatePull(number: number, body: string): Promise<void>;
  /** Those that stand, oldest first. */
  reviews(number: number): Promise<Review[]>;
  /** What a review says on single lines, each as `path:line: text`. */
  reviewNotes(number: number, review: number): Promise<string[]>;
  checks(commit: string): Promise<Checks>;
}

export interface RepositoryAddress {
  kind: "github" | "gitea" | "forgejo";
  /** With any path that the forge is served under, and no last slash. */
  site: string;
  owner: string;
  repo: string;
}
