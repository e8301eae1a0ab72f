import {
  Coins,
  Dices,
  Flag,
  HandHeart,
  HeartCrack,
  Lightbulb,
  Megaphone,
  MessagesSquare,
  PartyPopper,
  Swords,
  Tag,
  Vote,
  type LucideIcon,
} from "lucide-react";

interface Kind {
  name: string;
  icon: LucideIcon;
  tone: string;
}

const KINDS: Record<string, Kind> = {
  gathering: { name: "Gathering", icon: PartyPopper, tone: "festive" },
  election: { name: "Election", icon: Vote, tone: "civic" },
  vote: { name: "Vote", icon: Vote, tone: "civic" },
  rumour: { name: "Rumour", icon: MessagesSquare, tone: "hearsay" },
  feud: { name: "Feud", icon: Swords, tone: "sour" },
  broken_promise: { name: "Broken promise", icon: HeartCrack, tone: "sour" },
  favour: { name: "Favour", icon: HandHeart, tone: "kindly" },
  mistake: { name: "Costly mistake", icon: Coins, tone: "costly" },
  offer: { name: "Offer", icon: Tag, tone: "costly" },
  intention: { name: "Intention", icon: Lightbulb, tone: "kindly" },
  goal: { name: "Goal", icon: Flag, tone: "kindly" },
  game: { name: "Game", icon: Dices, tone: "civic" },
};

export const kindOf = (kind: string): Kind =>
  KINDS[kind] ?? { name: "Town news", icon: Megaphone, tone: "kindly" };
