import { onTestFinished } from "vitest";
import { createScratch, type Scratch } from "./scratch.js";

/** A scratch home and project that are removed when the running test ends. */
export function testScratch(...args: Parameters<typeof createScratch>): Scratch {
  const scratch = createScratch(...args);
  onTestFinished(scratch.dispose);
  return scratch;
}
