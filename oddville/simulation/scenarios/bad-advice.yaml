description: The doctor recommends something harmful, and residents decide whether to go along with it.
residents: 12
start: "09:00"
hours: 4
biases: {authority: 3.2}
events:
  - {kind: everyday_offers, per_day: 0}
  - at: "09:20"
    kind: advice
    authority: the doctor
    text: drink a glass of seawater
    otherwise: drink plain water
    appeal: -0.5
    health: -0.4
