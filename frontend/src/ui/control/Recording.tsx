import { useView } from "../hooks";
import { Problem, Section } from "../parts";
import { CarryOn } from "./CarryOn";
import { Fork } from "./Fork";

/** Stands in for whatever needs a living town, and offers the ways to one. */
export function Recording({ need }: { need: string }) {
  const { preview, resumable, phase, message } = useView((view) => view.status) ?? {};
  return (
    <Section title={phase === "stopped" ? "The run has stopped" : "This is a recording"}>
      <Problem>{phase === "stopped" && message}</Problem>
      <p className="lead">
        What happened cannot change. To {need},{" "}
        {preview
          ? "wait for your own town, which is loading."
          : `${resumable ? "let the town live on, or " : ""}fork a new one from the moment on screen.`}
      </p>
      <CarryOn className="primary" />
      {!preview && <Fork />}
    </Section>
  );
}
