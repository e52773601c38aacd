import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type ImportRequest, type ProjectRow, type TicketDetail, ticketRoute } from "../../src/api.js";
import { useDraft } from "../data/drafts.js";
import { post } from "../data/source.js";
import { useStore } from "../data/store.js";
import { overview } from "../data/stream.js";
import { Action, Fold } from "../parts/basics.js";

export function ImportIssue({ projects }: { projects: readonly ProjectRow[] }): VNode {
  const [{ text: url }, save] = useDraft("import/url");
  const [project, setProject] = useState(projects[0]?.name ?? "");

  async function take(): Promise<void> {
    if (await post("/import", { project, url } satisfies ImportRequest)) save({ text: "" });
  }

  return (
    <Fold class="card new-ticket" summary="Import an issue" open={url !== ""}>
      <div class="steering">
        {projects.length > 1 && (
          <select
            aria-label="Project to import into"
            value={project}
            onChange={(event) => setProject(event.currentTarget.value)}
          >
            {projects.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
        <input
          class="address"
          type="url"
          aria-label="The issue's address"
          placeholder="Its page on GitHub, Gitea, Forgejo or Jira"
          value={url}
          onInput={(event) => save({ text: event.currentTarget.value })}
        />
        <Action doing="Importing…" run={take}>
          Import
        </Action>
      </div>
    </Fold>
  );
}

/** The ways out for a ready ticket that has a commit. Both reach beyond the ticket, so both ask first. */
export function ShipButtons({ ticket }: { ticket: TicketDetail }): VNode | null {
  const trunk = useStore(overview).projects.find(({ name }) => name === ticket.project)?.trunk ?? "trunk";
  if (ticket.status !== "ready" || !ticket.proof) return null;
  const asking = (verb: string, question: string) => async (): Promise<void> => {
    if (confirm(question)) await post(`${ticketRoute(ticket)}/${verb}`, {});
  };
  const publish = asking("publish", `Push ${ticket.branch} to origin, and open or update its pull request?`);
  const land = asking(
    "land",
    `Prove ${ticket.id} again on top of ${trunk}, and move ${trunk} to it? Nothing is pushed.`,
  );
  return (
    <>
      <Action key="publish" doing="Publishing…" run={publish}>
        Publish
      </Action>
      <Action key="land" icon="commit" doing="Landing…" run={land}>
        Land
      </Action>
    </>
  );
}

export function ForgeLinks({ ticket: { links } }: { ticket: TicketDetail }): VNode {
  const named = Object.entries({ Issue: links?.issue, "Pull request": links?.pull }).filter(([, url]) => url);
  return (
    <>
      {named.map(([name, url]) => (
        <a key={name} href={url} target="_blank" rel="noreferrer">
          {name}
        </a>
      ))}
    </>
  );
}
