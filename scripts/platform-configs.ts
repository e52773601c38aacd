import { type Host, sampleWiring, type Tool } from "../packages/core/host-kit/src/index.js";

/** A tool's wiring for each host, by its path under `platform-configs/`. */
export function sampleFiles(tool: Tool, hosts: readonly Host[]): Record<string, string> {
  const files = hosts.flatMap((host) =>
    Object.entries(sampleWiring(tool, host)).map(([path, text]) => [
      `platform-configs/${tool.name}/${host.id}/${path}`,
      text,
    ]),
  );
  return Object.fromEntries(files);
}
