export interface Component {
  members: number[];
  /** 0 with no dependency, else one more than the deepest component that it waits for. */
  level: number;
}

/** Merges each cycle into one component (Tarjan, without recursion, since a chain may be thousands long). */
export function levelComponents(needs: readonly (readonly number[])[]): Component[] {
  const nodes = needs.map((edges, id) => ({ id, edges, next: 0, order: -1, low: -1, level: -1 }));
  const components: Component[] = [];
  const open: typeof nodes = [];
  let visited = 0;
  for (const root of nodes) {
    const path = root.order < 0 ? [root] : [];
    for (let node = path.at(-1); node; node = path.at(-1)) {
      if (node.order < 0) {
        node.order = visited++;
        node.low = node.order;
        open.push(node);
      }
      const needed = nodes[node.edges[node.next] ?? -1];
      if (needed && needed.order < 0) {
        path.push(needed);
      } else if (needed) {
        if (needed.level < 0) node.low = Math.min(node.low, needed.low);
        node.next++;
      } else {
        path.pop();
        if (node.low < node.order) continue;
        const members = open.splice(open.lastIndexOf(node));
        const edges = members.flatMap((member) => member.edges);
        const level = edges.reduce((deepest, id) => Math.max(deepest, nodes[id]?.level ?? -1), -1) + 1;
        for (const member of members) member.level = level;
        components.push({ members: members.map(({ id }) => id).sort((a, b) => a - b), level });
      }
    }
  }
  return components.sort((a, b) => (a.members[0] ?? 0) - (b.members[0] ?? 0));
}
