# A model picks badly from a long list, so each kind of line has a narrow question of its own. A line is of
# the first kind whose first option (Yes, by default) leads the others by more than `above`, in log-odds.
# The moves' thresholds were chosen on `tuning` in benchmarks/visitor_lines.yaml.
moves:
  insult: {ask: "Is it an insult?", above: 4}
  apologise: {ask: "Does the speaker apologise for something that they did?", above: 3}
  deny: {ask: "Does it say that a story or rumour is not true?", above: 2.5}
  invite: {ask: "Does it invite the listener to come to something, or to meet?", above: 0}
  praise: {ask: "Does it praise the listener personally, or their work?", above: -2}
  # Asked of each of the town's attitudes.
  argue: {ask: 'Is it about this question: "{}"?', above: -3}
  complain: {ask: "Does it complain of something that the listener did?", above: -6}
  gossip:
    ask: What is it?
    options:
      - News or gossip about a third person or a local place
      - Something about the speaker or their family
      - Something about the listener
      - A question, joke or pleasantry
    above: -1.5
  comfort:
    ask: What is it?
    options: [Sympathy for the listener's troubles, A compliment or pleasantry, Something else]
    above: -4
aims:
  stand_for: {ask: "Is it a plan to stand for election?", above: 0}
  make_up_with: {ask: "Is it a plan to apologise or make peace with someone?", above: 0}
  warn_of: {ask: "Is it a plan to warn others about someone?", above: 0}
  host: {ask: "Is it a plan to hold a party or gathering?", above: 0}
  favour: {ask: "Is it a plan to get someone's help with a task?", above: 0}
