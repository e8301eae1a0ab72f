/** What a turn of a conversation does, in the narrator's words. The server lists the acts, a plug-in's too. */

import type { Act } from "../net/types";

let known = new Map<string | null, Act>();

export const knowActs = (acts: Record<string, Act>) => void (known = new Map(Object.entries(acts)));

/** An older run may have acts that are gone. */
export const actInWords = (act: string | null) => known.get(act)?.words ?? "speaks";

export const isCharged = (act: string | null) => known.get(act)?.charged ?? false;
