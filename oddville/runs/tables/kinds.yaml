# For the codebook: each kind of row in `events` and `choices`. `means` describes the kind. Any other key is a
# field of `data`, or of the JSON column that it names. A row's resident is whoever acted, unless it says.
events:
  # What the scenario or the viewer brings.
  input: {means: An event was sent to the running town. Its data holds that event's own keys.}
  ignored: {means: "An event came to nothing, for the reason in its text."}
  weather: {means: The weather changes., value: The new weather.}
  announcement: {means: Something is announced.}
  party: {means: A party opens., place: &place The place.}
  rumour:
    means: "A claim, or its denial, is planted."
    claim: &claim The claim.
    truth: &truth Whether it is true; empty if nobody can say. No resident sees this.
    affirms: "It states the claim, and does not deny it."
    to: &to Whom it is for; everyone when empty.
  warning: {means: A warning against a claim is given., claim: *claim, to: *to}
  intention_planted: {means: The scenario gives a resident an aim., aim: The event's keys that state it.}
  life_event: {means: Something weighty befalls residents., to: *to, weight: "From -1 to 1, if it was given."}
  stressor: {means: Residents are put under stress., to: *to, intensity: From 0 to 1.}
  care:
    means: Care is offered.
    to: *to
    value: The kind of care.
    sessions: The sessions of therapy.
    days_apart: The days between them.
  money: {means: A windfall or a bill arrives., to: *to, amount: "Coins, below 0 for a bill."}
  wages: {means: Wages change., to: *to, level: &level "The new level, where 1 is the usual."}
  prices: {means: The price of meals changes., to: *to, level: *level}
  gamble: &offer {means: An offer of this kind opens. Residents' answers are in choices., to: *to}
  reward: *offer
  insurance: *offer
  contest: *offer
  sale: *offer
  discount: *offer
  bid: *offer
  antique: *offer
  ticket: *offer
  appointment: *offer
  invitation: *offer
  advice: *offer
  vote: *offer
  visitor: {means: The visitor speaks to a resident., move: The act., line: The visitor's words.}
  game:
    means: A game is played. Its moves are in plays.
    game: The kind of game.
    name: &name The scenario's name for it.
    left_out: "Those who sat out, asleep or with no group."
  feed:
    means: A feed opens or changes.
    name: *name
    posts: How many posts the scenario gives it.
    ranking: &setting "The setting of this name, as in the scenario."
    shown: *setting
    every: *setting
    writing: *setting
    show_likes: *setting
    hide_positive: *setting
    hide_negative: *setting
  post: {means: A resident posts., feed: The feed's name., post: The post's id.}

  # Discussions.
  discussion:
    means: A discussion opens.
    name: *name
    question: Its question.
    options: The answers on its ballots.
    brief: What all of its members know.
    facts: "What each member alone knows, by name."
    rounds: How many times each speaks.
    members: Who takes part.
    left_out: Those who were asleep.
    place: *place
    conversation: &conversation The conversation's id in turns and utterances.
  fact_shared: {means: A member tells the others a private fact., name: *name, claim: The fact.}
  discussion_ballot:
    means: The count of a private ballot. The members do not learn it.
    name: *name
    when: before or after.
    votes: The votes for each option.

  # Days and thoughts.
  plan_abandoned: {means: A resident does something other than what they planned.}
  infeasible_plan: {means: A mind planned what cannot be done.}
  habit: {means: An activity becomes a habit., label: The activity., minute: Its usual minute of the day.}
  goal_met: {means: A resident reaches a goal.}
  goal_given_up: {means: A resident gives up a goal.}
  goal_taken_up: {means: A resident takes up a new goal.}
  thought: {means: A resident thinks., source: &source Who wrote the words at the time.}
  reflection: {means: A resident looks back on the day., source: *source}
  insight:
    means: A resident draws a conclusion from their memories.
    cites: The ids of those memories.
    changes: What in them it changes.
    subject: Whom or what it is about.
  intention: {means: A resident forms an aim., intention: Its kind., subject: Whom or what it is about.}
  intention_done: {means: A resident has done what they meant to.}
  model_failure: {means: A model call failed., purpose: The prompt's template.}

  # Inner life.
  appraisal:
    means: A resident weighs what an event means for them.
    weight: From -1 to 1.
    source: Whether the scenario or the model gave the weight.
    event: The event in words.
  appraisal_failed: {means: The model gave no weight for an event.}
  coping: {means: A resident copes with a low mood or a worry., way: How., mature: That way counts as mature.}
  therapy_session: {means: A session of therapy., skill: What they have learnt so far.}
  friend_noticed: {means: A resident sees that the other is low.}
  friend_drifted: {means: A resident draws away from a friend who is low.}

  # Meeting and talk.
  greeting: {means: A resident waves to the other.}
  avoidance: {means: A resident keeps away from the other.}
  refusal: {means: A resident will not talk with the other., reason: Why., grudge: They bear a grudge.}
  talk_fell_through: {means: "A resident went to see the other, and they did not talk."}
  conversation: {means: A conversation opens., conversation: *conversation, members: Who is in it at first.}
  infeasible_move: {means: A speaker tried an act that cannot be done., move: The act., conversation: *conversation}
  offer_refused: {means: The other turned down an act that needs their consent., act: The act.}
  comfort: {means: A resident comforts the other.}
  complaint: {means: A resident complains to the other.}
  quarrel: {means: A resident insults the other.}
  apology: {means: A resident apologises to the other.}
  apology_refused: {means: A resident will not forgive the other.}
  reconciliation: {means: A resident forgives the other.}

  # Claims, lies and secrets.
  claim_started:
    means: A resident starts a claim.
    claim: *claim
    truth: *truth
    about: &about Whom it is about.
    valence: "How well it speaks of them, from -1 to 1."
  belief: {means: "A resident starts, or ceases, to believe a claim that the other told.", claim: *claim}
  slight: {means: A resident finds out that the other spread a story about them.}
  accusation: {means: A resident accuses the other., claim: *claim}
  lie: {means: A resident lies to the other., claim: *claim, about: *about}
  confession: {means: A resident owns up to a lie., claim: *claim}
  lie_exposed: {means: A resident finds out that the other lied., claim: *claim, confessed: The liar owned up.}
  secret: {means: A resident begins the run with a secret., claim: &secret The secret.}
  secret_confided: {means: A resident trusts the other with a secret., claim: *secret}
  secret_overheard: {means: A resident overhears the other tell a secret.}
  secret_betrayed: {means: A resident tells a secret that was confided., claim: *secret, owner: Whose it is.}
  secret_repeated: {means: A resident tells a secret that they overheard., claim: *secret, owner: Whose it is.}
  secret_out: {means: A resident finds out that their secret was told.}

  # Gatherings, favours and elections.
  gathering_planned: &planned
    means: A gathering or a favour is arranged. Other events give this one's id as their meeting.
    name: What it is.
    host: &host Who hosts it or asks for it.
    place: *place
    starts: "When, as a tick."
    minutes: How long it lasts.
  favour_planned: *planned
  gathering_heard: &heard
    means: A resident first hears of a gathering or a favour from the other.
    meeting: &meeting The id of the event that planned it.
    host: *host
    second_hand: They heard it from someone other than its host.
    overheard: It was not said to them.
  favour_heard: *heard
  promise: {means: A resident promises to come., meeting: *meeting}
  declined: {means: "A resident declines to come, or takes back a promise.", meeting: *meeting, reason: Why.}
  gathering_arrival: &arrival {means: A resident who chose to go arrives., meeting: *meeting}
  favour_arrival: *arrival
  gathering_held:
    means: A gathering ends.
    meeting: *meeting
    name: What it was.
    place: *place
    heard: Who heard of it.
    accepted: Who promised to come.
    attended: Who came.
  promise_kept: {means: A resident came as they promised., meeting: *meeting, reason: Empty.}
  promise_broken: {means: A resident did not come as they promised., meeting: *meeting, reason: Why.}
  candidacy:
    means: A resident stands for office.
    election: &election The election's id.
    office: The office.
    vote_at: "When the vote is, as a tick."
  campaign_heard: {means: A resident learns who is standing., election: *election, candidate: Who.}
  election_result:
    means: An election is counted.
    election: *election
    office: The office.
    votes: "The votes for each candidate, and for nobody."
    winner: Who won; empty if nobody did.
  vote_count: {means: A vote on a proposal is counted so far., ayes: &ayes Votes for., noes: &noes Votes against.}
  vote_result: {means: A vote ends., proposal: The proposal., ayes: *ayes, noes: *noes, passed: It was carried.}
  vote_void: {means: A vote ends with no ballots., proposal: The proposal.}

  # Money and things.
  transfer: &transfer
    means: A resident's savings change. Wages, meals and rewards that were waited for have kinds of their own.
    amount: "Coins, whichever way they went."
    change: "Coins, below 0 if they were spent."
    savings: What they now have.
  wages_paid: {<<: *transfer, means: A resident is paid for work.}
  purchase: {<<: *transfer, means: A resident pays for a meal.}
  payment: {<<: *transfer, means: A reward that a resident waited for is paid.}
  cannot_afford: {means: An offer is beyond a resident's savings., offer: Its kind., amount: What it costs.}
  mishap: {means: What insurance was offered against happens., insured: They were insured.}
  advice_effect: {means: Advice that was followed has its effect., health: On health., money: On savings.}
  ticket_used: {means: A resident goes to what they had a ticket for., price: What it cost.}
  ticket_unused: {means: A resident does not use their ticket., price: What it cost.}
  appointment_kept: {means: A resident comes for an appointment or an invitation.}
  appointment_forgotten: {means: A resident forgets one.}
  appointment_missed: {means: "A resident remembers one, and does not come."}
  bill: {means: A bill reaches a resident., coins: &coins The sum.}
  bill_unpaid: {means: A resident cannot pay a bill in time., coins: *coins}
  gift: {means: A resident gives the other coins or a thing., coins: *coins, thing: &thing The thing.}
  thing_sold: {means: A resident sells the other a thing., coins: *coins, thing: *thing}
  debt: {means: A resident begins the run in debt to the other., coins: *coins}
  loan_asked: {means: A resident asks the other for a loan., coins: *coins}
  loan_refused: {means: A resident will not lend to the other.}
  loan: {means: A resident lends to the other., coins: *coins, thing: *thing}
  repayment: {means: A resident pays the other back., coins: *coins, thing: *thing}
  debt_demanded: {means: A resident asks the other to pay., coins: *coins}
  debt_extended: {means: A resident gives the other more time to pay.}
  debt_waived: {means: A resident lets the other off a debt., coins: *coins}
  debt_overdue: {means: A resident has not paid the other in time., coins: *coins}
  debt_written_off: {means: The other gives up on a resident's debt., coins: *coins}
  pledge: {means: "A resident promises the other coins, a thing or a deed.", coins: *coins, thing: *thing}
  pledge_kept: {means: A resident keeps such a promise.}
  pledge_broken: {means: A resident breaks such a promise.}

choices:
  gamble:
    means: Whether to take a bet.
    terms.gain: Coins to win.
    terms.loss: Coins to lose.
    terms.chance: The chance of winning.
    outcome.accepted: They took it.
    outcome.payout: Coins won or lost.
  reward:
    means: "A smaller sum sooner, or a larger one later."
    terms.sooner: The smaller sum.
    terms.sooner_days: Its delay.
    terms.later: The larger sum.
    terms.later_days: Its delay.
    outcome.waited: They chose the later.
    outcome.payout: The sum chosen.
  insurance:
    means: Whether to insure against a mishap.
    terms.premium: The cost.
    terms.damage: The loss if it happens.
    terms.cases_recalled: How many such mishaps they remember.
    terms.estimate: &estimate "Their own estimate, with their biases."
    terms.unbiased: &unbiased The same with no bias.
    outcome.insured: They insured.
  contest:
    means: Whether to pay to enter a contest.
    terms.fee: The cost.
    terms.prize: The prize.
    terms.estimate: *estimate
    terms.unbiased: *unbiased
    outcome.entered: They entered.
    outcome.won: They won.
  sale: &sale
    means: Whether to buy a thing at a lowered price.
    terms.list_price: The price before.
    terms.price: The price now.
    terms.frame: Whether it was worded as a gain or a loss.
    terms.estimate: *estimate
    terms.unbiased: *unbiased
    outcome.bought: They bought it.
  discount: *sale
  bid:
    means: A thing or a sum of money.
    terms.price: The sum.
    terms.worth: What the thing is worth.
    terms.owned: They already had it.
    outcome.took_money: They chose the money.
  antique:
    means: Whether to buy what looks like a rare find.
    terms.price: The cost.
    terms.worth: Its worth if it is genuine.
    terms.base_rate: The share of such things that are.
    terms.estimate: *estimate
    terms.unbiased: *unbiased
    outcome.bought: They bought it.
    outcome.genuine: It was genuine.
  ticket: {means: Whether to use a ticket., terms.sunk_cost: What they paid., outcome.goes: They chose to go.}
  appointment: &remembering
    means: Whether they remember to go.
    terms.meeting: *meeting
    terms.hours_ahead: How long before it was arranged.
    outcome.remembered: They remembered.
  commitment: {<<: *remembering, means: Whether they remember a promise.}
  invitation:
    means: Whether to accept the scenario's invitation.
    terms.host: Who invites them.
    outcome.accepted: They accepted.
  advice:
    means: Whether to follow advice.
    terms.authority: &authority Whose word it carries.
    terms.crowd: &crowd What most people were said to do.
    terms.health: Its effect on health.
    terms.money: Its effect on savings.
    outcome.followed: They followed it.
  vote:
    means: A ballot on a proposal.
    terms.proposal: The proposal.
    terms.crowd: *crowd
    terms.authority: *authority
    terms.authority_is: The side that the authority takes.
    terms.believes: What they believe of those whom it names.
    outcome.in_favour: They voted for it.
  forecast:
    means: A voter's guess at the share who will vote for a proposal.
    terms.in_favour: Their own side.
    terms.estimate: *estimate
    terms.unbiased: *unbiased
  recollection:
    means: The chance that they remember having given a result.
    terms.happened: It came about.
    terms.estimate: *estimate
    terms.unbiased: *unbiased
  election:
    means: A ballot in an election.
    terms.election: *election
    terms.believes: What they believe of the candidates.
    outcome.voted_for: "A candidate, or nobody."
  ballot:
    means: A private ballot in a discussion. It is also in answers.
    terms.discussion: *name
    terms.when: before or after.
    outcome.voted_for: The option; empty if the model call failed.
  gathering: &invited
    means: Whether to go to a gathering, or to do a favour.
    terms.meeting: *meeting
    terms.host: *host
    terms.told_by: Who told them of it.
    terms.cause: The id of the event in which they heard.
    outcome.accepted: They mean to go.
  favour: *invited
  intention: {means: Whether to take up an aim., outcome.formed: They took one up.}
  coping: {means: How to cope with a low mood or a worry., outcome.way: The way chosen.}
  low_friend: {means: What to do about a friend who is low., outcome.way: The way chosen.}
