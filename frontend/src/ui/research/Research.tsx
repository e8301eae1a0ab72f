import { WithControl } from "../control/WithControl";
import { usePage } from "../hooks";
import { Tabs } from "../parts";
import { Experiments } from "./Experiments";
import { Runs } from "./Runs";
import { WhatIf } from "./WhatIf";

const PAGES = ["Runs", "What if", "Studies"] as const;

export function Research() {
  const [page, setPage] = usePage("Lab", PAGES);
  return (
    <>
      <Tabs label="Parts of the lab" names={PAGES} current={page} onChoose={setPage} />
      {page === "Runs" && <Runs />}
      {page === "What if" && <WhatIf />}
      {page === "Studies" && (
        <WithControl>
          <Experiments />
        </WithControl>
      )}
    </>
  );
}
