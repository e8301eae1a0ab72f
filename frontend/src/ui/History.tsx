/** A list that runs back from the clock, newest first, and can be read to its beginning. */

import { useState, type ReactNode } from "react";
import { get } from "../net/api";
import { readingTick, useAction, useAsRead, useView } from "./hooks";
import { Empty, Fetched, Problem } from "./parts";

/** As the server sends them. */
const PAGE = 60;

/** The latest page, and then what was read before it, as long as no gap lies between. */
export function joined<Row extends { id: number }>(latest: Row[], read: Row[]): Row[] {
  const meeting = read.findIndex((row) => row.id === latest.at(-1)?.id);
  return meeting < 0 ? latest : [...latest, ...read.slice(meeting + 1)];
}

interface HistoryProps<Row, Page> {
  path: string;
  filters?: Record<string, string>;
  /** For an answer that holds more than its rows. */
  rowsOf?(page: Page): Row[];
  heading?(page: Page): ReactNode;
  label: string;
  empty: string;
  children(row: Row): ReactNode;
}

export function History<Row extends { id: number }, Page = Row[]>({
  path,
  filters = {},
  rowsOf = (page) => page as Row[],
  heading,
  label,
  empty,
  children,
}: HistoryProps<Row, Page>) {
  const latest = useAsRead<Page>(path, filters);
  const query = new URLSearchParams(filters).toString();
  const [read, setRead] = useState({ query, rows: [] as Row[], beginning: -1 });
  const tick = useView(readingTick);
  const loading = useAction<void>();
  const rows = joined(latest.data ? rowsOf(latest.data) : [], read.query === query ? read.rows : []);
  // While the visitor reads far back, new entries join what they have read.
  if (rows.length > PAGE && rows[0].id !== read.rows[0].id) setRead({ ...read, rows });
  const oldest = rows.at(-1)?.id;
  const whole = rows.length < PAGE || (read.query === query && read.beginning === oldest);
  const readOn = () =>
    loading.start(async () => {
      const page = rowsOf(await get<Page>(`${path}?before=${oldest}&tick=${tick}&${query}`));
      const all = [...rows, ...page];
      setRead({ query, rows: all, beginning: page.length < PAGE ? all.at(-1)!.id : -1 });
    });
  return (
    <Fetched from={latest}>
      {(page) =>
        rows.length === 0 ? (
          <Empty>{empty}</Empty>
        ) : (
          <>
            {heading?.(page)}
            <ol className="list" aria-label={label}>
              {rows.map(children)}
            </ol>
            <Problem>{loading.error}</Problem>
            {!whole && (
              <button aria-disabled={loading.busy} onClick={() => loading.busy || readOn()}>
                Show earlier
              </button>
            )}
          </>
        )
      }
    </Fetched>
  );
}
