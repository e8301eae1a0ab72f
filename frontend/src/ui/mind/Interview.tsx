import { Lightbulb, MessageCircle, Mic } from "lucide-react";
import { useState } from "react";
import { post } from "../../net/api";
import { Exchanges, type Exchanged } from "../control/Exchanges";
import { Form, LinesField, Submit, TextArea } from "../control/fields";
import { useKept } from "../control/kept";
import { Recording } from "../control/Recording";
import { Speak } from "../control/Speak";
import { WithControl } from "../control/WithControl";
import { useAction, useFetched, usePlayer, useRun, useView } from "../hooks";
import { Empty, Problem } from "../parts";

const LONGEST_QUESTION = 2000;
const WAYS = [
  ["say", "Speak", MessageCircle],
  ["intention", "Plant an idea", Lightbulb],
  ["ask", "Interview", Mic],
] as const;

interface Props {
  name: string;
  onAnswer(exchange: Exchanged): void;
}

function Ask({ name, onAnswer }: Props) {
  const player = usePlayer();
  const { baseline } = useRun();
  // Not by resident, so that one question can be put to several.
  const [question, setQuestion] = useKept("question", "");
  const [options, setOptions] = useKept<string[]>("options", []);
  const asking = useAction<void>();
  if (baseline)
    return <Empty>An interview needs a language model, and this run is the no-model baseline.</Empty>;
  const ask = () =>
    asking.start(() =>
      post<Exchanged>("interview", { resident: name, question, options, tick: player.view.tick }).then(
        onAnswer,
      ),
    );
  return (
    <Form label="Interview" onSubmit={ask}>
      <TextArea
        label="Your question"
        hint={`${name} answers as at the moment on screen, and will not remember it.`}
        placeholder="How has your day been?"
        rows={2}
        required
        maxLength={LONGEST_QUESTION}
        value={question}
        onChange={setQuestion}
      />
      <details>
        <summary>Offer answers to choose from{options.length > 0 && ` (${options.length})`}</summary>
        <LinesField label="Answers, one a line" value={options} onChange={setOptions} />
      </details>
      <Submit busy={asking.busy}>Ask</Submit>
      <Problem>{asking.error}</Problem>
    </Form>
  );
}

function Talking({ name }: { name: string }) {
  const [fresh, setFresh] = useState<Exchanged[]>([]);
  const query = new URLSearchParams({ resident: name, answers: String(fresh.length) });
  const kept = useFetched<Exchanged[]>("interviews", query.toString(), 0);
  const live = useView((view) => view.status?.live);
  const saying = useView(({ status }) => (status?.saying?.resident === name ? status.saying.text : ""));
  const [chosen, setWay] = useKept<(typeof WAYS)[number][0] | null>(`${useRun().id} way to talk`, null);
  const way = chosen ?? (live ? "say" : "ask");
  const onAnswer = (one: Exchanged) => setFresh((earlier) => [...earlier, one]);
  const unkept = fresh.filter((one) => !one.kept);
  return (
    <>
      <div className="tiles three" role="group" aria-label="Ways to talk">
        {WAYS.map(([one, title, Icon]) => (
          <button key={one} type="button" aria-pressed={one === way} onClick={() => setWay(one)}>
            <Icon size={18} aria-hidden /> {title}
          </button>
        ))}
      </div>
      <Exchanges all={[...(kept.data ?? []), ...unkept]} />
      {saying && (
        <ol className="talk">
          <li aria-label="A reply that is being written" aria-busy>
            <small>{name} · still writing</small>
            {saying}
          </li>
        </ol>
      )}
      {way === "ask" ? (
        <Ask name={name} onAnswer={onAnswer} />
      ) : live ? (
        <Speak key={way} kind={way} name={name} onAnswer={onAnswer} />
      ) : (
        <Recording need={`have a word with ${name}`} />
      )}
      <Problem>
        {kept.error ??
          (unkept.length > 0 && "This run’s folder cannot be written to, so answers are not kept.")}
      </Problem>
    </>
  );
}

export const Interview = ({ name }: { name: string }) => (
  <WithControl>
    <Talking name={name} />
  </WithControl>
);
