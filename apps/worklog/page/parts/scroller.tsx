import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const NEAR_END_PX = 48;

interface ScrollerProps {
  label: string;
  class: string;
  busy?: boolean;
  /** When this changes, it goes back to the end. */
  turn?: number;
  children: ComponentChildren;
}

/** A log that keeps its newest line in view, until the reader scrolls up. */
export function Scroller({ label, class: name, busy, turn, children }: ScrollerProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    following.current = true;
  }, [turn]);
  useLayoutEffect(() => {
    if (following.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  });
  function onScroll({
    currentTarget: { scrollHeight, scrollTop, clientHeight },
  }: {
    currentTarget: HTMLElement;
  }): void {
    following.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div ref={box} class={name} role="log" aria-label={label} aria-busy={busy} tabIndex={0} onScroll={onScroll}>
      {children}
    </div>
  );
}
