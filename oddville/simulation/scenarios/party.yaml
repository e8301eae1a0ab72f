description: Isabella wants to give a party tomorrow. Nobody else knows, and the rest is up to the town.
start: "08:00"
hours: 36
events:
  - {at: "08:00", kind: intention, to: [Isabella], host: a Valentine's party, place: cafe, on_day: 2, starts: "17:00"}
