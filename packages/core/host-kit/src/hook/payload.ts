import { isJsonObject } from "@pithead/workspace-fs";
import type { Payload } from "./protocol.js";

export { listAt, textAt, textsAt, valueAt } from "@pithead/workspace-fs";

export const isPayload: (value: unknown) => value is Payload = isJsonObject;
