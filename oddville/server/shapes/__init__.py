"""What the server sends. The page's types are generated from these, and a test holds each route to its own.

After a change: python -m oddville.server.shapes
"""

from typing import Any

from oddville.server.shapes import lab, minds, run, stories, town

# By route under /api/.
RESPONSES: dict[str, Any] = {
    "run": run.RunInfo,
    "contents": town.Contents,
    "ties": list[town.Tie],
    "rumours": list[town.Rumour],
    "opinions": town.Opinions,
    "games": list[town.Game],
    "posts": list[town.Post],
    "heatmaps/{kind}": town.Heatmap,
    "days/{number}": stories.Digest,
    "story": stories.StorySoFar,
    "marks": list[stories.Mark],
    "feed": list[stories.Moment],
    "conversation": stories.TalkSoFar,
    "residents/{number}": minds.Mind,
    "residents/{number}/conversations": list[stories.Talk],
    "residents/{number}/moods": minds.Moods,
    "residents/{number}/memories": minds.Memories,
    "{table}/{number}": minds.Decision,
    "inputs/all": list[lab.StoredInput],
    "saved": list[lab.SavedRun | lab.UnreadableRun],
    "saved/{id}/comparison": lab.Compared,
    "experiments": lab.Laboratory,
    "outcomes/{scenario}": list[lab.Measure],
}
# Over the socket.
STREAMED = (town.Update, town.Chunk)
