import { useState } from "react";
import { post } from "../../net/api";
import type { Answer } from "../../net/types";
import { momentText } from "../../playback/time";
import { Form, LinesField, Submit, TextArea } from "../control/fields";
import { WithControl } from "../control/WithControl";
import { useAction, usePlayer, useRun } from "../hooks";
import { Bar, Empty, Problem } from "../parts";
import { percent, plain, titled } from "../words";

const LONGEST_QUESTION = 2000;

function Exchange({ answer }: { answer: Answer }) {
  const { start } = useRun();
  const dials = Object.entries(answer.steered).map(([bias, target]) => `${titled(bias)} ${plain(target)}`);
  return (
    <ol className="talk">
      <li className="own">
        <small>You, on {momentText(start, answer.tick - 1)}</small>
        {answer.question}
      </li>
      <li>
        <small>
          {answer.resident}
          {dials.length > 0 && ` · steered: ${dials.join(", ")}`}
        </small>
        {answer.answer ?? <em className="quiet">The model call failed, so there is no answer.</em>}
        {Object.entries(answer.probabilities).map(([option, chance]) => (
          <div key={option} className="row small">
            <span className="grow">{option}</span> <Bar value={chance} tone="short" />
            <span className="figure">{percent(chance)}</span>
          </div>
        ))}
        {answer.recalled.length > 0 && (
          <details className="small quiet">
            <summary>What came to mind</summary>
            {answer.recalled.map((memory, order) => (
              <p key={order}>“{memory}”</p>
            ))}
          </details>
        )}
      </li>
    </ol>
  );
}

export function Interview({ name }: { name: string }) {
  const player = usePlayer();
  const { baseline } = useRun();
  const [question, setQuestion] = useState("");
  const [options, setOptions] = useState<string[]>([]);
  const [answers, setAnswers] = useState<Answer[]>([]);
  const asking = useAction<void>();
  if (baseline)
    return <Empty>An interview needs a language model, and this run is the no-model baseline.</Empty>;
  const ask = () =>
    asking.start(async () => {
      const answer = await post<Answer>("interview", {
        resident: name,
        question,
        options,
        tick: player.view.tick,
      });
      setAnswers((earlier) => [answer, ...earlier]);
    });
  return (
    <WithControl>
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
      <div className="form" role="log" aria-label="Answers">
        {answers.map((answer, order) => (
          <Exchange key={answers.length - order} answer={answer} />
        ))}
      </div>
    </WithControl>
  );
}
