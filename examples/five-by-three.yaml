description: How far does a rumour get, by how many start it and by who is friends with whom?
scenario:
  residents: 10
  start: "12:00"
  hours: 1
  model: none
  groups:
    sources: {share: 0.1}
  events:
    - {at: "12:00", kind: rumour, claim: The bakery closes next week, to: [sources]}
seeds: 10
factors:
  groups.sources.share: [0.1, 0.2, 0.3, 0.4, 0.5]
  network: [none, ring, complete]
outcomes: [heard, believers]
