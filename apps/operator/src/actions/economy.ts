import { formatTable, progress, report, terminalSafe } from "@pithead/cli-kit";
import { configure } from "@pithead/config-resolver/configure";
import { type CacheUse, operatorHome, readCacheUse } from "@pithead/operator-loop/read";
import { percent } from "@pithead/worklog/figures";
import { type OperatorConfig, operatorTool, readOperatorConfig } from "../config.js";
import { paragraphs } from "../text/words.js";

const WEEK_MS = 7 * 24 * 3_600_000;

interface EconomyFlags {
  mcp?: "on" | "off";
  personalInstructions?: "on" | "off";
  operatorCache?: string;
  executorCache?: string;
  spiritCache?: string;
  reset?: boolean;
  json?: boolean;
}

/** Returns the file that was changed, if any. */
function applyFlags(flags: EconomyFlags): string | undefined {
  const wanted = {
    "economy.mcp": flags.mcp && flags.mcp === "on",
    "economy.personalInstructions": flags.personalInstructions && flags.personalInstructions === "on",
    "economy.cache.operator": flags.operatorCache,
    "economy.cache.executor": flags.executorCache,
    "economy.cache.spirit": flags.spiritCache,
  };
  const set = Object.fromEntries(Object.entries(wanted).filter(([, value]) => value !== undefined));
  if (!flags.reset && Object.keys(set).length === 0) return undefined;
  const unset = flags.reset ? Object.keys(wanted).filter((key) => !(key in set)) : undefined;
  const { path, written, warnings } = configure(operatorTool, { cwd: process.cwd() }, { set, unset, global: true });
  for (const warning of warnings) progress(`warning: ${terminalSafe(warning)}`);
  return written ? path : undefined;
}

function describeEconomy(settings: OperatorConfig["economy"], lastWeek: readonly CacheUse[]): string {
  const onOff = (on: boolean): string => (on ? "on" : "off");
  const carried = [
    ["Your MCP servers", onOff(settings.mcp), `--mcp ${onOff(!settings.mcp)}`],
    [
      "Your personal CLAUDE.md",
      onOff(settings.personalInstructions),
      `--personal-instructions ${onOff(!settings.personalInstructions)}`,
    ],
  ];
  const cached = lastWeek.map(({ role, calls, cachedShare, lateCalls }) => [
    role,
    settings.cache[role],
    calls,
    cachedShare === undefined ? "-" : percent(cachedShare),
    lateCalls,
  ]);
  return paragraphs(
    formatTable(carried, { header: ["Each executor gets", "Now", "Change with"] }),
    formatTable(cached, {
      header: ["Role", "Cache", "Calls in 7 days", "Input from cache", "After a 5-60 min pause"],
      alignRight: [2, 3, 4],
    }),
    "A 1h cache costs more to write, and gains only on calls after such a pause.\nTo set one: operator economy --operator-cache 1h",
  );
}

export function economy(flags: EconomyFlags): void {
  const savedIn = applyFlags(flags);
  const { economy: settings } = readOperatorConfig();
  const lastWeek = readCacheUse(operatorHome(), Date.now() - WEEK_MS);
  report(flags, { ...settings, lastWeek, savedIn }, () =>
    paragraphs(savedIn && terminalSafe(`Saved in ${savedIn}.`), describeEconomy(settings, lastWeek)),
  );
}
