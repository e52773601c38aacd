import { vi } from "vitest";
import { serve } from "./loopback.js";

let repositories = 0;

/** A new repository on a real Gitea. The operator reaches its API through `server`, which counts and can fail. */
export async function giteaWorld(scratch, gitea, isPrivate = false) {
  const name = `shop${++repositories}`;
  const labelId = await gitea.createRepository(name, isPrivate);
  const api = (user, method, path, body?) => gitea.api(user, method, `/repos/owner/${name}${path}`, body);
  const server = await serve(async ({ method, url, headers: { authorization }, body }) => {
    const headers = { "content-type": "application/json", ...(authorization && { authorization }) };
    const init = { method, headers, body: body ? JSON.stringify(body) : undefined };
    const response = await fetch(gitea.url + url.pathname + url.search, init);
    const kept = [...response.headers].filter(([header]) => ["date", "link", "x-total-count"].includes(header));
    return [response.status, await response.json().catch(() => "A web page"), Object.fromEntries(kept)];
  });
  const helper = `!f() { echo username=owner; echo password=${gitea.tokens.owner}; }; f`;
  scratch.git("config", "--global", `credential.${gitea.url}.helper`, helper);
  const comment = (user, key, body) => api(user, "POST", `/issues/${key}/comments`, { body });
  const eventually = (action) => vi.waitFor(action, { timeout: 120_000, interval: 200 });

  return {
    server,
    api,
    origin: `${gitea.url}/owner/${name}.git`,
    env: { GITEA_TOKEN: gitea.tokens.owner },
    settings: { forge: "gitea", forgeUrl: `${server.url}/owner/${name}` },
    /** Gitea takes in a push in the background. */
    settle: () => eventually(() => api("owner", "GET", "/branches/main")),
    issueUrl: (key) => `${server.url}/owner/${name}/issues/${key}`,
    openIssue: async (user, title, body) => String((await api(user, "POST", "/issues", { title, body })).number),
    async label(user, key) {
      const set = async () => {
        await api(user, "DELETE", `/issues/${key}/labels`);
        await api(user, "POST", `/issues/${key}/labels`, { labels: [labelId] });
      };
      if (user !== "stranger") return set();
      // Only by way of an issue's template, or of access that was since taken away, can a stranger have set a label.
      await api("owner", "PUT", "/collaborators/stranger", { permission: "write" });
      await set();
      await api("owner", "PUT", "/collaborators/stranger", { permission: "read" });
    },
    edit: (user, key, body) => api(user, "PATCH", `/issues/${key}`, { body }),
    comment,
    commentOnPull: comment,
    async editComment(user, key, index, body) {
      const { id } = (await api("owner", "GET", `/issues/${key}/comments`))[index];
      await api(user, "PATCH", `/issues/comments/${id}`, { body });
    },
    async openPull(user, head, body) {
      // Only a collaborator, if only one who reads, can open a pull request from a branch of the repository.
      if (user === "stranger") await api("owner", "PUT", "/collaborators/stranger", { permission: "read" });
      return (await api(user, "POST", "/pulls", { head, base: "main", title: "Mine", body })).number;
    },
    editPull: (user, number, fields) => api(user, "PATCH", `/issues/${number}`, fields),
    comments: async (key) => (await api("owner", "GET", `/issues/${key}/comments`)).map(({ body }) => body),
    close: (key) => api("writer", "PATCH", `/issues/${key}`, { state: "closed" }),
    reopen: (key) => api("stranger", "PATCH", `/issues/${key}`, { state: "open" }),
    remove: (key) => api("owner", "DELETE", `/issues/${key}`),
    pulls: async () =>
      (await api("owner", "GET", "/pulls?state=all")).reverse().map((pull) => ({ ...pull, head: pull.head.sha })),
    requestChanges: (user, number, body, note) =>
      api(user, "POST", `/pulls/${number}/reviews`, {
        event: "REQUEST_CHANGES",
        body,
        comments: [{ path: "src/cart.js", new_position: 2, body: note }],
      }),
    failCheck: (sha, context, description) =>
      api("writer", "POST", `/statuses/${sha}`, { state: "failure", context, description }),
    merge: (number) => eventually(() => api("writer", "POST", `/pulls/${number}/merge`, { Do: "squash" })),
  };
}
