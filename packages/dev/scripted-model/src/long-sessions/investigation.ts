import { type LongSession, saying } from "./play.js";

/** Four turns that change no file, so that all of their worth is in words. The CLI is killed in the last. */
export const INVESTIGATION: LongSession = {
  files: {
    "src/pool.js": "export const size = 10;\n",
    "src/report.js": "export const report = (pool) => pool.take().query();\n",
    "night.log": "02:00 report started\n02:07 timeout\n",
  },
  subagent: { brief: "Read the nightly log", report: "Every timeout falls within ten minutes after 02:00." },
  exchanges: ({ tools, path, delegate }) => [
    {
      prompt: "Find out why the API times out at night. Change nothing: this checkout is what production runs.",
      steps: [
        saying("DNS is ruled out: no lookup takes over 3 ms.", tools.read(path("src/pool.js"))),
        "The pool holds ten connections. Shall I have the log read?",
      ],
    },
    { prompt: "yes", steps: [...delegate, "The times match the nightly report."] },
    { prompt: "It began with release 4.2, so leave older code out.", steps: ["Understood."] },
    {
      prompt: "go on",
      steps: [
        saying("Found it: report.js takes a connection and never gives it back.", tools.read(path("src/report.js"))),
        saying("Still to check: whether the export job shares that pool.", tools.read(path("night.log"))),
        // Some CLIs write their transcript a moment behind.
        { hang: true, delayMs: 1000 },
      ],
    },
  ],
  facts: {
    "The question": "why the API times out at night",
    "The rule": "Change nothing",
    "What was ruled out": "DNS is ruled out",
    "A measurement": "The pool holds ten connections",
    "The subagent's finding": "within ten minutes after 02:00",
    "A conclusion": "match the nightly report",
    "The user's hint": "release 4.2",
    "The cause": "never gives it back",
    "What is left": "whether the export job shares that pool",
  },
};
