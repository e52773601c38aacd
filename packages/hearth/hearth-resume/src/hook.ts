import {
  type Author,
  type HearthAdapter,
  type HearthEvent,
  type JournalPlace,
  type OpenedJournal,
  openJournal,
  readSession,
  recordEvents,
  type Session,
  sessionKey,
} from "@pithead/hearth-journal";
import type { Hook, HookCall, ReportProblem } from "@pithead/host-kit/hook";
import { errorCode, errorMessage } from "@pithead/workspace-fs";
import { speakAtStart } from "./at-start.js";
import { untold } from "./untold.js";

export interface HearthHookOptions {
  /** The path of the `coalhearth` command's script, for machines where it is not on PATH. */
  command?: string;
}

interface Step {
  place: JournalPlace;
  author: Author;
  events: HearthEvent[];
  report: ReportProblem;
}

interface Recorded extends OpenedJournal {
  before?: Session;
}

/** Never throws: a start must still say that protection is off, and still offer what can be read. */
async function record({ place, author, events, report }: Step): Promise<Recorded> {
  let recorded: Recorded = {};
  try {
    recorded = openJournal(place);
    const { journal, problem } = recorded;
    if (problem) report("error", `Protection is off in ${place.cwd}: ${problem}.`);
    if (!journal) return recorded;
    const isResume = events.some((event) => event.kind === "start" && event.source === "resume");
    const before = isResume ? readSession(journal, sessionKey(author.host, author.id)) : undefined;
    if (before?.origin === "own") recorded.before = before;
    await recordEvents(journal, author, events);
  } catch (error) {
    report("error", errorMessage(error));
    const where = recorded.journal ? "the journal's folder" : "~/.pithead";
    recorded.problem = `${where} cannot be written (${errorCode(error) ?? "an unexpected error"})`;
  }
  return recorded;
}

const hasNews = (session: Session): boolean => session.awaitsRecap || untold(session).length > 0;

/** CoalHearth's hook for one host: pass it to `runHookProcess` or `callHook`. */
export function hearthHook(adapter: HearthAdapter, { command }: HearthHookOptions = {}): Hook {
  const { protocol, name: hostName, resumePrefix, hasUpdateCommand } = adapter;

  async function answer(call: HookCall, report: ReportProblem): Promise<string> {
    const all = adapter.events(call);
    for (const event of all) if (event.kind === "unknown") report("skipped", `${event.what} is not known.`);
    const events = all.filter(({ kind }) => kind !== "unknown");
    const moment = protocol.moment(call);
    if (events.length === 0 && !moment) return "";
    const session = protocol.session(call);
    if (!session) {
      report("skipped", "The payload names no session or no folder.");
      return "";
    }
    const place = { cwd: session.directory, env: call.env, agentFolder: protocol.configFolder };
    const author = { ...session, host: protocol.id, hostName, resumePrefix };
    const recorded = await record({ place, author, events, report });
    if (!moment) return "";
    const key = sessionKey(author.host, author.id);
    if (moment === "start") {
      const source = events.find((event) => event.kind === "start")?.source ?? "new";
      return speakAtStart({
        ...recorded,
        place,
        key,
        source,
        attended: session.attended,
        hasUpdateCommand,
        command,
        report,
      });
    }
    const { journal } = recorded;
    const own = journal?.config.recovery.autoInjectPrompt ? readSession(journal, key) : undefined;
    if (!journal || own?.origin !== "own" || !hasNews(own)) return "";
    return (await import("./render.js")).speakAtPrompt(journal, own, command);
  }

  return { tool: "coalhearth", protocol, answer };
}
