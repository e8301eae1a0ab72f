"""The posts in the town's online feeds, with their readers and likes so far."""

from oddville.runs.layout import compact_json
from oddville.runs.log import PAGE, Log, Row


def posts(log: Log, before: int | None, tick: int) -> list[Row]:
    """The newest first."""
    columns = "rowid AS number, id, tick, feed, author, text, gist, likes"
    older = f"WHERE tick <= ?1 AND (?2 ISNULL OR rowid < ?2) ORDER BY rowid DESC LIMIT {PAGE}"
    shown = log.select("posts", columns, older, tick, before)
    reads = log.select(
        "post_reads",
        "feed, post, count(*) AS readers, sum(liked) AS gained",
        "WHERE tick <= ? AND post IN (SELECT value FROM json_each(?)) GROUP BY feed, post",
        tick,
        compact_json([post["id"] for post in shown]),
    )
    counts = {(row["feed"], row["post"]): row for row in reads}
    for post in shown:
        read = counts.get((post["feed"], post["id"]), {"readers": 0, "gained": 0})
        post.update(
            id=post.pop("number"), readers=read["readers"], likes=(post["likes"] or 0) + read["gained"]
        )
    return shown
