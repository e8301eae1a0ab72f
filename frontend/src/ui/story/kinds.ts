import {
  ClipboardList,
  Coins,
  Dices,
  Drama,
  Flag,
  Gift,
  HandCoins,
  HandHeart,
  HeartCrack,
  HeartPulse,
  KeyRound,
  Lightbulb,
  Megaphone,
  MessagesSquare,
  PartyPopper,
  Scale,
  Smartphone,
  Swords,
  Tag,
  Vote,
  type LucideIcon,
} from "lucide-react";

interface Kind {
  icon: LucideIcon;
  tone: string;
  /** The page of the Society panel that shows more of it, and the link to that. */
  more?: [page: string, link: string];
}

const KINDS: Record<string, Kind> = {
  gathering: { icon: PartyPopper, tone: "festive" },
  party: { icon: PartyPopper, tone: "festive" },
  election: { icon: Vote, tone: "civic" },
  vote: { icon: Vote, tone: "civic" },
  rumour: { icon: MessagesSquare, tone: "hearsay", more: ["Rumours", "See who told whom"] },
  feud: { icon: Swords, tone: "sour" },
  broken_promise: { icon: HeartCrack, tone: "sour" },
  favour: { icon: HandHeart, tone: "kindly" },
  mistake: { icon: Coins, tone: "costly" },
  offer: { icon: Tag, tone: "costly" },
  intention: { icon: Lightbulb, tone: "kindly" },
  debt: { icon: HandCoins, tone: "costly" },
  bill: { icon: Coins, tone: "costly" },
  deal: { icon: Gift, tone: "kindly" },
  lie: { icon: Drama, tone: "sour" },
  secret: { icon: KeyRound, tone: "hearsay" },
  life: { icon: HeartPulse, tone: "festive" },
  discussion: { icon: Scale, tone: "civic", more: ["Opinions", "See the ballots"] },
  goal: { icon: Flag, tone: "kindly" },
  game: { icon: Dices, tone: "civic", more: ["Games", "See each player’s moves"] },
  survey: { icon: ClipboardList, tone: "civic", more: ["Opinions", "See the answers"] },
  posts: { icon: Smartphone, tone: "hearsay", more: ["Posts", "Read the posts"] },
};

export const kindOf = (kind: string): Kind => KINDS[kind] ?? { icon: Megaphone, tone: "kindly" };
