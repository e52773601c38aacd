import {
  type Author,
  type HearthAdapter,
  type HearthEvent,
  type Journal,
  type JournalPlace,
  type OpenedJournal,
  openJournal,
  readSession,
  recordEvents,
  type Session,
  sessionKey,
} from "@pithead/hearth-journal";
import type { TranscriptReader } from "@pithead/hearth-journal/transcript";
import type { Hook, HookCall, ReportProblem } from "@pithead/host-kit/hook";
import { errorCode, errorMessage } from "@pithead/workspace-fs";
import { speakAtStart } from "./at-start.js";
import { blockDeliveries, readLedger } from "./offers.js";
import { untold } from "./untold.js";
import type { Voice } from "./voice.js";

export interface HearthHookOptions {
  /** The path of the `coalhearth` command's script, for machines where it is not on PATH. */
  command?: string;
  /** The adapter whose wiring the host runs, if that is another host's. */
  wiredAs?: HearthAdapter;
  /** Gets the readers of the hosts' transcripts. It is called only when there is work to hand over. */
  readers?(): Promise<readonly TranscriptReader[]>;
}

interface Step {
  place: JournalPlace;
  author: Author;
  events: HearthEvent[];
  report: ReportProblem;
}

interface Recorded extends OpenedJournal {
  before?: Session;
  /** Perhaps without its steps. */
  after?: Session;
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
    recorded.after = await recordEvents(journal, author, events);
  } catch (error) {
    report("error", errorMessage(error));
    const where = recorded.journal ? "the journal's folder" : "~/.pithead";
    recorded.problem = `${where} cannot be written (${errorCode(error) ?? "an unexpected error"})`;
  }
  return recorded;
}

/** The host does not wait for a step's hook, so the fold must know when its process began. */
function asLate(event: HearthEvent): HearthEvent {
  const began = Math.round(Date.now() - process.uptime() * 1000);
  return event.kind === "files" || event.kind === "command" ? { ...event, began } : event;
}

const hasNews = (journal: Journal, session: Session): boolean =>
  session.awaitsRecap || untold(session).length > 0 || blockDeliveries(readLedger(journal), session.key).length > 0;

/** CoalHearth's hook for one host: pass it to `runHookProcess` or `callHook`. */
export function hearthHook(
  adapter: HearthAdapter,
  { command, readers, wiredAs = adapter }: HearthHookOptions = {},
): Hook {
  const { protocol, name: hostName, resumePrefix, hasUpdateCommand } = adapter;
  const mayBeLate = wiredAs.hookEvents.some((wired) => wired.async);

  async function answer(call: HookCall, report: ReportProblem): Promise<string> {
    const all = adapter.events(call);
    for (const event of all) if (event.kind === "unknown") report("skipped", `${event.what} is not known.`);
    const known = all.filter(({ kind }) => kind !== "unknown");
    const events = call.wiring && mayBeLate ? known.map(asLate) : known;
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
    const voice: Voice = {
      command,
      report,
      tellUser: call.tellUser,
      transcripts: async () => ({ readers: (await readers?.()) ?? [], onUnknown: (what) => report("skipped", what) }),
    };
    if (moment === "start") {
      const source = events.find((event) => event.kind === "start")?.source ?? "new";
      return speakAtStart({ ...recorded, ...voice, place, key, source, attended: session.attended, hasUpdateCommand });
    }
    const { journal, after } = recorded;
    const own = journal?.config.recovery.autoInjectPrompt ? (after ?? readSession(journal, key)) : undefined;
    if (!journal || own?.origin !== "own" || !hasNews(journal, own)) return "";
    return (await import("./render.js")).speakAtPrompt(journal, key, voice);
  }

  return { tool: "coalhearth", protocol, answer };
}
