description: Does a town split further when its friendships join the like-minded?
scenario:
  residents: 8
  start: "19:00"
  hours: 2.5
  speech: false
  attitudes:
    bridge: {statement: The town should build a footbridge, start: {mean: 0, sd: 0.5}}
  events:
    - {at: "19:00", kind: feed, ranking: friends, every: 20, shown: 1}
seeds: 3
arms:
  mixed: {network: {kind: cliques, count: 2}}
  like-minded: {network: {kind: cliques, count: 2, sort_by: bridge}}
outcomes: [bridge_spread, bridge_extremity]
