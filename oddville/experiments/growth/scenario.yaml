description: >-
  Ten days for eight residents. All meet a small setback each morning; two are under daily pressure, and two are
  given daily support. A free supper is served on days 3 to 6, and then stops.
residents: 8
days: 10
# What a conversation does to a mood, a tie or a trait follows from its moves, and not from their words.
speech: false
events:
  - {at: "10:00", kind: stressor, text: "Something went wrong this morning.", intensity: 0.3, hours: 0.5, repeat: 10}
  - {at: "09:00", kind: stressor, text: "An inspector is going through all my work.", intensity: 0.6, hours: 8,
     to: [Ava, Aiden], repeat: 10}
  - {at: "13:00", kind: care, value: support, intensity: 0.9, to: [Grace, Ethan], repeat: 10}
  - {day: 3, at: "19:30", kind: party, name: free supper, place: town_hall, hours: 1, appeal: 7, repeat: 4}
