import { Download, Sprout } from "lucide-react";
import { useState } from "react";
import { download, post } from "../../net/api";
import { momentText } from "../../playback/time";
import { carryOn } from "../control/CarryOn";
import { Rename } from "../control/Rename";
import type { SavedRun, UnreadableRun } from "../../net/types";
import { WithControl } from "../control/WithControl";
import { useAction, usePlayer, useRun, useView } from "../hooks";
import { Fetched, Problem, Section, Spinner } from "../parts";
import { SetupDialog } from "../setup/SetupDialog";
import { counted } from "../words";
import { usePolled } from "./polling";

const SHOWN_AT_FIRST = 20;

function Downloads() {
  const { baseline, id } = useRun();
  const saving = useAction<void>();
  const button = (label: string, path: string, file: string) => (
    <button disabled={saving.busy} onClick={() => saving.start(() => download(path, file))}>
      <Download size={16} aria-hidden /> {label}
    </button>
  );
  return (
    <Section title="Take it with you" aside={saving.busy && <Spinner />}>
      <p className="lead">The run on screen as a page of its stories, or as every table with a codebook.</p>
      <div className="row wrap">
        {button("Its story", `saved/${id}/report`, "report.html")}
        {button("Download CSV", "export/csv", "oddville-csv.zip")}
        {button("Download JSON", "export/json", "oddville-json.zip")}
        {!baseline && button("Your talks and interviews", "interviews.csv", "interviews.csv")}
      </div>
      <Problem>{saving.error}</Problem>
    </Section>
  );
}

function Saved({ run, parent, onChange }: { run: SavedRun; parent?: { name: string }; onChange(): void }) {
  const player = usePlayer();
  const shown = useRun().id === run.id;
  const { live, resumable, head = -1 } = useView((view) => view.status) ?? {};
  const action = useAction<unknown>();
  const link = (label: string, work: () => Promise<unknown>) => (
    <button className="link" disabled={action.busy} onClick={() => action.start(work)}>
      {label}
    </button>
  );
  async function rename(name: string): Promise<void> {
    const renamed = await post<SavedRun>(`saved/${run.id}/name`, { name });
    if (shown) player.set({ run: { ...player.view.run!, name: renamed.name } });
    onChange();
  }
  const [living, elsewhere] = [shown && live, run.inUse && !shown];
  const finished = shown ? !live && !resumable && !run.inUse : run.finished;
  const last = momentText(run.start, Math.max(shown ? head : run.head - 1, 0));
  return (
    <li className={shown ? "card saved shown" : "card saved"} aria-label={run.name}>
      <div className="row">
        <Rename name={run.name} onRename={rename} />
        {shown && <span className="badge">on screen</span>}
      </div>
      <small title={run.folder}>
        {counted(run.residents, "resident")} ·{" "}
        {run.model === "none" ? "no model" : run.model.split("/").pop()} ·{" "}
        {living ? "living" : elsewhere ? "running" : `${finished ? "ended" : "stopped"} on ${last}`}
      </small>
      {run.forkedAt !== null && (
        <small>
          A fork{parent && ` of ${parent.name}`}, from {momentText(run.start, Math.max(run.forkedAt - 1, 0))}
        </small>
      )}
      <p className="row wrap links">
        {(shown ? resumable : !finished && !elsewhere) && link("Carry on", () => carryOn(player, run.id))}
        {!shown && link("Watch", () => post(`saved/${run.id}/open`))}
        {link("Download", () => download(`saved/${run.id}/export/csv`, `${run.name}.zip`))}
        {action.busy && <Spinner />}
      </p>
      <Problem>{action.error}</Problem>
    </li>
  );
}

function SavedRuns() {
  const live = useView((view) => view.status?.live);
  const saved = usePolled<(SavedRun | UnreadableRun)[]>("saved", () => false, `live=${live}`);
  const [all, setAll] = useState(false);
  return (
    <Section title="Saved runs">
      {live && <p className="lead">Turning to another run saves this one, and you can carry it on later.</p>}
      <Fetched from={saved}>
        {(runs) => (
          <>
            <ul className="cards" aria-label="Runs">
              {runs.slice(0, all ? undefined : SHOWN_AT_FIRST).map((run) =>
                "problem" in run ? (
                  <li key={run.id} className="card saved">
                    <Rename name={run.name} />
                    <Problem>{run.problem}</Problem>
                  </li>
                ) : (
                  <Saved
                    key={run.id}
                    run={run}
                    parent={runs.find(({ id }) => id === run.parent)}
                    onChange={saved.refresh}
                  />
                ),
              )}
            </ul>
            {!all && runs.length > SHOWN_AT_FIRST && (
              <button onClick={() => setAll(true)}>Show all {runs.length}</button>
            )}
          </>
        )}
      </Fetched>
    </Section>
  );
}

export function Runs() {
  const [settingUp, setSettingUp] = useState(false);
  return (
    <>
      <WithControl>
        <div>
          <button className="primary" onClick={() => setSettingUp(true)}>
            <Sprout size={16} aria-hidden /> New town…
          </button>
        </div>
        <SavedRuns />
        <Downloads />
      </WithControl>
      {settingUp && <SetupDialog onClose={() => setSettingUp(false)} />}
    </>
  );
}
