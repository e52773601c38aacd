import type { CommonOptions } from "../context.js";

export interface RunFlags extends CommonOptions {
  units: number;
  maxCost?: number;
  all?: boolean;
  parallel?: number;
  wait?: boolean;
  detach?: boolean;
}
