import { X } from "lucide-react";
import { post } from "../../net/api";
import type { View } from "../../playback/player";
import { clockText, momentText } from "../../playback/time";
import { CarryOn } from "../control/CarryOn";
import { useAction, usePlayer, useRun, useView } from "../hooks";
import { IconButton, Spinner } from "../parts";

interface Notice {
  text: string;
  tone?: "warning";
  busy?: boolean;
  carryOn?: boolean;
}

/** Why the town is not simply playing, if it is not. */
export function noticeFor({ connection, status, run, ...view }: View): Notice | null {
  if (connection !== "connected")
    return { text: "Connection lost. Reconnecting…", tone: "warning", busy: true };
  if (!status) return null;
  if (status.phase === "loading") return { text: status.message, busy: true };
  if (status.phase === "stopped")
    return { text: `The run has stopped. ${status.message}`, tone: "warning", carryOn: true };
  if (status.phase === "finished") {
    if (status.growing && view.tick >= status.head)
      return { text: "This run is still being written. More is coming…", busy: true };
    if (status.head < 0) return { text: "This run has nothing in its log." };
    if (view.tick >= status.head)
      return status.resumable
        ? { text: "The town was stopped here.", carryOn: true }
        : { text: "This is the end of the run. Drag the timeline to go back." };
  } else if (status.head < 0 || (view.starved && status.busy)) {
    return {
      text: run?.baseline ? "Waiting for the simulation…" : "Waiting for the model to think…",
      busy: true,
    };
  }
  if (!view.loaded) return { text: "Loading this moment…", busy: true };
  return view.skippingNight && !view.paused ? { text: "Everyone is asleep. Hurrying to morning…" } : null;
}

/** The server shows one run to everyone, so a link never turns it to another unasked. */
function OtherRun({ id }: { id: string }) {
  const player = usePlayer();
  const canControl = useView((view) => view.canControl);
  const live = useView((view) => view.status?.live);
  const opening = useAction<void>();
  return (
    <p className="notice">
      <span className="grow">{opening.error ?? "Your address is for another run than the one on show."}</span>
      {canControl && !opening.error && (
        <button
          className="link"
          disabled={opening.busy}
          onClick={() => opening.start(() => post(`saved/${encodeURIComponent(id)}/open`))}
        >
          {live ? "Save this town and open it" : "Open it"}
        </button>
      )}
      <IconButton label="Stay with this run" icon={X} onClick={() => player.set({ wanted: null })} />
    </p>
  );
}

export function Notices() {
  const player = usePlayer();
  const { start, id } = useRun();
  const view = useView((current) => current);
  const notice = noticeFor(view);
  const pending = view.status?.inputs.filter((input) => input.tick > view.tick) ?? [];
  return (
    <div className="notices" role="status">
      {notice && (
        <p className={`notice ${notice.tone ?? ""}`}>
          {notice.busy && <Spinner />} <span className="grow">{notice.text}</span>
          {notice.carryOn && <CarryOn />}
        </p>
      )}
      {view.wanted?.run && <OtherRun key={view.wanted.run} id={view.wanted.run} />}
      {view.returnTo !== null && (
        <p className="notice">
          <span className="roomy">You have jumped back.</span>
          <button className="link" onClick={() => player.seek(view.returnTo!)}>
            Return to {momentText(start, view.returnTo)}
          </button>
        </p>
      )}
      {view.warnings.texts.length > 0 && (view.warnings.run ?? id) === id && (
        <p className="notice warning">
          <span className="grow">{view.warnings.texts.join(" ")}</span>
          <IconButton label="Dismiss" icon={X} onClick={() => player.warn([])} />
        </p>
      )}
      {pending.slice(-3).map((input) => (
        <p className="notice" key={input.tick}>
          <span className="clip">
            Pending until {clockText(start + input.tick)}: {input.text}
          </span>
          <button className="link" onClick={() => player.seek(input.tick)}>
            Skip ahead
          </button>
        </p>
      ))}
    </div>
  );
}
