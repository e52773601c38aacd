import type { Finding } from "@pithead/host-kit";
import { errorMessage, isPitheadError } from "@pithead/workspace-fs";

export type Result = readonly [level: Finding["level"], message: string];

export const finding = (topic: string, [level, message]: Result): Finding => ({ level, topic, message });

export async function attempt(
  topic: string,
  check: () => Finding[] | Promise<Finding[]>,
  level: Finding["level"] = "problem",
): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    if (!isPitheadError(error)) throw error;
    return [finding(topic, [level, errorMessage(error)])];
  }
}
