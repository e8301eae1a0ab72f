import { useRef } from "react";
import { post } from "../../net/api";
import { useAction, usePlayer } from "../hooks";
import { Problem } from "../parts";
import { percent } from "../words";
import { Fields } from "./EventFields";
import { filledIn } from "./events";
import type { Exchanged } from "./Exchanges";
import { Form, Submit, TextField } from "./fields";
import { useKept } from "./kept";
import { useForms, type TownEvent } from "./types";

const LONGEST_LINE = 300;
const SMALL_TALK = ["remark", "ask"];
const WORDS = {
  say: {
    label: "Say to",
    example: "Come to my picnic in the park tomorrow",
    go: "Say it",
    choice: "move",
    hint: "If it is more than small talk, you will first see how it is read.",
  },
  intention: {
    label: "An idea for",
    example: "throw a party at the café tomorrow",
    go: "Plant it",
    choice: "aim",
    hint: "You will see how it is read before anything happens.",
  },
};

interface Reading {
  /** The line that was read. */
  typed: string;
  event: TownEvent;
  chances: Record<string, number>;
}

interface Props {
  kind: keyof typeof WORDS;
  name: string;
  onAnswer(exchange: Exchanged): void;
}

/** Small talk is said at once. Any other line shows its reading first, so that it can be corrected. */
export function Speak({ kind, name, onAnswer }: Props) {
  const player = usePlayer();
  const { id, eventKinds, personas, attitudes, baseline } = useForms();
  const blank = { typed: "", reading: null as Reading | null };
  const [draft, keep] = useKept(`${id} ${kind} ${name}`, blank);
  const { typed } = draft;
  const reading = draft.reading?.typed === typed ? draft.reading : null;
  const action = useAction<void>();
  const line = useRef<HTMLDivElement>(null);
  const words = WORDS[kind];
  const canArgue = Object.keys(attitudes).length > 0;
  const fields = eventKinds[kind]
    .filter((field) => kind !== "say" || field.name !== "text")
    .map((field) => ({
      ...field,
      choices: field.choices?.filter((one) => canArgue || one !== "argue") ?? null,
    }));

  function type(text: string): void {
    // Only a head start for the model. Whatever makes it fail is reported when the line is sent.
    if (kind === "say" && text && !typed) post("talk/typing", { resident: name }).catch(() => {});
    keep({ ...draft, typed: text });
  }
  async function read(always: boolean): Promise<void> {
    const found = await post<Reading>("talk/reading", { kind, resident: name, text: typed });
    const move = found.event.move as string;
    if (!always && SMALL_TALK.includes(move) && move in found.chances) return send(found);
    keep({ typed, reading: { ...found, typed } });
  }
  async function send({ event }: Reading): Promise<void> {
    // The next line is typed where this one was.
    line.current?.querySelector("input")?.focus();
    const exchange = await post<Exchanged>("talk", { event: filledIn(event, eventKinds[kind]), typed });
    keep(blank);
    // The engine runs ahead of the screen, and the line was said at the engine's time.
    const tick = exchange.tick - 1;
    player.set({ status: { ...player.view.status!, head: Math.max(player.view.status!.head, tick) } });
    player.seek(tick);
    onAnswer(exchange);
  }
  const chance = reading?.chances[reading.event[words.choice] as string];
  return (
    <Form
      label={words.go}
      sendOnEnter={!reading}
      onSubmit={() => action.start(reading ? () => send(reading) : () => read(false))}
    >
      <div ref={line}>
        <TextField
          label={`${words.label} ${name}`}
          hint={reading ? undefined : words.hint}
          placeholder={`e.g. ${words.example}`}
          required
          readOnly={action.busy}
          maxLength={LONGEST_LINE}
          value={typed}
          onChange={(text) => type(text ?? "")}
        />
      </div>
      {reading && (
        <div className="card form" role="group" aria-label="How it was read">
          <Fields
            fields={fields}
            names={personas.map((persona) => persona.name)}
            values={reading.event}
            onChange={(event) => keep({ typed, reading: { ...reading, event: event as TownEvent } })}
          />
          <small>
            {chance !== undefined
              ? `The model gives this reading ${percent(chance)}. Correct anything that it got wrong.`
              : `${baseline ? "This run has no model to read it" : "The model could not read it"}, so choose for yourself.`}
          </small>
        </div>
      )}
      <Submit key={String(!reading)} busy={action.busy} autoFocus={!!reading}>
        {reading || kind === "say" ? words.go : "Read it"}
      </Submit>
      {!reading && kind === "say" && (
        <button
          type="button"
          className="link small"
          disabled={action.busy || !typed.trim()}
          onClick={() => action.start(() => read(true))}
        >
          Read it first
        </button>
      )}
      {reading && (
        <small>{name} will remember it. The clock skips ahead to the moment when it happens.</small>
      )}
      <Problem>{action.error}</Problem>
    </Form>
  );
}
