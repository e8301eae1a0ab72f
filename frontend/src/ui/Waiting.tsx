import { FirstSight } from "./control/FirstSight";
import { useView } from "./hooks";
import { Spinner } from "./parts";

/** The whole page, until there is a run to show. */
export function Waiting() {
  const { connection, status, problem } = useView((view) => view);
  const failure = problem ?? (status?.phase === "stopped" ? status.message : null);
  let doing = status?.message || "Opening the town…";
  if (connection === "connecting") doing = "Connecting…";
  if (connection === "reconnecting") doing = "Reconnecting to the server…";
  return (
    <main className="waiting">
      <img src="./favicon.svg" alt="" width={72} height={72} />
      <h1>Oddville</h1>
      <p className="quiet">A town whose residents think fast and slow, gossip and misjudge.</p>
      {failure ? (
        <p className="problem" role="alert">
          {failure}
        </p>
      ) : (
        <p role="status">
          <Spinner /> {doing}
        </p>
      )}
      {!failure && <FirstSight />}
    </main>
  );
}
