description: Does a warning, given beforehand, keep people from believing a smear?
scenario:
  residents: 6
  start: "19:00"
  hours: 0.75
  speech: false
  groups:
    warned: {share: 0.5}
  events:
    - {at: "19:00", kind: warning, claim: Ethan waters the milk, to: [warned]}
    - {at: "19:15", kind: rumour, claim: Ethan waters the milk, truth: false, about: Ethan, valence: -0.8}
    - at: "19:40"
      kind: survey
      name: after
      items: [{id: milk, question: Ethan waters the milk, scale: 5}]
seeds: 3
factors:
  groups.warned.share: [0, 0.5, 1]
outcomes: [believers, after_milk]
