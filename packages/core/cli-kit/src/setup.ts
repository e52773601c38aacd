import type { Finding, Host, Machine, Tool } from "@pithead/host-kit";

/** What `install`, `uninstall` and `doctor` need to know of a tool. */
export interface Setup {
  tool: Tool;
  hosts: readonly Host[];
  /** The tool's own checks for `doctor`, such as config notices. */
  findings?(machine: Machine): readonly Finding[] | Promise<readonly Finding[]>;
  /** Doctor's word for a host where the tool works. Default: `active`. */
  working?: string;
}

export interface SetupOptions {
  project?: boolean;
  skillDir?: string;
  dryRun?: boolean;
  json?: boolean;
}
