# The moods are fiction, and what support does is this project's assumption: the study shows how those rules
# play out through coping, work and friends. It is no evidence about people.
description: Half the town is bereaved. Do support and therapy speed their recovery?
scenario:
  model: none
  residents: 10
  days: 21
  groups: {bereaved: {share: 0.5}}
seeds: 5
outcomes: [mean_low_mood_in_bereaved, mean_anxiety_in_bereaved]
arms:
  alone:
    events:
      - &loss {day: 1, at: "10:00", kind: life_event, to: [bereaved], text: My sister has died., weight: -1}
  supported:
    events:
      - *loss
      - {day: 2, at: "18:00", kind: care, value: support, to: [bereaved], repeat: 14}
  therapy:
    events:
      - *loss
      - {day: 2, at: "10:00", kind: care, value: therapy, to: [bereaved], sessions: 3}
