import { onTestFinished } from "vitest";
import { type ScriptedModel, startModel } from "./model.js";

/** A scripted model that is closed when the running test ends. */
export async function testModel(...args: Parameters<typeof startModel>): Promise<ScriptedModel> {
  const model = await startModel(...args);
  onTestFinished(model.close);
  return model;
}
