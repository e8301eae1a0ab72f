/** What a turn of a conversation does, in the narrator's words. They are never shown as speech. */

const MOVES: Record<string, string> = {
  greet: "greets",
  ask: "asks a question",
  answer: "answers",
  tell: "tells some news",
  recall: "recalls old times",
  remark: "remarks on it",
  gossip: "passes on a rumour",
  deny: "denies a rumour",
  agree: "agrees",
  doubt: "doubts it",
  argue: "argues",
  campaign: "campaigns",
  invite: "invites",
  accept: "accepts",
  decline: "declines",
  remind: "reminds",
  ask_favour: "asks a favour",
  promise: "promises",
  confide: "confides",
  comfort: "comforts",
  praise: "praises",
  thank: "thanks",
  complain: "complains",
  insult: "insults",
  apologise: "apologises",
  forgive: "forgives",
  leave: "takes leave",
  // The moves of runs in format 1.
  ask_goal: "asks a question",
  ask_pastime: "asks a question",
  ask_work: "asks a question",
  cite: "names the source",
  confirm: "agrees",
  contradict: "denies a rumour",
  debunk: "denies a rumour",
  probe: "asks a question",
  report: "answers",
};

export const moveInWords = (act: string) => MOVES[act] ?? (act.replace(/_/g, " ") || "speaks");

const CHARGED = new Set(
  "gossip deny argue campaign invite ask_favour promise complain insult apologise forgive".split(" "),
);

/** Whether a move is more than small talk. */
export const isCharged = (act: string) => CHARGED.has(act);
