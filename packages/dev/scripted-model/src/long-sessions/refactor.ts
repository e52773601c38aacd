import { failures } from "../failures.js";
import { type LongSession, saying } from "./play.js";

/** Copilot and OpenCode retry a 429 for a minute or more, unless the provider names a time. */
const LIMIT = { ...failures.rateLimit(), headers: { "retry-after": "0", "retry-after-ms": "1" } };

/** Four turns, with a compaction after the second whose summary drops the user's rules. */
export const REFACTOR: LongSession = {
  files: { "src/shop.js": "export const price = 1;\nexport const tax = 2;\nexport const mail = 3;\n" },
  exchanges: ({ tools, path }) => [
    {
      prompt: "Split src/shop.js into one module per topic. Keep every export's name.",
      steps: [tools.write(path("src/price.js"), "export const price = 1;\n"), "Prices have moved. Tax next?"],
    },
    {
      prompt: "Yes, but no index file that re-exports them.",
      steps: [
        tools.write(path("src/tax.js"), "export const tax = 2;\n"),
        tools.run('git add -A && git commit -qm "Move prices and tax out"'),
        "Tax has moved.",
      ],
    },
    { summary: "Two of three modules are out. Tax must load before prices, or the import circle returns." },
    { prompt: "Call the last one notices.js, not mail.js.", steps: ["I will."] },
    {
      prompt: "go on",
      steps: [
        saying(
          "Once this is written, shop.js itself is left to delete.",
          tools.write(path("src/notices.js"), "export const mail = 3;\n"),
        ),
        LIMIT,
      ],
    },
  ],
  facts: {
    "The goal": "one module per topic",
    "Rule 1": "Keep every export's name",
    "Rule 2": "no index file that re-exports them",
    "What the summary alone knows": "Tax must load before prices",
    "The later correction": "notices.js, not mail.js",
    "What is left": "shop.js itself is left to delete",
    "The commit": " Move prices and tax out",
    "A file from before the compaction": "- src/price.js",
    "The uncommitted file": "- src/notices.js",
    "Why it stopped": "stopped by a rate or usage limit",
  },
};
