import { post } from "../../net/api";
import type { Player } from "../../playback/player";

interface Wanted {
  /** The last tick that the fork shares, unless an input that is left out comes before. */
  tick: number;
  name: string;
  keep_inputs?: boolean;
  leave_out?: number[];
}

export async function fork(player: Player, wanted: Wanted): Promise<void> {
  const { id, warnings } = await post<{ id: string; warnings: string[] }>("fork", wanted);
  player.warn(warnings, id);
}
