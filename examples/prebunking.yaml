description: Does a warning, given beforehand, keep people from believing a smear?
scenario:
  residents: 8
  start: "12:00"
  hours: 2
  speech: false
  groups:
    warned: {share: 0.5}
  events:
    - {at: "12:00", kind: warning, claim: Lucas waters the milk, to: [warned]}
    - {at: "12:30", kind: rumour, claim: Lucas waters the milk, truth: false, about: Lucas, valence: -0.8, to: [Ava, Mia]}
    - at: "13:50"
      kind: survey
      name: after
      items: [{id: trust, question: I trust Lucas, scale: 5, about: Lucas}]
seeds: 5
factors:
  groups.warned.share: [0, 0.5, 1]
outcomes: [believers, mean_belief, after_trust]
