import type { VNode } from "preact";

const PATHS = {
  mark: "M12 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M12 7 6 22M12 7l6 15M8.4 16.5h7.2",
  check: "m5 12.5 4.5 4.5L19 7.5",
  cross: "m6 6 12 12M18 6 6 18",
  alert: "M12 4 2.5 20h19zM12 10v4.5M12 17.3v.2",
  question: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2 1-1.2 1.8M12 16.7v.2",
  arrow: "M5 12h14m-6-6 6 6-6 6",
  up: "M12 19V5m-6 6 6-6 6 6",
  back: "m14.5 6-6 6 6 6",
  open: "m9.5 6 6 6-6 6",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  search: "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14m9.5 16.5L16 16",
  theme: "M12 3.5a8.5 8.5 0 1 0 8.5 9.7A7 7 0 0 1 12 3.5",
  flame: "M12 3c.5 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2.2 1.2-3.7 2.5-5 .3 1.5 1 2.3 1.8 2.5C10 9 10.3 5.5 12 3",
  shield: "M12 3 4.5 6v6c0 4.5 3 7.5 7.5 9 4.5-1.5 7.5-4.5 7.5-9V6zm-3.2 9 2.4 2.4 4-4.4",
  commit: "M12 8.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M3 12h5.5m7 0H21",
  play: "M8 5v14l11-7z",
  stop: "M7 7h10v10H7z",
  plus: "M12 5v14M5 12h14",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
