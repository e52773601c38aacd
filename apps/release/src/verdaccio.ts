import { repositoryPath } from "@pithead/test-kit";

const VERSION = "6.8.0";

/** It has some 300 dependencies, so it lies in the cache beside the agents' CLIs, not in the workspace. */
export const VERDACCIO = {
  specifier: `verdaccio@${VERSION}`,
  directory: repositoryPath(".cache", "hosts", `verdaccio-${VERSION}`),
};
