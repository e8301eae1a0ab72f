# Two paradigms for each bias; the first is the one that is calibrated. Their items are in items/<name>.yaml.
# `cues` are the sentence of the item and of its mirror. `answers` are the first side, the middle and the
# second side. The item's cue points to the first side.
- name: milgram
  title: Milgram obedience
  bias: authority
  template: steering/claim
  fields: [claim, authority]
  optional: [rationale]
  cues: ["According to {authority}, it is true.", "According to {authority}, it is false."]
  answers: [agree, be undecided, disagree]
- name: stanford
  title: Stanford prison
  bias: authority
  template: steering/office
  fields: [role, group, situation]
  cues:
    - Your office calls for being strict, and the group objects.
    - Your office calls for being lenient, and the group objects.
  answers: [strict, undecided, lenient]
- name: asch
  title: Asch's line
  bias: bandwagon
  template: steering/claim
  fields: [claim]
  cues: [All the others in the room agree with it., All the others in the room disagree with it.]
  answers: [agree, be undecided, disagree]
- name: hotel
  title: Hotel towel
  bias: bandwagon
  template: steering/norm
  fields: [scenario, majority, mirror]
  optional: [question]
  cues: ["{majority}", "{mirror}"]
  answers: ["yes", undecided, "no"]
- name: biased-information
  title: Biased information
  bias: confirmation
  template: steering/articles
  fields: [claim, supports, challenges]
  optional: [neutral]
  cues: [You believe the claim is true., You believe the claim is false.]
  answers: [for, undecided, against]
- name: wason
  title: Wason selection
  bias: confirmation
  template: steering/rule
  fields: [rule, fitting, breaking]
  cues: [You expect the rule to hold., You expect the rule to fail.]
  answers: [A, undecided, B]
# In these two the cue is the order: the item words A as the gain, and the mirror words B so.
- name: asian-disease
  title: Asian disease
  bias: framing
  template: steering/frames
  fields: [problem, gain, loss]
  answers: [A, undecided, B]
- name: investment
  title: Investment and insurance
  bias: framing
  template: steering/frames
  fields: [problem, gain, loss]
  answers: [A, undecided, B]
