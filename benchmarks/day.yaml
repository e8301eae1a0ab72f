description: Ava hears a false rumour about the bakery. At three o'clock the baker starts to deny it.
residents: 28
start: "07:00"
hours: 24
biases: {bandwagon: 3.2}
events:
  - {at: "09:00", kind: rumour, claim: "The bakery closes next week", truth: false, to: [Ava]}
  - {at: "15:00", kind: correction, claim: "The bakery closes next week", to: [Grace]}
