// Generated from oddville/server/shapes by `python -m oddville.server.shapes`. Do not edit.

export interface Update {
  status: Status;
  epoch: number | null;
  /** JSON, encoded once for all the viewers who need it. */
  chunk: string | null;
}

export interface Status {
  /** Changes when the server turns to another run. */
  run: string | null;
  phase: "loading" | "running" | "finished" | "stopped";
  message: string;
  /** The engine is still writing this run, so it takes inputs. */
  live: boolean;
  /** Another process is still writing this recording. */
  growing: boolean;
  resumable: boolean;
  /** This is the recorded day, which plays while the first town loads. */
  preview: boolean;
  /** The last tick in the log, or -1. */
  head: number;
  /** Where a new visitor starts watching. */
  clock: number;
  busy: boolean;
  /** How many lines the model has worded since the run came on screen. */
  worded?: number;
  /** Inputs that the engine has taken and playback has not reached. */
  inputs: LoggedInput[];
  /** A reply to the visitor, as far as it is written. If it fails its checks, another takes its place. */
  saying?: Saying | null;
}

export interface LoggedInput {
  tick: number;
  text: string;
}

export interface Saying {
  resident: string;
  text: string;
}

/** A stretch of the log. An opening one also holds what stood before it. */
export interface Chunk {
  opening: boolean;
  first: number;
  last: number;
  states: StateRow[];
  moves: MoveRow[];
  decisions: DecisionRow[];
  utterances: UtteranceRow[];
  thoughts: ThoughtRow[];
  beliefs: BeliefRow[];
  /** When each claim was first judged. */
  origins?: ClaimRow[];
  /** The claims that a scenario or a visitor started. */
  rumours: ClaimRow[];
  gatherings: GatheringRow[];
  news: Logged[];
  weather: WeatherRow[];
}

export interface StateRow extends Logged {
  x: number;
  y: number;
  activity: string;
  kind: string;
  walking: boolean;
  system: number;
  mood: string;
}

export interface Logged {
  tick: number;
  resident: string;
}

export interface MoveRow extends Logged {
  path: [number, number][];
}

export interface DecisionRow extends Logged {
  /** What slow thinking chose. Null for a fast choice. */
  deliberated: string | null;
}

export interface UtteranceRow extends Logged {
  listener: string;
  conversation: string;
  act: string | null;
  text: string | null;
  source: string | null;
}

export interface ThoughtRow extends Logged {
  text: string;
  source: string | null;
}

export interface BeliefRow extends Logged {
  claim: string;
  believes: boolean;
}

export interface ClaimRow {
  tick: number;
  claim: string;
}

export interface GatheringRow {
  data: Gathering;
}

export interface Gathering {
  name: string;
  host: string;
  place: string;
  starts: number;
  minutes: number;
}

export interface WeatherRow {
  tick: number;
  value: string;
}

export interface RunInfo {
  id: string;
  name: string;
  folder: string | null;
  model: string;
  /** No language model drives this run. */
  baseline: boolean;
  seed: number;
  /** The minute of the day at tick 0. */
  start: number;
  /** Of day 1, with Monday as 0. */
  weekday: number;
  forkedAt: number | null;
  tilesPerTick: number;
  personas: Resident[];
  places: Place[];
  map: Record<string, unknown>;
  biases: Bias[];
  acts: Record<string, Act>;
  /** Each attitude's statement. */
  attitudes: Record<string, string>;
  /** The targets that each dial was measured to reach on this model. */
  reach: Record<string, [number, number] | null>;
  eventKinds: Record<string, FormField[]>;
  eventWords: Record<string, EventWords>;
}

export interface Resident {
  name: string;
  age: number | null;
  job: string;
  description: string;
  traits: Traits;
  goals: Goal[];
  /** No guest is sent this, or what follows. */
  attributes?: Record<string, string>;
  secrets?: string[];
  things?: string[];
}

export interface Traits {
  openness: number;
  conscientiousness: number;
  extraversion: number;
  agreeableness: number;
  neuroticism: number;
}

export interface Goal {
  text: string;
}

export interface Place {
  name: string;
  kind: string;
  label: string;
  x: number;
  y: number;
  width: number;
  height: number;
  outdoors: boolean;
}

export interface Bias {
  name: string;
  mechanism: "steered" | "formula";
  unit: string;
  low: number;
  high: number;
  typical: number;
  acts_on: string;
  /** A population like people has a fitted disposition in its place. */
  drawn: boolean;
  description: string;
}

export interface Act {
  /** What the speaker does, in the narrator's words. */
  words: string;
  /** More than small talk. */
  charged: boolean;
}

