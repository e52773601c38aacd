import fc from "fast-check";
import { expect, test } from "vitest";
import { fold, matchesIn } from "./matching.js";
import { searchArchive } from "./search.js";

const ticket = { project: "shop", id: "SHOP-6", status: "closed", title: "A bug" };
const search = (text, query) => searchArchive([{ ticket, text }], query).hits;

test.each(['"cart total"', "“cart total”", "#SHOP-6", "mugs,", "(mugs)", "MUGS.", '"three mugs" cart'])(
  "%s finds its ticket",
  (query) => expect(search("Three mugs give a wrong cart\ntotal", query)).toHaveLength(1),
);

test("a phrase matches only in its order", () => expect(search("The total of the cart", '"cart total"')).toEqual([]));

test.each(["NFC", "NFD"])("a Korean excerpt in %s comes from the place of the match", (form) => {
  const text = `${"장바구니가 비었습니다 ".repeat(40)}합계 오류 ${"끝 ".repeat(200)}`.normalize(form);
  expect(search(text, "합계")[0].excerpt.normalize("NFC")).toContain("합계 오류");
});

test("what is marked is the word that was sought, whatever stands before it", () => {
  const letters = fc.string({ unit: fc.constantFrom(..."aÉéİß한글 😀\n\u0301Σς") });
  fc.assert(
    fc.property(letters, letters, (before, after) => {
      const text = `${before} Zoë ${after}`;
      expect(matchesIn(text, ["zoe"]).map((range) => fold(text.slice(...range)))).toEqual(["zoe"]);
    }),
    { seed: 16 },
  );
});
