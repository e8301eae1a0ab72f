import { post } from "../../net/api";
import { useAction, useFetched, useRun } from "../hooks";
import { Problem, Section } from "../parts";

export function Runs() {
  const run = useRun();
  const folders = useFetched<string[]>("runs").data ?? [];
  const opening = useAction();
  return (
    <Section title="Saved runs" aside={folders.length > 1 && <small>opening another ends a live run</small>}>
      <ul aria-label="Runs">
        {folders.map((folder, number) => (
          <li key={folder} className="item row">
            <code className="grow">{folder}</code>
            {folder === run.folder ? (
              <span className="badge">on screen</span>
            ) : (
              <button
                className="link"
                disabled={opening.busy}
                onClick={() => opening.start(() => post(`runs/${number}/open`))}
              >
                Open
              </button>
            )}
          </li>
        ))}
      </ul>
      <Problem>{opening.error}</Problem>
    </Section>
  );
}
