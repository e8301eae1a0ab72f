description: The same two bargains are worded as a gain to some residents and as a loss to the rest.
residents: 12
start: "09:00"
hours: 3
biases: {framing: 3.2, anchoring: 0.49}
events:
  - {kind: everyday_offers, per_day: 0}
  - {at: "09:20", kind: sale, item: a copper kettle, price: 24, percent_off: 25, frame: mixed}
  - {at: "10:40", kind: sale, item: a wool blanket, price: 32, percent_off: 25, frame: mixed}
