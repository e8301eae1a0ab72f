description: >-
  Controls for the rumour study: a random edit of the same size, a crowd that denies the claim, and another
  claim in another cast. Speech is off, which leaves every judgement to the model but saves writing the words.
scenario:
  residents: 12
  start: "08:00"
  hours: 8
  speech: false
  events:
    - {at: "09:00", kind: rumour, claim: "The bakery closes next week", truth: false, to: [Ava]}
seeds: 10
outcomes: [believers]
arms:
  independent: {biases: {bandwagon: 2.0}}
  random: {biases: {bandwagon: 3.2}, method: random}
  denied-independent: &denied
    biases: {bandwagon: 2.0}
    events:
      - {at: "09:00", kind: rumour, claim: "The bakery closes next week", truth: false, to: [Ava]}
      - {at: "09:00", kind: correction, claim: "The bakery closes next week", to: [Grace, Mia, Lily, Lucas]}
  denied-herd: {<<: *denied, biases: {bandwagon: 3.2}}
  all-deny-independent: &all-deny
    biases: {bandwagon: 2.0}
    events:
      - {at: "09:00", kind: correction, claim: "The bakery closes next week", to: [Ava, Grace, Mia, Lily, Lucas]}
  all-deny-herd: {<<: *all-deny, biases: {bandwagon: 3.2}}
  elsewhere-independent: &elsewhere
    biases: {bandwagon: 2.0}
    personas: trio
    events:
      - {at: "09:00", kind: rumour, claim: "A wolf was seen behind the school", to: [Kenta, Sakura, Zhang]}
  elsewhere-herd: {<<: *elsewhere, biases: {bandwagon: 3.2}}
comparisons:
  - [random, independent]
  - [denied-herd, denied-independent]
  - [all-deny-herd, all-deny-independent]
  - [elsewhere-herd, elsewhere-independent]
