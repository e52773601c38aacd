import {
  type ConfigPlace,
  languageDirective,
  type Resolution,
  resolveConfig,
  takeUpdateReminder,
} from "@pithead/config-resolver";
import type { Hook, HookProtocol, ReportProblem } from "@pithead/host-kit/hook";
import { type Env, errorMessage, installId } from "@pithead/workspace-fs";
import { configDescription } from "../config.generated.js";
import type { FaceConfig } from "../config.js";
import auto from "./auto.md";
import on from "./on.md";

export interface FaceHookOptions {
  /** The host has the `/coalface:update` command, so an attended session may be reminded of it. */
  remindsOfUpdates?: boolean;
}

/** The settings in force at a place, with their notices. It does not load zod. */
export function resolveFaceConfig(place: ConfigPlace): Resolution<FaceConfig> {
  return resolveConfig(configDescription, place);
}

function directive({ coalfaceMode, autoFanoutFloor }: FaceConfig): string {
  return { off: "", auto, on }[coalfaceMode].trim().replace("{floor}", String(autoFanoutFloor));
}

/** A hook runs outside the agent's sandbox, from which a run could not make the install id. */
function prepareHome(env: Env, report: ReportProblem): void {
  try {
    installId(env);
  } catch (error) {
    report("error", errorMessage(error));
  }
}

/** Tells the model, when a session starts, when to use CoalFace and what is wrong with its config. */
export function faceHook(protocol: HookProtocol, { remindsOfUpdates = false }: FaceHookOptions = {}): Hook {
  return {
    tool: configDescription.name,
    protocol,
    answer(call, report): string {
      if (protocol.moment(call) !== "start") return "";
      const session = protocol.session(call);
      if (!session) {
        report("skipped", "The payload names no session or no directory.");
        return "";
      }
      const { env } = call;
      const { config, notices } = resolveFaceConfig({
        cwd: session.directory,
        env,
        agentFolder: protocol.configFolder,
      });
      if (config.coalfaceMode !== "off") prepareHome(env, report);
      const reminder = remindsOfUpdates && session.attended && takeUpdateReminder(configDescription, config, { env });
      const lines = [directive(config), ...notices, reminder].filter(Boolean);
      return [...lines, lines.length > 0 && languageDirective(config.language)].filter(Boolean).join("\n");
    },
  };
}
