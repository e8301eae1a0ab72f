import { post } from "../../net/api";
import { Form, NumberField, Submit, TextArea } from "../control/fields";
import { useKept } from "../control/kept";
import type { Scenario } from "../control/types";
import { useAction, useView } from "../hooks";
import { Problem } from "../parts";

export interface Written {
  scenario: Scenario;
  warnings: string[];
}

/** The model writes a town, which then fills the form, to be read and edited like any other. */
export function FromParagraph({ onWritten }: { onWritten(town: Written): void }) {
  const [wanted, setWanted] = useKept("paragraph", { text: "", residents: 8 as number | null });
  const step = useView(({ status }) => (status?.phase === "loading" ? status.message : ""));
  const writing = useAction<void>();
  const write = () => writing.start(() => post<Written>("new-town", wanted).then(onWritten));
  return (
    <Form label="A town from a paragraph" onSubmit={write}>
      <TextArea
        label="Describe your town, or paste an article"
        placeholder="e.g. A fishing village must decide whether to sell its harbour to a hotel chain."
        rows={6}
        required
        value={wanted.text}
        onChange={(text) => setWanted({ ...wanted, text })}
      />
      <div className="row picker wrap">
        <NumberField
          label="People to write"
          required
          min={2}
          step={1}
          value={wanted.residents}
          onChange={(residents) => setWanted({ ...wanted, residents })}
        />
        <Submit busy={writing.busy}>Write this town</Submit>
      </div>
      <small role="status">
        {(writing.busy && step) ||
          "The model takes a few minutes on a CPU, and the town on screen waits meanwhile."}
      </small>
      <Problem>{writing.error}</Problem>
    </Form>
  );
}
