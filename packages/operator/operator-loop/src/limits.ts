// An entry of its own, because a status line loads it after every message of a session.
export { offerLimitWindows, readLimits } from "./store/limits.js";
export { operatorHome } from "./store/paths.js";
export { type LimitView, viewLimits } from "./views/limits.js";
