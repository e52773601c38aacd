import assert from "node:assert/strict";
import { createScratch } from "@pithead/test-kit";
import { commandPath, type Row, ratioToBareNode } from "./measure.js";

export async function commandsSuite(): Promise<Row[]> {
  const scratch = createScratch();
  try {
    return ["coalhearth", "coalface", "operator"].map((tool) => {
      const check = (stdout: string): void => assert.match(stdout, /^Usage:/);
      const figure = ratioToBareNode(scratch, { args: [commandPath(tool), "--help"], check }, 20);
      return { what: `${tool} --help`, figure, target: 3 };
    });
  } finally {
    scratch.dispose();
  }
}
