import { publicPackages } from "./src/workspace.js";

const PLUGINS = ["coalhearth", "coalface"];

const marketplace = {
  name: "pithead",
  description: "Tools for people who run coding agents.",
  owner: { name: "Pithead" },
  // A plugin is a built bundle, which git does not hold, so it comes from npm.
  plugins: publicPackages()
    .filter(({ id }) => PLUGINS.includes(id))
    .map(({ id, manifest: { name, description } }) => ({
      name: id,
      description,
      source: { source: "npm", package: name },
    })),
};

export const files = { ".claude-plugin/marketplace.json": `${JSON.stringify(marketplace, null, 2)}\n` };
