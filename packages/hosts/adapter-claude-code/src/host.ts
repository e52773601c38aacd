import { dirname, join } from "node:path";
import {
  type Finding,
  type Host,
  type Machine,
  readSettings,
  type SettingsFile,
  type Wiring,
  type WiringContext,
} from "@pithead/host-kit";
import { listAt, textAt, valueAt } from "@pithead/host-kit/hook";
import { MINIMUM_VERSION } from "./plugin-hooks.js";

const MARKETPLACE = "pithead";
const rejects = ["comments", "trailing commas"] as const;

const userFolder = ({ env, home }: Machine): string => env.CLAUDE_CONFIG_DIR || join(home, ".claude");
const userSettings = (machine: Machine): string => join(userFolder(machine), "settings.json");
const pluginState = (machine: Machine, name: string): string => join(userFolder(machine), "plugins", name);
const catalogue = (folder: string): string => join(folder, ".claude-plugin", "marketplace.json");
const pluginId = ({ tool }: WiringContext): string => `${tool.name}@${MARKETPLACE}`;

/** The source of a marketplace by our name that the user added, such as the project's repository. */
function usersMarketplace(context: WiringContext): unknown {
  const source =
    valueAt(readSettings(userSettings(context)), "extraKnownMarketplaces", MARKETPLACE, "source") ??
    valueAt(readSettings(pluginState(context, "known_marketplaces.json")), MARKETPLACE, "source");
  return /\.pithead[\\/]tools$/.test(textAt(source, "path") ?? "") ? undefined : source;
}

function localMarketplace(context: WiringContext): SettingsFile[] {
  const { name, description } = context.tool;
  const folder = dirname(context.bundle);
  const source = { source: "directory", path: folder };
  return [
    {
      // A project's own declaration of a marketplace is not acted on in a headless session.
      path: userSettings(context),
      entries: [{ kind: "value", at: ["extraKnownMarketplaces", MARKETPLACE], value: { source } }],
      sharedBy: "any",
      rejects,
    },
    {
      path: catalogue(folder),
      entries: [
        { kind: "default", at: ["name"], value: MARKETPLACE },
        { kind: "default", at: ["description"], value: "The Pithead tools that are installed on this machine." },
        { kind: "default", at: ["owner"], value: { name: "Pithead" } },
        { kind: "item", at: ["plugins"], value: { name, source: `./${name}`, description } },
      ],
      marker: `./${name}`,
      sharedBy: "tool",
    },
    {
      path: pluginState(context, "known_marketplaces.json"),
      entries: [{ kind: "leftover", at: [MARKETPLACE] }],
      sharedBy: "any",
    },
  ];
}

/**
 * Claude Code installs, at its next start, a plugin that its settings enable from a marketplace that they declare.
 * `claude plugin install` does the same but reformats the settings. A plugin in a folder runs from that folder, so
 * replacing the installed copy is the whole upgrade.
 */
function wiring(context: WiringContext): Wiring {
  const { project } = context;
  // Replacing the user's marketplace would take away the other plugins that they have from it.
  const runsOwnCopy = usersMarketplace(context) !== undefined;
  const enabling: SettingsFile = {
    path: project === undefined ? userSettings(context) : join(project, ".claude", "settings.local.json"),
    entries: [{ kind: "value", at: ["enabledPlugins", pluginId(context)], value: true }],
    rejects,
  };
  const installed: SettingsFile = {
    path: pluginState(context, "installed_plugins.json"),
    entries: [{ kind: "leftover", at: ["plugins", pluginId(context)] }],
    sharedBy: "tool",
  };
  return { files: [enabling, ...(runsOwnCopy ? [] : localMarketplace(context)), installed], runsOwnCopy };
}

function checkMarketplace(context: WiringContext): Finding[] {
  const source = usersMarketplace(context);
  if (source === undefined) return [];
  const { name } = context.tool;
  const known = readSettings(pluginState(context, "known_marketplaces.json"));
  const folder =
    textAt(source, "source") === "directory" ? textAt(source, "path") : textAt(known, MARKETPLACE, "installLocation");
  const plugins = folder === undefined ? undefined : listAt(readSettings(catalogue(folder)), "plugins");
  const listed = plugins?.some((plugin) => textAt(plugin, "name") === name);
  const where = textAt(source, "repo") ?? textAt(source, "url") ?? textAt(source, "path");
  const state = listed ? "supplies and updates the plugin" : `does not offer ${name}`;
  const remedy = `claude plugin marketplace remove ${MARKETPLACE} && ${name} install claude-code`;
  const message = `Your own marketplace "${MARKETPLACE}" (${where}) ${state}. To use this copy instead, run: ${remedy}`;
  return [{ level: listed ? "warning" : "problem", topic: "plugin", message }];
}

/** The project's settings outrank the user's. */
function checkSwitches(context: WiringContext): Finding[] {
  const project = context.project ?? context.currentProject;
  const inProject = project
    ? ["settings.local.json", "settings.json"].map((name) => join(project, ".claude", name))
    : [];
  const layers = [...inProject, userSettings(context)].map((path) => ({ path, settings: readSettings(path) }));
  const switches = [
    { at: ["disableAllHooks"], off: true, among: layers },
    // In the file that we wire, install itself turns this one on.
    { at: ["enabledPlugins", pluginId(context)], off: false, among: context.project ? [] : layers.slice(0, -1) },
  ];
  return switches.flatMap(({ at, off, among }): Finding[] => {
    const deciding = among.find(({ settings }) => valueAt(settings, ...at) !== undefined);
    if (!deciding || valueAt(deciding.settings, ...at) !== off) return [];
    const message = `${deciding.path} sets ${at.join(".")} to ${off}, so the hooks do not run. Remove that key.`;
    return [{ level: "problem", topic: "trust", message }];
  });
}

export const claudeCode: Host = {
  id: "claude-code",
  name: "Claude Code",
  tier: "validated",
  testedVersion: "2.1.358",
  minimumVersion: MINIMUM_VERSION,
  configFolder: ".claude",
  executables: ["claude"],
  startEvents: [{ event: "SessionStart" }],
  timeoutUnit: "seconds",
  userFolder,
  wiring,
  checkTrust: (context) => [...checkMarketplace(context), ...checkSwitches(context)],
};
