import type { Node } from '../types.gen';

export interface Branch {
  node: Node;
  row: number;
}

/**
 * Lays a tech tree out in rows, with a column for each tier. A node shares its row with the first
 * that needs it, unless that one is of the same tier. Parents come before their children.
 */
export function branchesOf(nodes: readonly Node[], parent?: Branch): Branch[] {
  let free = parent?.row ?? 0;
  return nodes
    .filter(({ needs }) => needs === (parent?.node.id ?? null))
    .sort((a, b) => Number(a.tier === parent?.node.tier) - Number(b.tier === parent?.node.tier))
    .flatMap((node) => {
      const row = node.tier === parent?.node.tier ? Math.max(free, parent.row + 1) : free;
      const family = [{ node, row }, ...branchesOf(nodes, { node, row })];
      free = Math.max(...family.map((branch) => branch.row)) + 1;
      return family;
    });
}
