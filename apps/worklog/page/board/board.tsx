import type { VNode } from "preact";
import { type ProjectRow, type TicketRow, ticketRoute } from "../../src/api.js";
import { saved } from "../data/source.js";
import { useStore } from "../data/store.js";
import { overview } from "../data/stream.js";
import { counted } from "../format.js";
import { Badge, Empty, Problem } from "../parts/basics.js";
import { Banner } from "./banner.js";
import { ImportIssue } from "./forge.js";
import { NewTicket } from "./new-ticket.js";
import { Row } from "./rows.js";

const GROUPS: [title: string, statuses: TicketRow["status"][]][] = [
  ["Waiting for you", ["halted", "damaged"]],
  ["In progress", ["running", "leased"]],
  ["Ready to review", ["ready"]],
  ["In the queue", ["paused", "queued"]],
];

const HOW_IT_WORKS = [
  ["Register a repository", "An agent maps it, and learns how its tests run."],
  ["Write a ticket", "It is planned, done and judged one unit at a time, in its own worktree."],
  ["Review the commit", "It waits on a local branch with its proof. Nothing is pushed until you publish it."],
];

function Group({ title, tickets, more }: { title: string; tickets: TicketRow[]; more: number }): VNode | null {
  if (tickets.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2 class="section-title">
        {title} <span class="tally">{tickets.length + more}</span>
        {more > 0 && <a href="#/archive?q=ready">See all</a>}
      </h2>
      <ul class="card rows">
        {tickets.map((ticket) => (
          <Row key={ticketRoute(ticket)} ticket={ticket} />
        ))}
      </ul>
    </section>
  );
}

function ProjectCard({ project, tickets }: { project: ProjectRow; tickets: TicketRow[] }): VNode {
  const { name, trunk, lab, problem, hasAtlas, openQuestions } = project;
  const servers = tickets.flatMap((row) =>
    row.project === name && "server" in row && row.server ? `${row.server} for ${row.id}` : [],
  );
  if (project.server) servers.push(`${project.server} in your checkout`);
  const { test, lint, suite, up } = lab;
  const commands = Object.entries({ Test: test, Lint: lint, Suite: suite }).filter(([, command]) => command);
  const atlas = openQuestions > 0 ? counted(openQuestions, "open question") : "Drafted";
  return (
    <li class="card project">
      <h3>
        {name}
        {trunk && <span class="muted">from {trunk}</span>}
        {!problem && !test && <Badge tone="wait">No test command</Badge>}
      </h3>
      {problem ? (
        <Problem text={problem} />
      ) : (
        <dl class="pairs">
          {commands.map(([label, command]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd class="mono">{command}</dd>
            </div>
          ))}
          {up && (
            <div>
              <dt>Server</dt>
              <dd>{servers.length > 0 ? `Up at ${servers.join(", ")}` : "Down"}</dd>
            </div>
          )}
          <div>
            <dt>Atlas</dt>
            <dd>{hasAtlas ? atlas : "Not drafted"}</dd>
          </div>
        </dl>
      )}
    </li>
  );
}

function Welcome(): VNode {
  return (
    <Empty title="From a ticket to a proven commit">
      <ol class="how">
        {HOW_IT_WORKS.map(([step, detail]) => (
          <li key={step}>
            <b>{step}</b>
            {detail}
          </li>
        ))}
      </ol>
    </Empty>
  );
}

export function Board(): VNode {
  const now = useStore(overview);
  const { tickets, projects, problems, moreReady } = now;
  return (
    <>
      <h1 class="unseen">Tickets</h1>
      {problems.map((problem) => (
        <Problem key={problem} text={problem} />
      ))}
      <Banner overview={now} />
      {GROUPS.map(([title, statuses]) => (
        <Group
          key={title}
          title={title}
          tickets={statuses.flatMap((status) => tickets.filter((ticket) => ticket.status === status))}
          more={statuses.includes("ready") ? moreReady : 0}
        />
      ))}
      {projects.length > 0 && !saved && <NewTicket projects={projects} open={now.next.kind === "write-ticket"} />}
      {projects.length > 0 && !saved && <ImportIssue projects={projects} />}
      {projects.length === 0 && <Welcome />}
      {projects.length > 0 && tickets.length === 0 && (
        <Empty title="No open tickets">
          <p>
            A new one shows here as soon as it is written. Closed ones are in the <a href="#/archive">archive</a>.
          </p>
        </Empty>
      )}
      {projects.length > 0 && (
        <section aria-label="Projects">
          <h2 class="section-title">Projects and their labs</h2>
          <ul class="projects">
            {projects.map((project) => (
              <ProjectCard key={project.name} project={project} tickets={tickets} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
