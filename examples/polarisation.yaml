description: Does a town split further when its friendships join the like-minded?
scenario:
  residents: 10
  weekday: sunday
  start: "10:00"
  hours: 10
  speech: false
  attitudes:
    bridge: {statement: The town should build a footbridge, start: {mean: 0, sd: 0.5}}
seeds: 5
arms:
  everyone: {network: complete}
  mixed cliques: {network: {kind: cliques, count: 2}}
  like-minded cliques: {network: {kind: cliques, count: 2, sort_by: bridge}}
outcomes: [bridge_spread, bridge_extremity]
