description: Does a jury follow the evidence, and does one juror's fact turn it?
scenario:
  residents: 6
  start: "10:00"
  hours: 0.75
  events:
    - at: "10:00"
      kind: discussion
      name: jury
      question: Did Sam rob the shop?
      options: [Guilty, Not guilty]
      brief: >-
        Sam is on trial for robbing the corner shop at nine on Monday night. The shopkeeper picked
        him out as the robber, and cash in the shop's own bags was found in his van.
      rounds: 2
seeds: 4
factors:
  case:
    strong: {}
    weak:
      events.jury.brief: >-
        Sam is on trial for robbing the corner shop at nine on Monday night. The shopkeeper says
        that the robber was a much shorter man, and no money or fingerprints link Sam to the shop.
    alibi:
      events.jury.facts:
        Mia: ["Hospital records show that Sam was in surgery all Monday night, fifty miles from the shop."]
outcomes: [jury_guilty]