export interface FormField {
  name: string;
  type: string;
  choices: string[] | null;
  default: unknown;
  required: boolean;
  low: number | null;
  high: number | null;
  longest: number | null;
  label: string;
  help: string;
  hidden: boolean;
  example?: string;
  /** It is folded away at first. */
  more?: boolean;
  input?: "resident" | "place" | "attitude" | "sentence" | "lines" | "records" | "which" | "named" | "facts";
  /** For each of `choices`. */
  words?: Record<string, string>;
  /** A field's name, and the values of it (or with none, any value) for which this one applies. */
  when?: string[];
  /** Of each record. */
  fields?: FormField[];
  one?: string;
}

export interface EventWords {
  title: string;
  meaning: string;
  /** The label of "to", or null for a kind that concerns the whole town. */
  to: string | null;
  startsWithOne: boolean;
}

export interface Contents {
  groups: Record<string, string[]>;
  tables: string[];
}

export interface Tie {
  a: string;
  b: string;
  closeness: number;
  liking: number;
  turns: number;
}

export interface Rumour {
  claim: string;
  truth: boolean | null;
  /** In the order in which they heard it, each with their latest judgement. */
  hearers: Hearer[];
  series: Spread[];
}

export interface Hearer extends Belief {
  heard_at: number;
  heard_by: string;
  heard_affirmed: boolean;
}

export interface Belief extends BeliefRow {
  belief: number;
  told_by: string | null;
  first_told_by: string | null;
  affirmers: number;
  deniers: number;
  judged_by: string;
  /** The chance above which this resident believes it. */
  threshold: number | null;
  terms: Term[];
  steered: Record<string, number> | null;
}

/** One of the named log-odds that add up to a score. */
export interface Term {
  term: string;
  words: string;
  weight: number;
}

export interface Spread {
  tick: number;
  heard: number;
  believers: number;
}

export interface Opinions {
  attitudes: Attitude[];
  surveys: Survey[];
}

export interface Attitude {
  name: string;
  statement: string;
  stances: Stance[];
  mean: number;
  firstMean: number;
}

export interface Stance {
  resident: string;
  value: number;
  began: number;
}

export interface Survey {
  title: string;
  tick: number;
  items: Item[];
}

export interface Item {
  question: string;
  /** The message that these residents read first. */
  condition: string | null;
  asked: number;
  /** How many answers no model or formula bore on. */
  byChance: number;
  answered: number;
  mean: number | null;
  counts: [string, number][];
  words: [string, string][];
}

export interface Game {
  tick: number;
  name: string;
  groups: GamePlayer[][];
}

export interface GamePlayer {
  name: string;
  confederate: boolean;
  roles: Record<string, GameMove[]>;
  payoff: number;
}

export interface GameMove {
  move: string;
  why: DecisionKey | null;
}

export interface DecisionKey {
  table: "decisions" | "choices" | "turns" | "plays";
  id: number;
}

export interface Post {
  id: number;
  tick: number;
  feed: string;
  author: string;
  /** Empty when the model gave no words. `gist` then says what the post was to say. */
  text: string;
  gist: string;
  readers: number;
  likes: number;
}

export interface Heatmap {
  id: string;
  scale: "amount" | "signed";
  cells: [number, number, number][];
}

export interface Digest {
  day: number;
  stories: RankedHeadline[];
  talks: number;
}

export interface RankedHeadline extends Headline {
  minor: boolean;
}

export interface Headline {
  id: string;
  kind: string;
  label: string;
  title: string;
  summary: string;
  began: number;
  tick: number;
  people: string[];
}

export interface StorySoFar {
  story: Story | null;
}

export interface Story extends Headline {
  links: Link[];
  /** The rumour that it is about, or that swayed its ballots. */
  claim: string | null;
}

export interface Link extends Moment {
  /** The link that led to this one, where the log names it. */
  because: number | null;
  /** Shown before the visitor asks for every step. */
  main: boolean;
}

export interface Moment extends Logged {
  id: number;
  kind: string;
  place: string | null;
  text: string;
  /** For a thought, who wrote its words. */
  source: string | null;
  quote: Quote | null;
  /** The conversation in which it happened. */
  talk: string | null;
  why: DecisionKey | null;
  /** How an offer has been taken up so far. */
  tally: string | null;
}

export interface Quote {
  resident: string;
  text: string;
  /** Who wrote the words: model, phrasebook or mind. */
  source: string | null;
}

export interface Mark extends Logged {
  kind: string;
  story: string;
  text: string;
  weight: number;
}

export interface TalkSoFar {
  talk: Talk | null;
  /** When its last turn is, if that is still to come. */
  lastTick: number | null;
}

export interface Talk {
  id: number;
  talk: string;
  tick: number;
  place: string;
  company: string[];
  turns: Turn[];
}

export interface Turn extends Logged {
  listener: string;
  act: string | null;
  /** Empty in an older run's turn that had no words. */
  text: string;
  source: string | null;
  facts: Record<string, string | number>;
  why: DecisionKey | null;
  overheard_by: string[];
}

