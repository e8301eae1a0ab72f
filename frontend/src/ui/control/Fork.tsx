import { GitFork } from "lucide-react";
import { useState } from "react";
import { post } from "../../net/api";
import { momentText } from "../../playback/time";
import { useAction, usePlayer, useRun, useView } from "../hooks";
import { Problem } from "../parts";
import { counted } from "../words";
import { CheckField, Form, LONGEST_NAME, Submit, TextField } from "./fields";
import { useInputs } from "./InputLog";

export function Fork({ named = false }: { named?: boolean }) {
  const player = usePlayer();
  const { start } = useRun();
  const tick = useView((view) => view.tick);
  const later = useInputs().data?.filter((input) => input.tick > tick).length ?? 0;
  const [keep, setKeep] = useState(true);
  const [name, setName] = useState<string | null>(null);
  const forking = useAction<void>();
  const fork = () =>
    forking.start(async () => {
      const body = { tick, keep_inputs: keep, name: name ?? "" };
      const { warnings } = await post<{ warnings: string[] }>("fork", body);
      player.set({ warnings });
      player.show("Control", "Events");
    });
  return (
    <Form label="Fork" onSubmit={fork}>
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
        <GitFork size={16} aria-hidden /> Fork from {momentText(start, tick)}
      </Submit>
      <Problem>{forking.error}</Problem>
    </Form>
  );
}
