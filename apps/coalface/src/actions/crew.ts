import { type Agent, DEAREST_PRICE, type Price, requireTrustedProvider, unknownPriceNotice } from "@pithead/agent-kit";
import type { Pricing, Worker } from "@pithead/face-factory";
import { agentWorker, commandWorker, priceOf } from "@pithead/face-factory";
import type { FaceConfig } from "@pithead/face-factory/config";
import { AGENT_IDS, AGENTS, type AgentId } from "@pithead/host-registry/agents";
import { maskSecrets, PitheadError } from "@pithead/workspace-fs";
import type { Flags } from "../commands/flags.js";
import type { Session } from "./session.js";

/** Who does a run's work, and at what price. */
export interface Crew {
  worker?: Worker;
  pricing?: Pricing;
  /** What `resume` needs to hire the same crew again. */
  labels?: Record<string, string>;
}

export function modelsOn(agent: AgentId | undefined, { models }: FaceConfig): FaceConfig["models"] {
  return { main: models.main, worker: models.worker ?? (agent && AGENTS[agent].workerModel) };
}

/** A worker that is no agent and names no model may be a mere script, and so has no price. */
export async function pricingOn(
  id: AgentId | undefined,
  { config, display }: Session,
  project?: string,
): Promise<Pricing> {
  const agent = id && (await AGENTS[id].load());
  const unknown = new Set<string | undefined>();
  function price(named: string | undefined): Price | undefined {
    const model = agent?.resolveModel?.({ model: named, project }) ?? named;
    const own = named !== undefined && Object.hasOwn(config.prices ?? {}, named);
    const found = priceOf(own ? named : model, config.prices);
    if (found || !(agent || named)) return found;
    unknown.add(model);
    return DEAREST_PRICE;
  }
  const { main, worker } = modelsOn(id, config);
  const pricing = { main: price(main), worker: price(worker), overheadTokens: id && AGENTS[id].overheadTokens };
  const remedy = (model: string | undefined): string =>
    model ? "Give its price under `prices`." : "Name it under `models`.";
  for (const model of unknown) display.say(`${unknownPriceNotice(model)} ${remedy(model)}`);
  return pricing;
}

async function installedAgent(wanted: AgentId | undefined): Promise<[AgentId, Agent]> {
  const { findExecutables, thisMachine } = await import("@pithead/host-kit");
  for (const id of wanted ? [wanted] : AGENT_IDS) {
    const agent = await AGENTS[id].load();
    if (findExecutables(agent.executable, thisMachine()).length > 0) return [id, agent];
    if (wanted) {
      throw new PitheadError(
        "NO_AGENT",
        `${id} is not installed: ${agent.executable} is not on PATH. Choose another with --agent.`,
      );
    }
  }
  const remedy = "Install one, or use --worker-command CMD. A plain --replace needs neither.";
  throw new PitheadError("NO_AGENT", `No agent's CLI is on PATH (${AGENT_IDS.join(", ")}). ${remedy}`);
}

export async function hireCrew(
  session: Session,
  { agent: named, workerCommand }: Pick<Flags, "agent" | "workerCommand">,
): Promise<Crew & { worker: Worker }> {
  const { config } = session;
  const { root } = session.options;
  if (workerCommand !== undefined) {
    if (workerCommand.trim() === "") throw new PitheadError("USAGE", "--worker-command is blank. Name a command.");
    // A receipt shows its labels, so a command that holds a secret must be given again.
    const labels: Crew["labels"] = maskSecrets(workerCommand) === workerCommand ? { workerCommand } : {};
    return { worker: commandWorker(workerCommand, { root }), pricing: await pricingOn(undefined, session), labels };
  }
  const [id, agent] = await installedAgent(named ?? config.agent);
  requireTrustedProvider(agent, root, { remedy: `run: coalface trust-provider ${id}` });
  const worker = agentWorker(agent, { root, models: modelsOn(id, config), prices: config.prices });
  return { worker, pricing: await pricingOn(id, session, root), labels: { agent: id } };
}
