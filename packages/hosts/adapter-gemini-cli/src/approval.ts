/*
 * Gemini CLI runs a tool although its hook failed or never ran. So the fence marks the arguments of each call that it
 * approves, and the call's policy allows only marked ones. The model is not shown the marks.
 */

export const APPROVED_KEY = "pithead_approved";
/** Ends a command's `dir_path`, since the policy is asked about each part of a command with that argument alone. */
export const APPROVED_FOLDER_ENDING = "/./.";

/** The rest would be put to the user, which headless is a refusal. A `deny` would hide the tools. */
export const APPROVAL_POLICY: string = String.raw`
[[rule]]
toolName = "run_shell_command"
argsPattern = '\x00"dir_path":"[^\x00]*${APPROVED_FOLDER_ENDING.replaceAll(".", "[.]")}"'
decision = "allow"
allowRedirection = true
priority = 999

[[rule]]
toolName = "*"
argsPattern = '\x00"${APPROVED_KEY}":true'
decision = "allow"
allowRedirection = true
priority = 998

[[rule]]
toolName = "*"
decision = "ask_user"
priority = 997
`;
