credit: >-
  Irrational Agents, section 6.3 and table 6.1, counted from its 28 rows. It gives no rule for its levels, and no
  figures for its traits or its emotion regulation.
# How many agents were at each level in the first three days, the middle four and the last three.
maturity:
  early: {low: 12, medium: 14, high: 2}
  middle: {low: 4, medium: 20, high: 4}
  late: {low: 0, medium: 17, high: 11}
