import { CircleHelp, CloudRain, Moon, Sun } from "lucide-react";
import { useState } from "react";
import { clockText, dayOf, isDark, minuteOfDay, momentText, weekdayOf } from "../playback/time";
import { Help } from "./Help";
import { useRun, useView } from "./hooks";
import { useKeys } from "./keys";
import { IconButton } from "./parts";

function Clock() {
  const run = useRun();
  const { start } = run;
  const tick = useView((view) => view.tick);
  const weather = useView((view) => view.weather);
  const minute = minuteOfDay(start, tick);
  const Sky = /rain|storm/.test(weather) ? CloudRain : isDark(minute) ? Moon : Sun;
  return (
    <div className="clock" role="timer" aria-label="Town clock">
      <Sky size={18} role="img" aria-label={`Weather: ${weather}`} />
      <span className="quiet">
        Day {dayOf(start, tick)}
        <span className="weekday">, {weekdayOf(run, dayOf(start, tick))}</span>
      </span>
      <strong>{clockText(minute)}</strong>
    </div>
  );
}

export function Header() {
  const run = useRun();
  const live = useView((view) => view.status?.live);
  const [helping, setHelping] = useState(false);
  useKeys({ "?": () => setHelping(true) });
  return (
    <header className="header">
      <h1>
        <img src="./favicon.svg" alt="" width={24} height={24} /> <span>Oddville</span>
      </h1>
      <Clock />
      <div className="row">
        <span
          className="run-name quiet small clip"
          title={run.folder ? `This run is saved in ${run.folder}` : undefined}
        >
          {run.name}
        </span>
        {run.forkedAt !== null && (
          <span className="badge roomy">Fork at {momentText(run.start, Math.max(run.forkedAt - 1, 0))}</span>
        )}
        {!live && <span className="badge roomy">Recording</span>}
        {run.baseline ? (
          <span className="badge baseline" title="Residents act on habit alone, and speak from a phrasebook.">
            No model<span className="roomy"> (baseline)</span>
          </span>
        ) : (
          <span className="badge model" title={`The language model behind every resident: ${run.model}`}>
            {run.model.split("/").pop()}
          </span>
        )}
        <IconButton label="Help" icon={CircleHelp} onClick={() => setHelping(true)} />
      </div>
      {helping && <Help onClose={() => setHelping(false)} />}
    </header>
  );
}
