import manifest from "../package.json" with { type: "json" };

export const ABOUT = { name: "coalface", version: manifest.version, description: manifest.description };
