// Stands in for OpenCode: loads the plugin, calls its hooks, and prints what would reach the model.
const [bundle, wirings] = process.argv.slice(2);

async function main() {
  const input = { directory: process.cwd() };
  const plugins = Array.from({ length: Number(wirings) }, () => require(bundle).plugin(input));
  for (const { event, payload } of JSON.parse(require("node:fs").readFileSync(0, "utf8"))) {
    const { input = {}, output = {} } = payload;
    for (const hooks of plugins) await hooks[event]?.(input, output);
    const added = output.parts?.filter(({ synthetic }) => synthetic).map(({ text }) => text) ?? [];
    process.stdout.write([...added, ...(output.system ?? [])].join(""));
  }
}

main();
