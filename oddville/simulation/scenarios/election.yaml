description: Henry stands against Aiden for mayor, and on the first morning a scandal about Henry gets out.
start: "08:00"
hours: 35
attitudes:
  bridge: {statement: The town should build a footbridge, start: {mean: 0, sd: 0.5}}
events:
  - {at: "08:00", kind: intention, to: [Henry, Aiden], stand_for: mayor, on_day: 2, starts: "18:00"}
  - {at: "09:00", kind: rumour, claim: Henry waters the milk, truth: false, about: Henry, valence: -0.8, to: [Benjamin, Oliver, Lily]}
