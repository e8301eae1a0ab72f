import { Download, Sprout } from "lucide-react";
import { useState } from "react";
import { download } from "../../net/api";
import { Fork } from "../control/Fork";
import { WithControl } from "../control/WithControl";
import { useAction } from "../hooks";
import { Problem, Section, Spinner } from "../parts";
import { SetupDialog } from "../setup/SetupDialog";
import { Experiments } from "./Experiments";
import { Runs } from "./Runs";

function Downloads() {
  const saving = useAction<void>();
  return (
    <Section title="Take the data">
      <p className="lead">Every table of this run so far, with a codebook, in a zip file.</p>
      <div className="row">
        {["csv", "json"].map((format) => (
          <button
            key={format}
            disabled={saving.busy}
            onClick={() => saving.start(() => download(`export/${format}`, `oddville-${format}.zip`))}
          >
            <Download size={16} aria-hidden /> Download {format.toUpperCase()}
          </button>
        ))}
        {saving.busy && <Spinner />}
      </div>
      <Problem>{saving.error}</Problem>
    </Section>
  );
}

export function Research() {
  const [settingUp, setSettingUp] = useState(false);
  return (
    <>
      <WithControl>
        <Section title="Ask “what if?”">
          <p className="lead">
            A fork shares this run’s past, and goes on live from the moment on screen. A new town starts from
            a scenario and a cast that you edit.
          </p>
          <div className="row wrap">
            <Fork />
            <button onClick={() => setSettingUp(true)}>
              <Sprout size={16} aria-hidden /> New town…
            </button>
          </div>
        </Section>
        <Runs />
      </WithControl>
      <Downloads />
      <Experiments />
      {settingUp && <SetupDialog onClose={() => setSettingUp(false)} />}
    </>
  );
}
