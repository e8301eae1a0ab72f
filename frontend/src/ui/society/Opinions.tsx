import type { Attitude, Item, Opinions as Found } from "../../net/types";
import { momentText } from "../../playback/time";
import { useAtPlayhead, usePlayer, useRun } from "../hooks";
import { Bar, Empty, Face, Fetched, Section } from "../parts";
import { plain, signed } from "../words";

const COLUMNS = 11;
const TALLEST = 10;

/** Residents stand in columns, from those most against to those most for. */
function Stances({ attitude: { statement, stances, mean, firstMean } }: { attitude: Attitude }) {
  const player = usePlayer();
  const columnOf = (value: number) => Math.round(((value + 1) / 2) * (COLUMNS - 1));
  const columns = Array.from({ length: COLUMNS }, (_, at) =>
    stances.filter(({ value }) => columnOf(value) === at),
  );
  return (
    <Section title={`“${statement}”`}>
      <div className="stances">
        {columns.map((column, at) => (
          <div key={at}>
            {column.slice(0, TALLEST).map(({ resident, value, began }) => {
              const label = `${resident}: ${signed(value)}, from ${signed(began)} at the start`;
              return (
                <button
                  key={resident}
                  title={label}
                  aria-label={label}
                  onClick={() => player.inspect(player.indexOf(resident))}
                >
                  <Face name={resident} size={24} />
                </button>
              );
            })}
            {column.length > TALLEST && <small>+{column.length - TALLEST}</small>}
          </div>
        ))}
      </div>
      <p className="row small quiet ends">
        <span>Against (−1)</span>
        <span>Undecided</span>
        <span>For (+1)</span>
      </p>
      <small>
        The town’s average is {signed(mean)}, and was {signed(firstMean)} at the start.
      </small>
    </Section>
  );
}

function Answers({
  item: { question, condition, byChance, asked, answered, mean, counts, words },
}: {
  item: Item;
}) {
  return (
    <div className="item">
      {question} {condition && <span className="badge tag">after “{condition}”</span>}
      <small>
        {answered} of {asked} answered{mean !== null && `; the average is ${plain(mean)}`}.
        {byChance > 0 &&
          ` ${byChance === answered ? "All" : byChance} of these were drawn by pure chance, with no model.`}
      </small>
      {counts.map(([answer, count]) => (
        <p key={answer} className="row small">
          <span className="grow">{answer}</span> <Bar value={count / answered} tone="short" />
          <span className="figure">{count}</span>
        </p>
      ))}
      {words.map(([resident, answer], order) => (
        <p key={order} className="small">
          <strong>{resident}:</strong> “{answer}”
        </p>
      ))}
    </div>
  );
}

export function Opinions() {
  const { start } = useRun();
  const fetched = useAtPlayhead<Found>("opinions", {}, 2000);
  return (
    <Fetched from={fetched}>
      {({ attitudes, surveys }) => (
        <>
          {attitudes.length + surveys.length === 0 && <Empty>No survey has been answered yet.</Empty>}
          {attitudes.map((attitude) => (
            <Stances key={attitude.name} attitude={attitude} />
          ))}
          {surveys.map(({ title, tick, items }) => (
            <Section key={`${title} ${tick}`} title={title} aside={<small>{momentText(start, tick)}</small>}>
              {items.map((item, order) => (
                <Answers key={order} item={item} />
              ))}
            </Section>
          ))}
        </>
      )}
    </Fetched>
  );
}
