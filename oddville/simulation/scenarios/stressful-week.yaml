description: >-
  Five days of pressure for eight residents, with care for half of them from the third day, and two days to recover.
  The presets are fiction, with no clinical validity.
residents: 8
days: 7
people:
  Mia: {preset: anxious}
  Lucas: {preset: low_mood}
events:
  - {at: "09:00", kind: stressor, text: "An inspector is going through all my work.", intensity: 0.6, hours: 8, repeat: 5}
  - {day: 3, at: "13:00", kind: care, value: support, to: [Ava, Grace, Mia, Lily], repeat: 3}
  - {day: 3, at: "16:00", kind: care, value: clinic, to: [Mia, Lily], repeat: 3}
  - {day: 3, at: "18:00", kind: care, value: rest, to: [Ava, Grace], repeat: 3}