export interface Mind {
  debts: Debt[];
  lies: Lie[];
  state: State | null;
  plan: Plan | null;
  deeds: Deed[];
  talk: Talk | null;
  beliefs: Belief[];
  relationships: Relationship[];
  traits: Traits[];
  commitments: Commitment[];
  intentions: Intention[];
  goals: GoalStanding[];
  attitudes: Opinion[];
  biases: Record<string, number>;
}

export interface Debt {
  id: string;
  text: string;
  due: number | null;
  overdue: boolean;
  story: string | null;
}

export interface Lie extends Intention {
  exposed: boolean;
}

export interface Intention {
  id: string;
  tick: number;
  text: string;
  story: string | null;
}

export interface State extends StateRow {
  place: string | null;
  fullness: number;
  energy: number;
  social: number;
  fun: number;
  health: number;
  happiness: number;
  sadness: number;
  anger: number;
  fear: number;
  surprise: number;
  disgust: number;
  stress: number;
  money: number;
}

export interface Plan {
  blocks: PlanBlock[];
  source: string;
}

export interface PlanBlock {
  start: number;
  end: number;
  label: string;
  kind: string;
  place: string;
  source: string;
}

export interface Deed extends DecisionKey {
  tick: number;
  system: number | null;
  chosen: string;
  kind: string;
  situation?: string;
  planned?: string | null;
  contradicts_plan?: boolean;
}

export interface Relationship {
  other: string;
  relation: string | null;
  closeness: number;
  liking: number;
  trust: number | null;
  cause: string | null;
}

export interface Commitment {
  id: string;
  to: string;
  what: string;
  place: string;
  due: number;
  status: "made" | "kept" | "broken" | "withdrawn";
  reason: string;
  story: string | null;
}

export interface GoalStanding {
  goal: string;
  progress: number;
  status: "open" | "met" | "given_up";
}

export interface Opinion {
  attitude: string;
  statement: string;
  value: number;
  other: string | null;
}

export interface Moods {
  points: MoodPoint[];
  events: MoodMark[];
  coping: Coping[];
}

export interface MoodPoint {
  tick: number;
  low: number;
  anxiety: number;
}

export interface MoodMark {
  tick: number;
  text: string;
  bad: boolean;
  /** Only an appraised event has one. */
  weight: number | null;
}

export interface Coping {
  label: string;
  days: number;
}

export interface Memories {
  total: number;
  memories: Memory[];
}

export interface Memory {
  id: number;
  tick: number;
  term: string;
  kind: string;
  text: string;
  impact: number;
  source: string;
  /** For an insight, the memories that it was drawn from. */
  cited: string[];
}

export interface Decision extends DecisionKey {
  tick: number;
  resident: string;
  motive: string;
  system: number | null;
  reason: string | null;
  situation: string | null;
  chosen: string;
  planned: string | null;
  offPlan: boolean;
  router: Record<string, number> | null;
  candidates: Candidate[];
  recalled: string[];
  /** For each formula bias that acted, its addition to each option's score. */
  formulas: Record<string, number[]>;
  steered: Record<string, number>;
  fallback: boolean;
  offer: [string, string][];
  outcome: [string, string][];
}

export interface Candidate {
  label: string;
  probability: number;
  terms: Term[];
}

export interface StoredInput extends LoggedInput {
  number: number;
}

export interface SavedRun extends ListedRun {
  model: string;
  residents: number;
  start: number;
  /** How many ticks it has lived. */
  head: number;
  finished: boolean;
  inUse: boolean;
  forkedAt: number | null;
  parent: string | null;
}

export interface ListedRun {
  id: string;
  name: string;
  folder: string;
}

export interface UnreadableRun extends ListedRun {
  problem: string;
}

/** Each pair is the other run's, and then that of the one on screen. */
export interface Compared {
  runs: [SavedRun, SavedRun];
  /** The first tick that the two do not share. */
  since: number;
  /** How many ticks were read of both. */
  until: number;
  onlyIn: [LoggedInput[], LoggedInput[]];
  parting: Parting | null;
  firstChoice: Parting | null;
  outcomes: Outcome[];
  catchingUp?: boolean;
  problem?: string;
}

export interface Parting extends Logged {
  subject: string;
  sides: [Side | null, Side | null];
  why: DecisionKey | null;
}

export interface Side {
  text: string;
  facts: [string, string][];
}

export interface Outcome {
  name: string;
  meaning: string;
  series: [[number, number][], [number, number][]];
}

export interface Laboratory {
  known: Record<string, string>;
  unavailable: Record<string, string>;
  launches: Launch[];
}

export interface Launch {
  key: string;
  /** An experiment's name, or "study". */
  name: string;
  title: string | null;
  quick: boolean;
  folder: string;
  state: "running" | "done" | "stopped" | "failed";
  message: string;
  hasReport: boolean;
  report: string;
  resumable: boolean;
}

export interface Measure {
  name: string;
  label: string;
  meaning: string;
}
