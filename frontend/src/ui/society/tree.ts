import type { Hearer } from "../../net/types";

export interface Branch {
  hearer: Hearer;
  told: Branch[];
}

/** How the claim first reached them. */
export function howHeard({ heard_by, heard_affirmed, first_told_by: teller }: Hearer): string {
  if (heard_by === "source") return heard_affirmed ? "is a source" : "was first to deny it";
  if (heard_by === "warning") return "was warned against it";
  if (heard_by === "feed")
    return `read it${heard_affirmed ? "" : " denied"} in a post${teller ? ` by ${teller}` : ""}`;
  if (!teller) return heard_affirmed ? "heard it announced" : "heard it denied in public";
  if (heard_by === "overheard") return heard_affirmed ? `overheard ${teller}` : `overheard ${teller} deny it`;
  return heard_affirmed ? `was told by ${teller}` : `heard ${teller} deny it`;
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
