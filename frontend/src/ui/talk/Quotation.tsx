import type { Quote } from "../../net/types";

/** Canned words never pass for a model's. */
export function Source({ of }: { of: string | null }) {
  if (of !== "phrasebook") return null;
  return (
    <span className="source" title="A fixed line for this act. No model wrote it.">
      phrasebook
    </span>
  );
}

export function Quotation({ quote: { text, source } }: { quote: Pick<Quote, "text" | "source"> }) {
  return (
    <span className="quotation">
      <q dir="auto">{text}</q> <Source of={source} />
    </span>
  );
}
