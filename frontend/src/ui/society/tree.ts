import type { Rumour } from "../../net/types";

export type Hearer = Rumour["hearers"][number];

export interface Branch {
  hearer: Hearer;
  told: Branch[];
}

/** Who told whom. Hearers come in order, so a teller who is not yet in the tree makes a root, never a loop. */
export function grow(hearers: Hearer[]): Branch[] {
  const roots: Branch[] = [];
  const branches = new Map<string | null, Branch>();
  for (const hearer of hearers) {
    const branch = { hearer, told: [] };
    (branches.get(hearer.first_told_by)?.told ?? roots).push(branch);
    branches.set(hearer.resident, branch);
  }
  return roots;
}
