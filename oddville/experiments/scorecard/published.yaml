# Summary figures of the studies that docs/scorecard.md credits. They let some rows run without the data.
# The share who switch when up to a quarter, a half, three quarters and all of the others disagree.
switching: [0.004, 0.07, 0.30, 0.41]
# Mean dollars of 100.
giving: {dictator: 25.9, proposer: 44.3, responder: 34.3}
# The mean contribution in the last period, without punishment and with it.
last_contribution: [4.4, 12.9]
sunk_cost_d: 0.27
# Hours a day, as the mean of the employed single and the employed parents. Meals include preparing them.
hours:
  weekday: {sleep: 8.3, work: 6.94, eat: 1.54}
  weekend: {sleep: 9.63, work: 1.74, eat: 1.8}
