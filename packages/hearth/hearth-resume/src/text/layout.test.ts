import fc from "fast-check";
import { expect, it } from "vitest";
import { layOut } from "./layout.js";
import { quoteBlock } from "./quote.js";

const text = fc.string({
  unit: fc.constantFrom("a", "語", "😀", "`", "```````", "\n", " ", ". Never "),
  maxLength: 400,
  size: "max",
});
const section = fc.record({ texts: fc.array(text, { maxLength: 30, size: "max" }), share: fc.nat(2000) });

it("fits any sections into the budget, in whole characters, and accounts for every item", () => {
  fc.assert(
    fc.property(fc.array(section, { maxLength: 12 }), fc.integer({ min: 1000, max: 7500 }), (given, budget) => {
      const sections = given.map(({ texts, share }) => ({
        title: "Title:",
        share,
        items: texts.map((each) => `- ${quoteBlock(each)}`),
      }));
      const { fenced } = layOut(sections, budget);
      expect(Buffer.byteLength(fenced)).toBeLessThanOrEqual(budget);
      expect(Buffer.from(fenced).toString()).toBe(fenced);
      const counted = [...fenced.matchAll(/^… and (\d+) more$/gm)].reduce((sum, [, count]) => sum + Number(count), 0);
      expect(counted + (fenced.match(/^- /gm)?.length ?? 0)).toBe(sections.flatMap(({ items }) => items).length);
    }),
    { seed: 4, numRuns: 100 },
  );
});
