export const MIB = 1024 * 1024;
/** Node fires a timer that is set for longer at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Past these, a job is refused or a reply is dropped. */
export const LIMITS = {
  spots: 250_000,
  workerSpots: 20_000,
  /** A spot is a line, which may hold many. */
  matches: 1_000_000,
  /** All that a plain replacement puts in. */
  newTextBytes: 64 * MIB,
  /** Before the edits, and after. */
  fileBytes: 16 * MIB,
  /** All the files that hold a spot, together. */
  sourceBytes: 128 * MIB,
  jobBytes: 16 * MIB,
  /** A compiler's or linter's report, to take spots from. */
  reportBytes: 64 * MIB,
  /** The context of the job, and that of one spot. It is about 100,000 tokens. */
  contextCharacters: 400_000,
  replyBytes: 2 * MIB,
  /** What is read of each stream of a gate, a check or a formatter, from its end. */
  outputCharacters: 8 * MIB,
  /** Runs of the gate in one search for guilty files. */
  trials: 40,
  /** One regular expression on one file. */
  regexMs: 5000,
} as const;
