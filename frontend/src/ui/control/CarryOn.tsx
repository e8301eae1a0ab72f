import { Play } from "lucide-react";
import { post } from "../../net/api";
import type { Player } from "../../playback/player";
import { useAction, usePlayer, useView } from "../hooks";
import { Spinner } from "../parts";

/** Brings a saved run back to life in its own folder, and plays it from where it stopped. */
export async function carryOn(player: Player, id: string): Promise<void> {
  const resumed = await post<{ id: string; head: number }>(`saved/${id}/resume`);
  if (resumed.id === player.view.run?.id) player.seek(resumed.head);
  player.set({ paused: false });
}

/** Nothing, unless the run on screen can go on and this visitor may make it. */
export function CarryOn({ className = "link" }: { className?: string }) {
  const player = usePlayer();
  const id = useView(({ canControl, status }) => (canControl && status?.resumable ? status.run : null));
  const resuming = useAction<void>();
  if (!id) return null;
  const resume = () =>
    resuming.start(() => carryOn(player, id).catch((error: Error) => player.warn([error.message])));
  return (
    <button className={className} disabled={resuming.busy} onClick={resume}>
      {resuming.busy ? <Spinner /> : <Play size={14} aria-hidden />} Carry on from where it stopped
    </button>
  );
}
