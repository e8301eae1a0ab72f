import { usePage, useView } from "../hooks";
import { Tabs } from "../parts";
import { Dials } from "./Dials";
import { Happenings } from "./Happenings";
import { InputLog } from "./InputLog";
import { Recording } from "./Recording";
import { WithControl } from "./WithControl";

const PAGES = ["Events", "Dials", "Input log"] as const;

export function Control() {
  const [page, setPage] = usePage("Control", PAGES);
  const live = useView((view) => view.status?.live);
  return (
    <>
      <Tabs label="Ways to control the town" names={PAGES} current={page} onChoose={setPage} />
      {page === "Input log" ? (
        <WithControl>
          <InputLog />
        </WithControl>
      ) : (
        <WithControl>
          {!live ? (
            <Recording need="start events or turn dials" />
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
