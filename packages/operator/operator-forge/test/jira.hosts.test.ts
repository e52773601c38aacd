import { conformance } from "./conformance.js";
import { jiraWorld } from "./jira-server.js";

conformance(jiraWorld);
