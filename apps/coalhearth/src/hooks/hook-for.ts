import { dirname, sep } from "node:path";
import type { HearthAdapter } from "@pithead/hearth-journal";
import { hearthHook } from "@pithead/hearth-resume/hook";
import type { Hook } from "@pithead/host-kit/hook";

/** A hook is `hooks/<host>.cjs`, in the folder of the command's `main.js`. */
export function hookFor(adapter: HearthAdapter, wiredAs?: HearthAdapter): Hook {
  return hearthHook(adapter, {
    command: `${dirname(__dirname)}${sep}main.js`,
    wiredAs,
    readers: async () => (await import("@pithead/host-registry/transcripts")).READERS,
  });
}
