import type { Contents, Mind, Resident } from "../../net/types";
import { useFetched, useRun } from "../hooks";
import { Bar, MechanismBadge, Section } from "../parts";
import { capitalised, counted, percent, plain, signed, titled, TRAITS } from "../words";

/** A trait's change, night by night, around its starting value. */
function Drift({ values }: { values: number[] }) {
  const reach = Math.max(0.1, ...values.map((value) => Math.abs(value - values[0])));
  const points = values.map((value, night) => [
    (44 * night) / (values.length - 1),
    9 - (8 * (value - values[0])) / reach,
  ]);
  return (
    <svg className="drift" width={44} height={18} aria-hidden>
      <line x1={0} x2={44} y1={9} y2={9} />
      <polyline points={points.join(" ")} />
    </svg>
  );
}

function Goal({ text, standing }: { text: string; standing?: Mind["goals"][number] }) {
  return (
    <p className="row">
      <span className="grow">{capitalised(text)}</span>
      {standing?.status === "met" && <span className="badge kept">Reached</span>}
      {standing?.status === "given_up" && <span className="badge off-plan">Given up</span>}
      {(standing?.status ?? "open") === "open" && (
        <>
          <Bar value={standing?.progress ?? 0} tone="short" />
          <span className="figure">{percent(standing?.progress ?? 0)}</span>
        </>
      )}
    </p>
  );
}

export function Character({ persona, mind }: { persona: Resident; mind: Mind }) {
  const run = useRun();
  const history = mind.traits.length > 0 ? mind.traits : [persona.traits];
  const groups = Object.entries(useFetched<Contents>("contents").data?.groups ?? {});
  const tags = [
    ...groups.flatMap(([group, names]) => (names.includes(persona.name) ? `Group: ${group}` : [])),
    ...Object.entries(persona.attributes ?? {}).map(([key, value]) => `${titled(key)}: ${value}`),
  ];
  const nights = history.length - 1;
  const biases = run.biases.filter((bias) => bias.name in mind.biases);
  return (
    <>
      {persona.description && <p>{persona.description}</p>}
      {tags.length > 0 && (
        <p className="parts">
          {tags.map((tag) => (
            <span key={tag} className="badge tag">
              {tag}
            </span>
          ))}
        </p>
      )}
      {persona.goals.length > 0 && (
        <Section title="Goals">
          {persona.goals.map(({ text }, order) => (
            <Goal key={order} text={text} standing={mind.goals.find(({ goal }) => goal === text)} />
          ))}
        </Section>
      )}
      {Object.entries({ "Secrets at the start": persona.secrets, "Owned at the start": persona.things }).map(
        ([title, lines]) =>
          !!lines?.length && (
            <Section key={title} title={title}>
              {lines.map((line) => (
                <p key={line}>{capitalised(line)}</p>
              ))}
            </Section>
          ),
      )}
      {mind.attitudes.length > 0 && (
        <Section title="Views" aside={<small>from −1, against, to +1, for</small>}>
          {mind.attitudes.map(({ attitude, statement, value, other }) => (
            <div key={attitude} className="row">
              <span className="grow">
                “{statement}”{other && <small>Last moved by {other}’s argument</small>}
              </span>
              <strong className="figure">{signed(value)}</strong>
            </div>
          ))}
        </Section>
      )}
      <Section
        title="Traits"
        aside={<small>{nights ? `drift over ${counted(nights, "night")}` : "they drift each night"}</small>}
      >
        {TRAITS.map((trait) => {
          const values = history.map((row) => row[trait]);
          return (
            <div key={trait} className="meter trait">
              <span>{capitalised(trait)}</span>
              <Bar value={values[nights] / 10} />
              <span className="figure">{values[nights].toFixed(1)}</span>
              {nights > 0 && <Drift values={values} />}
              {nights > 0 && <span className="figure change">{signed(values[nights] - values[0])}</span>}
            </div>
          );
        })}
      </Section>
      <Section title="Bias settings">
        {biases.length === 0 && <p className="quiet">None is set. Turn a dial in the Control panel.</p>}
        {biases.map((bias) => (
          <div key={bias.name} className="item">
            <p className="row">
              <strong>{titled(bias.name)}</strong> <MechanismBadge mechanism={bias.mechanism} />
              <span className="grow" />
              <strong>{plain(mind.biases[bias.name])}</strong>
            </p>
            <small>
              {bias.description} Unit: {bias.unit}.
              {run.baseline && bias.mechanism === "steered" && " It has no effect without a model."}
            </small>
          </div>
        ))}
      </Section>
    </>
  );
}
