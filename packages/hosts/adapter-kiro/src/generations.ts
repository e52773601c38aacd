/** The name that Kiro CLI 2.x has for each event of version 3. */
export const AGENT_EVENTS: Readonly<Record<string, string>> = {
  SessionStart: "agentSpawn",
  UserPromptSubmit: "userPromptSubmit",
  PreToolUse: "preToolUse",
  PostToolUse: "postToolUse",
  Stop: "stop",
};

/** The tools of 2.x that change something. Their aliases, `write` and `shell`, match these names too. */
export const AGENT_TOOLS = ["fs_write", "execute_bash", "todo_list", "subagent"];
