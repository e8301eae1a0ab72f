description: Two men stand for mayor, and a story about one of them gets out on the morning of the vote.
residents: 12
population: people
start: "07:30"
hours: 14.5
events:
  - {at: "07:30", kind: intention, to: [Ethan, Aiden], stand_for: mayor, starts: "19:00"}
  - {at: "07:30", kind: intention, to: [Mia], host: an election tea, place: cafe, starts: "16:30"}
  - at: "10:30"
    kind: rumour
    claim: Ethan sells the clinic's medicine for his own profit
    truth: false
    about: Ethan
    valence: -0.8
    to: [Lily, Benjamin]
