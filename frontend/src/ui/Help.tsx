import { markUrl, type Mark } from "../game/marks";
import { Dialog, MechanismBadge, SystemBadge } from "./parts";
import { Source } from "./talk/Quotation";

const MARKS: [Mark, string][] = [
  ["fast", "just chose fast"],
  ["slow", "just chose slowly"],
  ["believes", "believes the rumour"],
  ["doubts", "doubts it"],
  ["speech", "is speaking"],
  ["thought", "is thinking"],
  ...(
    ["happy", "sad", "angry", "anxious", "stressed", "surprised", "disgusted", "tired", "asleep"] as const
  ).map((mood): [Mark, string] => [mood, mood]),
];

const KEYS = [
  ["Space", "Pause or play"],
  [", and .", "One minute back or on"],
  ["[ and ]", "Slower or faster"],
  ["1 to 6", "Open a panel"],
  ["/", "Search the Feed"],
  ["L", "Go to the latest moment"],
  ["N and P", "Next or previous resident"],
  ["F", "Follow the resident"],
  ["A", "Follow the action"],
  ["Esc", "Let the resident go"],
  ["Arrows", "Move the map"],
  ["+, − and 0", "Zoom in, out, or to the whole town"],
];

export function Help({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="How to read Oddville" onClose={onClose}>
      <p>
        Each resident has needs, moods, a plan and memories. Click one to see them, and open any decision to
        see why it was taken. Watching, pausing and going back in time never change what happens.
      </p>
      <dl className="terms">
        <dt>
          <SystemBadge system={1} />
        </dt>
        <dd>Needs, habits and the day’s plan decide, with no model call.</dd>
        <dt>
          <SystemBadge system={2} />
        </dt>
        <dd>The resident recalls memories, and the language model weighs the options.</dd>
        <dt>
          <MechanismBadge mechanism="steered" />
        </dt>
        <dd>A bias set inside the model, by a dial. No formula adds its effect.</dd>
        <dt>
          <MechanismBadge mechanism="formula" />
        </dt>
        <dd>A bias that an equation adds to an option’s score, outside the model.</dd>
        <dt>
          <Source of="phrasebook" />
        </dt>
        <dd>A fixed line for an act, where no model has written its words.</dd>
      </dl>
      <h3>Marks beside a name</h3>
      <ul className="marks">
        {MARKS.map(([mark, meaning]) => (
          <li key={mark}>
            <span style={{ backgroundImage: markUrl(mark) }} /> {meaning}
          </li>
        ))}
      </ul>
      <h3>Marks on the timeline</h3>
      <p>
        Each is a turn in one of the day’s stories. One that lies ahead stays grey until the clock gets there.
      </p>
      <h3>Keys</h3>
      <dl className="terms">
        {KEYS.map(([keys, effect]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
