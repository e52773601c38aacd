import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Resource } from "../data/resource.js";
import { useStore } from "../data/store.js";
import { clock } from "../data/stream.js";
import { ago, dateTime } from "../format.js";
import { Icon, type IconName } from "./icon.js";
import { Line } from "./prose.js";

export type Tone = "good" | "bad" | "wait" | "live" | "plain";

interface Parent {
  children?: ComponentChildren;
}

export function Badge({
  tone,
  icon,
  title,
  children,
}: Parent & { tone: Tone; icon?: IconName; title?: string }): VNode {
  return (
    <span class={`badge ${tone}`} title={title}>
      {icon ? <Icon name={icon} /> : tone === "live" && <span class="pulse" />}
      {children}
    </span>
  );
}

export function Ago({ at }: { at: number }): VNode {
  return <time title={dateTime(at)}>{ago(at, useStore(clock))}</time>;
}

/** A line that broke inside `--flag` would read as another command. */
export function Words({ command }: { command: string }): VNode {
  const parts = command.split(/(?<=\s)(--?[a-z][a-z-]{0,30})/);
  return (
    <>
      {parts.map((part, index) =>
        index % 2 ? (
          <span key={index} class="flag">
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}

export function CommandLine({ command }: { command: string }): VNode {
  const [copied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(command);
    setCopied(true);
    setTimeout(setCopied, 1500, false);
  }
  return (
    <div class="command-line">
      <code>
        <Words command={command} />
      </code>
      <button type="button" class="quiet square" aria-label={copied ? "Copied" : "Copy the command"} onClick={copy}>
        <Icon name={copied ? "check" : "copy"} />
      </button>
    </div>
  );
}

export function Empty({ title, children }: Parent & { title: string }): VNode {
  return (
    <div class="empty">
      <Icon name="mark" />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Problem({ text, tone = "bad" }: { text: string; tone?: Tone }): VNode {
  return (
    <p class={`callout ${tone}`}>
      <Icon name="alert" />
      <span>
        <Line text={text} />
      </span>
    </p>
  );
}

export function Loaded<Value>({
  from,
  children,
}: {
  from: Resource<Value>;
  children(value: Value): ComponentChildren;
}): VNode {
  if (from.value !== undefined) return <>{children(from.value)}</>;
  return from.error ? <Problem text={from.error} /> : <p class="loading">Loading…</p>;
}

interface FoldProps extends Parent {
  summary: ComponentChildren;
  class?: string;
  /** Opens it. Only the user closes it, so nothing folds away while it is being read. */
  open?: boolean;
}

/** What is inside is neither loaded nor drawn until it is open. */
export function Fold({ summary, class: name = "fold", open: suggested = false, children }: FoldProps): VNode {
  const [chosen, choose] = useState<boolean>();
  const wasSuggested = useRef(false);
  wasSuggested.current ||= suggested;
  const open = chosen ?? wasSuggested.current;
  return (
    <details
      class={name}
      open={open}
      onToggle={({ currentTarget }) => currentTarget.open !== open && choose(currentTarget.open)}
    >
      <summary>
        <Icon name="open" />
        {summary}
      </summary>
      {open && children}
    </details>
  );
}

interface ActionProps extends Parent {
  run(): Promise<unknown>;
  primary?: boolean;
  icon?: IconName;
  /** Its label while it works. */
  doing?: string;
}

/** A button that takes no second click while its work is going on. */
export function Action({ run, primary, icon, doing, children }: ActionProps): VNode {
  const [busy, setBusy] = useState(false);
  async function click(): Promise<void> {
    if (busy) return;
    setBusy(true);
    await run();
    setBusy(false);
  }
  return (
    <button type="button" class={primary ? "primary" : undefined} aria-disabled={busy} onClick={click}>
      {icon && <Icon name={icon} />}
      {(busy && doing) || children}
    </button>
  );
}
