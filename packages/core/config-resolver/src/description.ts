export type Scalar = string | number | boolean;

/** What a project file, which arrives with whatever was cloned, may do with a key. Without a rule it may set anything. */
export type KeyRule =
  | "global-only"
  | {
      /** Every value from quiet to loud, or `"smaller"` for a number. A project may match or lower, never raise. */
      quieten: readonly Scalar[] | "smaller";
      /** `"global"`: the default is no limit, only a value that the global file sets. */
      limitedBy?: "global";
      /** A bad value may have been meant to switch it off, so it gives the quietest value, and a notice. */
      privacy?: true;
    };

export interface KeyDescription {
  accepts: (value: unknown) => boolean;
  default?: unknown;
  /** An enum's values, which match in any letter case. */
  choices?: readonly string[];
  /** A table with names of the user's choosing. Each entry is checked and laid over the default by itself. */
  table?: true;
  rule?: KeyRule;
}

export interface NoticeWording {
  /** Put before every notice, such as `"[CoalHearth] "`. */
  prefix?: string;
  /** Follows the path in a LEGACY notice. Default: `"is a legacy config path"`. */
  legacy?: string;
}

/** All that reading needs to know of a tool. `defineTool` makes one from a zod schema. */
export interface ToolDescription<Config = unknown> {
  /** Names the files: `.claude/coal/<name>.json`. */
  name: string;
  notices?: NoticeWording;
  /** By dotted key. */
  keys: Readonly<Record<string, KeyDescription>>;
  /** Never set: it carries the type. */
  readonly configType?: Config;
}
