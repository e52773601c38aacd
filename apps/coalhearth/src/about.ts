import manifest from "../package.json" with { type: "json" };

export const ABOUT = { name: "coalhearth", version: manifest.version, description: manifest.description };
