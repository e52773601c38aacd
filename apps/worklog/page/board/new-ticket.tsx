import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { NewTicketRequest, ProjectRow } from "../../src/api.js";
import { useDraft } from "../data/drafts.js";
import { post } from "../data/source.js";
import { Action, Fold } from "../parts/basics.js";

export function NewTicket({ projects, open }: { projects: readonly ProjectRow[]; open: boolean }): VNode {
  const [{ text: id }, saveId] = useDraft("new/id");
  const [{ text }, saveText] = useDraft("new/text");
  const [project, setProject] = useState(projects[0]?.name ?? "");

  async function add(): Promise<void> {
    if (!(await post("/tickets", { project, id: id.trim(), text } satisfies NewTicketRequest))) return;
    for (const save of [saveId, saveText]) save({ text: "" });
  }

  return (
    <Fold class="card new-ticket" summary="Write a ticket" open={open || text !== ""}>
      <div class="steering">
        {projects.length > 1 && (
          <select aria-label="Project" value={project} onChange={(event) => setProject(event.currentTarget.value)}>
            {projects.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
        <input
          aria-label="The new ticket's id"
          placeholder="Id, such as SHOP-7"
          value={id}
          onInput={(event) => saveId({ text: event.currentTarget.value })}
        />
        <textarea
          aria-label="The new ticket's text"
          placeholder="What is wrong, or what is wanted. The first line is its title"
          rows={1}
          value={text}
          onInput={(event) => saveText({ text: event.currentTarget.value })}
        />
        <Action run={add}>Add ticket</Action>
      </div>
    </Fold>
  );
}
