export { type Interception, type ScriptedAgent, type ScriptedCall, scriptedAgent } from "./agent.js";
export { cueIn, modelScript } from "./model-script.js";
export {
  BUG_STORY,
  BUG_TICKET,
  BUG_UNITS,
  FIXED_CART,
  GUARD_TEST,
  QUICK_STORY,
  QUICK_UNIT,
  SHOP,
  SHOP_LAB,
  SPECIAL_CASE,
} from "./shop.js";
export { type StandIn, standInClaude } from "./stand-in.js";
export {
  type Cue,
  cueOf,
  persistentLaneOf,
  persistentStoryOf,
  type Reply,
  type Story,
  type StoryUnit,
  storyOf,
} from "./story.js";
