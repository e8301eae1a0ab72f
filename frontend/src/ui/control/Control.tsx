import { useState } from "react";
import { useView } from "../hooks";
import { Section, Tabs } from "../parts";
import { Dials } from "./Dials";
import { Fork } from "./Fork";
import { Happenings } from "./Happenings";
import { InputLog } from "./InputLog";
import { WithControl } from "./WithControl";

const PAGES = ["Events", "Dials", "Input log"] as const;

export function Control() {
  const [page, setPage] = useState<(typeof PAGES)[number]>("Events");
  const live = useView((view) => view.status?.live);
  return (
    <>
      <Tabs label="Ways to control the town" names={PAGES} current={page} onChoose={setPage} />
      {page === "Input log" ? (
        <InputLog />
      ) : (
        <WithControl>
          {!live ? (
            <Section title="This is a recording">
              <p className="lead">
                What happened cannot change. Fork it to bring the town back to life from the moment on screen,
                and then start events or turn dials.
              </p>
              <Fork />
            </Section>
          ) : page === "Events" ? (
            <Happenings />
          ) : (
            <Dials />
          )}
        </WithControl>
      )}
    </>
  );
}
