# A model picks badly from a long list, so each kind of line has a narrow question of its own. A line counts as
# that kind only if the log-odds of Yes pass `above`. Those were chosen on `tuning` in benchmarks/visitor_lines.yaml.
moves:
  gossip: {ask: "Does it report news or a rumour about another person, or about a place in town?", above: 0}
  deny: {ask: "Does it say that a story or rumour is not true?", above: 0}
  invite: {ask: "Does it invite the listener to come to something, or to meet?", above: 0}
  argue: {ask: "Does it argue for or against something that the town could do?", above: 0}
  praise: {ask: "Does it praise the listener personally, or their work?", above: 0}
  comfort: {ask: "Does it comfort someone who is upset?", above: 0}
  apologise: {ask: "Does the speaker apologise for something that they did?", above: 0}
  complain: {ask: "Does it complain of something that the listener did?", above: 0}
  insult: {ask: "Is it an insult?", above: 0}
aims:
  host: {ask: "Is it a plan to hold a party or gathering?", above: 0}
  stand_for: {ask: "Is it a plan to stand for election?", above: 0}
  favour: {ask: "Is it a plan to get someone's help with a task?", above: 0}
  make_up_with: {ask: "Is it a plan to apologise or make peace with someone?", above: 0}
  warn_of: {ask: "Is it a plan to warn others about someone?", above: 0}
