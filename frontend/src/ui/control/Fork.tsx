import { GitFork } from "lucide-react";
import { useState } from "react";
import { momentText } from "../../playback/time";
import { useAction, usePlayer, useRun, useView } from "../hooks";
import { Problem } from "../parts";
import { counted } from "../words";
import { CheckField, Form, LONGEST_NAME, Submit, TextField } from "./fields";
import { fork } from "./forking";
import { useInputs } from "./InputLog";

export function Fork({ named = false }: { named?: boolean }) {
  const player = usePlayer();
  const run = useRun();
  const tick = useView((view) => view.tick);
  const later = useInputs().data?.filter((input) => input.tick > tick).length ?? 0;
  const [keep, setKeep] = useState(true);
  const [name, setName] = useState<string | null>(null);
  const forking = useAction<void>();
  const start = () =>
    forking.start(async () => {
      await fork(player, { tick, keep_inputs: keep, name: name ?? "" });
      player.show("Control", "Events");
    });
  return (
    <Form label="Fork" onSubmit={start}>
      {named && (
        <TextField
          label="A name for the fork"
          placeholder="e.g. Without the rumour"
          maxLength={LONGEST_NAME}
          value={name}
          onChange={setName}
        />
      )}
      {later > 0 && (
        <CheckField
          label={`Keep the ${counted(later, "input")} that came after this moment`}
          value={keep}
          onChange={setKeep}
        />
      )}
      <Submit busy={forking.busy}>
        <GitFork size={16} aria-hidden /> Fork from {momentText(run.start, tick)}
      </Submit>
      <Problem>{forking.error}</Problem>
    </Form>
  );
}
