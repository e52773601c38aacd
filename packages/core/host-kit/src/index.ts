export { type DiagnoseOptions, type Diagnosis, diagnose, type HostDiagnosis } from "./doctor/diagnose.js";
export type { HookIdentity } from "./hook/protocol.js";
export type {
  Finding,
  HookEvent,
  Host,
  JsonLiberty,
  Machine,
  Marker,
  OwnFile,
  Place,
  SettingsEntry,
  SettingsFile,
  Tool,
  Wiring,
  WiringContext,
} from "./host.js";
export { readSettings } from "./settings/read.js";
export { updateSetting } from "./settings/update.js";
export { applyPlan } from "./wiring/apply.js";
export { findExecutables, neverBlocking, thisMachine } from "./wiring/context.js";
export type { Change } from "./wiring/draft.js";
export { type InstallOptions, planInstall } from "./wiring/install.js";
export type { HostStep, Plan } from "./wiring/plan.js";
export { sampleWiring } from "./wiring/sample.js";
export { eventEntries, matcherGroup } from "./wiring/shapes.js";
export { planUninstall, type UninstallOptions } from "./wiring/uninstall.js";
