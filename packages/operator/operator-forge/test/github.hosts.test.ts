import { conformance, pullConformance } from "./conformance.js";
import { githubWorld } from "./github-server.js";

// Pages of two, so that every listing has more than one.
conformance((scratch) => githubWorld(scratch, 2));
pullConformance(githubWorld);
