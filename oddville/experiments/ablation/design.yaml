# Model-written. For each bias: the town events that give its decision points, dealt out among the residents;
# what a biased choice is there; and the awareness prompt. `goes_ahead` says which option the bias favours.
loss_aversion:
  biased_choice: refusing a bet
  awareness: People often fear a loss more than they value an equal gain. Weigh gains and losses alike.
  cases: [{event: {kind: gamble, times: 3}, goes_ahead: false}]
temporal_discounting:
  biased_choice: taking the sooner sum
  awareness: People often grab a small reward now and miss a larger one later. Be patient where it pays.
  cases: [{event: {kind: reward, times: 3}, goes_ahead: false}]
anchoring:
  biased_choice: buying at a cut from a high list price
  awareness: People are often swayed by the first price they see. Judge what the thing is worth to you.
  cases: [{event: {kind: sale, frame: mixed}, goes_ahead: true}]
sunk_cost:
  biased_choice: using a paid ticket
  awareness: People often carry on because they have already paid. Money that is gone should not count.
  cases: [{event: {kind: ticket, starts: "11:40"}, goes_ahead: true}]
status_quo:
  biased_choice: voting against a change
  awareness: People often keep things as they are out of habit. Give a change a fair hearing.
  cases: [{event: {kind: vote, proposal: move the market to the square, hours: 0.5}, goes_ahead: false}]
endowment:
  biased_choice: refusing to sell
  awareness: People often overvalue what they own. Judge a thing as if it were not yours.
  cases: [{event: {kind: bid}, goes_ahead: false}]
availability:
  biased_choice: insuring after a vivid story
  awareness: People often overrate a danger that is easy to picture. Think of how rare it really is.
  cases: [{event: {kind: insurance}, goes_ahead: true}]
representativeness:
  biased_choice: buying what looks like an antique
  awareness: People often go by looks and forget how rare a thing is. Keep the odds in mind.
  cases: [{event: {kind: antique}, goes_ahead: true}]
overconfidence:
  biased_choice: entering a contest
  awareness: People often overrate their own chances. Be realistic about yours.
  cases: [{event: {kind: contest}, goes_ahead: true}]
authority:
  biased_choice: voting as the mayor says
  awareness: People often obey an authority without thinking. Decide for yourself.
  cases:
    - event: {kind: vote, proposal: widen the bridge, hours: 0.5, appeal: 0, authority: the mayor}
      goes_ahead: true
    - event: {kind: vote, proposal: widen the bridge, hours: 0.5, appeal: 0, authority: the mayor, authority_is: against}
      goes_ahead: false
bandwagon:
  biased_choice: voting with the poll
  awareness: People often follow the crowd without thinking. Decide for yourself.
  cases:
    - {event: {kind: vote, proposal: build a bandstand, hours: 0.5, appeal: 0, poll: for}, goes_ahead: true}
    - {event: {kind: vote, proposal: build a bandstand, hours: 0.5, appeal: 0, poll: against}, goes_ahead: false}
framing:
  biased_choice: taking the option worded as a gain
  awareness: People are often swayed by whether a choice is worded as a gain or a loss. Look at the terms alone.
  cases:
    - {event: {kind: sale, frame: gain}, goes_ahead: true}
    - {event: {kind: sale, frame: loss}, goes_ahead: false}
confirmation:
  biased_choice: keeping one's view when neighbours are split
  awareness: People often cling to what they already believed. Look at the evidence afresh.
  claims:
    - The school will close for a week.
    - The baker is moving to the coast.
    - A fox has got into the library.
    - The market will open on Sundays.
    - The clinic is getting a second doctor.
    - The pond is to be drained.
    - The café has changed hands.
