import type { VNode } from "preact";
import type { TicketName } from "../../src/api.js";
import { useTicketResource } from "../data/resource.js";
import { counted } from "../format.js";
import { Loaded } from "../parts/basics.js";
import { Scroller } from "../parts/scroller.js";

const timeOfDay = (at: number): string => new Date(at).toLocaleTimeString([], { hourCycle: "h23" });

export function ActivityLog({ ticket, unit }: { ticket: TicketName; unit: number }): VNode {
  return (
    <Loaded from={useTicketResource(ticket, `/activity/${unit}`)}>
      {({ entries, earlier }) => (
        <Scroller class="activity" label={`Activity of unit ${unit}`}>
          {entries.length === 0 && <p class="muted">No activity is recorded.</p>}
          {earlier > 0 && <p class="muted">{counted(earlier, "earlier line")} not shown.</p>}
          {entries.map(({ at, kind, role, tool, text, subagent }, index) => (
            <p key={earlier + index} class={`act ${kind}`}>
              <time>{timeOfDay(at)}</time>
              <b>{tool ?? role}</b>
              <span>
                {subagent && <i>{subagent} </i>}
                {text}
              </span>
            </p>
          ))}
        </Scroller>
      )}
    </Loaded>
  );
}
