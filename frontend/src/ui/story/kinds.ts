import {
  ClipboardList,
  Coins,
  Dices,
  Flag,
  HandHeart,
  HeartCrack,
  Lightbulb,
  Megaphone,
  MessagesSquare,
  PartyPopper,
  Smartphone,
  Swords,
  Tag,
  Vote,
  type LucideIcon,
} from "lucide-react";

interface Kind {
  name: string;
  icon: LucideIcon;
  tone: string;
  /** The page of the Society panel that shows more of it, and the link to that. */
  more?: [page: string, link: string];
}

const KINDS: Record<string, Kind> = {
  gathering: { name: "Gathering", icon: PartyPopper, tone: "festive" },
  election: { name: "Election", icon: Vote, tone: "civic" },
  vote: { name: "Vote", icon: Vote, tone: "civic" },
  rumour: { name: "Rumour", icon: MessagesSquare, tone: "hearsay", more: ["Rumours", "See who told whom"] },
  feud: { name: "Feud", icon: Swords, tone: "sour" },
  broken_promise: { name: "Broken promise", icon: HeartCrack, tone: "sour" },
  favour: { name: "Favour", icon: HandHeart, tone: "kindly" },
  mistake: { name: "Costly mistake", icon: Coins, tone: "costly" },
  offer: { name: "Offer", icon: Tag, tone: "costly" },
  intention: { name: "Intention", icon: Lightbulb, tone: "kindly" },
  goal: { name: "Goal", icon: Flag, tone: "kindly" },
  game: { name: "Game", icon: Dices, tone: "civic", more: ["Games", "See each player’s moves"] },
  survey: { name: "Survey", icon: ClipboardList, tone: "civic", more: ["Opinions", "See the answers"] },
  posts: { name: "Online feed", icon: Smartphone, tone: "hearsay", more: ["Posts", "Read the posts"] },
};

export const kindOf = (kind: string): Kind =>
  KINDS[kind] ?? { name: "Town news", icon: Megaphone, tone: "kindly" };
