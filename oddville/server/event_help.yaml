# The words on the viewer's event forms. A kind or a field that is missing here, such as a plug-in's, gets its
# own name, and its docstring or description.
#
# A field is [label, help, options]. Options: input (resident, place, sentence, lines, records), example,
# default, when (another field, and the values for which this one applies), and more: true to fold it away under
# "More settings". `null` hides a field.

shared:
  to: [For whom, ""]
  place: [Where, "", {input: place}]
  hours: [Lasts, In hours.]
  starts: [Starts at, "Left empty, in two hours."]
  item: [Item, "Such as “a kettle”."]
  price: [Price, In coins.]
  percent_off: [Per cent off, Off the usual price.]
  times: [Offers to each resident, "Each is a choice of its own.", {more: true}]
  valence: [Bad or good, "From −1 (dreadful) to 1 (wonderful)."]
  intensity: [Strength, "From 0 (slight) to 1 (overwhelming)."]
  percent_of_usual: [Per cent of the usual, "100 is as usual, and 50 is half."]

# Where a notice is pinned up.
notice: &notice
  place: [Only for visitors to, "Left empty, word reaches them wherever they are.", {input: place, more: true}]

kinds:
  rumour:
    title: Rumour
    meaning: A claim that residents judge for themselves and pass on.
    starts_with_one: true
    fields: &claim
      <<: *notice
      to: [Who hears it first, ""]
      claim: [Claim, "", {input: sentence, example: The bakery closes next week}]
      truth: ["Is it true?", For your records. No resident is told.]
      affirms: null
      authority: [On the word of, "Whose word it carries, if anyone’s.", {example: the mayor}]
      about: [It is about, Believers think better or worse of them., {input: resident}]
      valence: [How it reflects on them, "From −1 (damning) to 1 (glowing). Left empty, the model reads it."]
  correction:
    title: Denial
    meaning: The denial of a claim, which spreads in the same way. Give the claim itself, not its opposite.
    starts_with_one: true
    fields: *claim
  weather:
    title: Weather
    meaning: Rain sends people indoors, until the weather changes again.
    whole_town: true
    fields:
      value: [Weather, ""]
  announcement:
    title: Announcement
    meaning: News that lifts or lowers the mood.
    fields:
      <<: *notice
      text: [The news, "", {input: sentence, example: The fair is coming to town.}]
  party:
    title: Party
    meaning: It starts at once. Residents weigh it against their plans, and may come.
    fields:
      name: [Occasion, "Such as “street party”."]
      appeal: [How tempting, "From 0 to 10. Keeping to the day’s plan is about 4."]
  life_event:
    title: Life event
    meaning: A blow or glad news that can change their weeks.
    starts_with_one: true
    fields:
      text: [What has happened, In their own words., {input: sentence, example: My sister has died.}]
      weight: [Its weight, "From −1, the gravest blow, to 1. Left empty, the model says what it means to them."]
  stressor:
    title: Pressure
    meaning: Stress that builds for some hours, and crowds out slow thought.
    fields:
      text: [What weighs on them, In their own words., {input: sentence}]
  care:
    title: Care
    meaning: Support arrives at once. Rest, the clinic and therapy are only urged.
    fields:
      value: [Kind of care, ""]
      sessions: [Sessions, "Eight, if left empty.", {when: [value, therapy]}]
      days_apart: [Days between sessions, "Seven, if left empty.", {when: [value, therapy]}]
  memory:
    title: Planted memory
    meaning: A memory that can be recalled like any other.
    fields:
      text: [The memory, In the first person., {input: sentence, example: I once fell into the pond.}]
      impact: [How vivid, "From 0 (soon forgotten) to 1 (unforgettable)."]
  bias:
    title: Change of biases
    meaning: Turns dials and formulas from that moment on.
    fields:
      biases: [Biases, ""]
  seed:
    title: New luck
    meaning: Chance takes another path from here, with nothing else changed.
    whole_town: true
    fields:
      value: [Seed, Any whole number. The same one gives the same luck.]
  gamble:
    title: Gamble
    meaning: A bet to take or leave.
    fields:
      <<: *notice
      gain: [Coins to win, "Left empty, it is drawn for each resident."]
      loss: [Coins to lose, "Left empty, it is drawn for each resident."]
      chance: [Chance of winning, Between 0 and 1.]
  reward:
    title: Sooner or later
    meaning: A smaller sum sooner, or a larger one later. Whatever you leave empty is drawn for each resident.
    fields:
      <<: *notice
      sooner: [The sooner sum, In coins.]
      later: [The later sum, In coins.]
      sooner_days: [Days until the sooner sum, 0 is today.]
      delay_days: [Further days to wait, For the later sum.]
  insurance:
    title: Insurance
    meaning: Cover against a mishap, to buy or go without.
    fields:
      <<: *notice
      against: [Cover against, "Such as “a burst pipe”."]
      damage: [Cost of the mishap, In coins.]
      chance: [Chance of the mishap, Between 0 and 1.]
      premium: [Price of the cover, In coins.]
      stories: [Scare stories, "How many vivid cases the seller tells of, which make it seem likelier."]
  contest:
    title: Contest
    meaning: Entry costs a fee, and each entrant guesses their own chance.
    fields:
      <<: *notice
      name: [Contest, "Such as “the town quiz”."]
      fee: [Entry fee, In coins.]
      prize: [Prize, In coins.]
      chance: [Chance of winning, "Between 0 and 1, for someone of middling skill."]
  sale:
    title: Sale
    meaning: A bargain, worded as a gain or as a loss. The terms are the same either way.
    fields:
      <<: *notice
      frame: [Worded as, "Mixed gives some residents one wording, and some the other."]
      worth: [What it is worth, "The most that a keen buyer would pay. Left empty, the price suggests it.", {more: true}]
  discount:
    title: Discount
    meaning: Cuts a place’s prices for some hours, which draws visitors.
    fields:
      worth: [What it is worth, "The most that a keen buyer would pay. Left empty, the price suggests it.", {more: true}]
  bid:
    title: Bid
    meaning: A price for an item, put to its owner or to someone who could have one.
    fields:
      <<: *notice
      worth: [What it is worth, In coins.]
      price: [Price offered, "Left empty, it is drawn for each resident."]
      owned: [They own it already, "If not, they choose between the item and the money."]
  antique:
    title: Antique
    meaning: A find that looks genuine, as few are.
    fields:
      <<: *notice
      worth: [Worth if genuine, In coins.]
      base_rate: [Share that are genuine, Between 0 and 1.]
      resemblance: [How telling its looks are, A genuine one is this many times as likely to look so.]
  ticket:
    title: Ticket
    meaning: Residents hold a ticket, and later choose whether to use it.
    fields:
      name: [Ticket for, "Such as “the concert”."]
      paid: [They paid for it, "If not, it was free, so nothing is sunk."]
      appeal: [How tempting, "0 is a toss-up. At −3 few want to go, and at 3 most do."]
  appointment:
    title: Appointment
    meaning: A set time to be somewhere, which can be forgotten.
    fields:
      name: [Appointment for, "Such as “a check-up”."]
  invitation:
    title: Invitation
    meaning: Guests accept or decline, and then keep their word or not.
    fields:
      to: [Guests, ""]
      host: [Host, "", {input: resident}]
      name: [Invited for, "Such as “tea”."]
  advice:
    title: Advice
    meaning: Someone in authority recommends something, for good or ill.
    fields:
      <<: *notice
      text: [They are advised to…, "", {input: sentence, example: take a cold bath daily}]
      otherwise: [Or else they…, What ignoring it means., {more: true}]
      authority: [Who advises it, "“nobody” makes it an idea that is going round."]
      crowd: [Most people are said to be, "Left empty, nothing is said of others."]
      appeal: [How tempting, "0 is a toss-up. At −3 few would follow it, and at 3 most would.", {more: true}]
      health: [Effect on health, "From −1 to 1, for those who follow it. Nobody knows this beforehand."]
      money: [Effect on savings, "In coins, for those who follow it. A loss is negative."]
  vote:
    title: Vote
    meaning: Each resident votes, and forecasts the result.
    fields:
      to: [Voters, ""]
      proposal: [The town votes on whether to…, "", {input: sentence, example: build a bandstand in the park}]
      hours: [Voting stays open, In hours.]
      appeal: [How popular, "0 is a toss-up. At −3 few are for it, and at 3 most are."]
      poll: [A poll says most are, "Voters hear this first. Left empty, there is no poll."]
      open_count: [Call out the leader, Every hour while the vote is open.]
      authority: [An official who takes a side, "", {example: the mayor, more: true}]
      hurts: [It hurts those it names, "Left empty, the model reads the proposal.", {more: true}]
      attitudes: [How views bear on it, "Such as bridge: 1, or −1 if those who agree are against it. Left empty, the model reads it.", {input: sentence, more: true}]
      authority_is: [That official is, "", {more: true}]
  warning:
    title: Warning
    meaning: Warns residents of a claim before they hear it, so that they are slower to believe it.
    fields:
      <<: *notice
      to: [Who is warned, ""]
      claim: [The claim to beware of, "", {input: sentence, example: The bakery closes next week}]
  intention:
    title: Intention
    meaning: Only they know of it. Everyone else must hear of it from them.
    starts_with_one: true
    one_of:
      - aim
      - They mean to
      - host: Host a gathering
        stand_for: Stand for election
        favour: Ask for a favour
        make_up_with: Make up with someone
        warn_of: Warn people about someone
        text: Do something else
    fields:
      to: [Who has it, ""]
      host: [Occasion, "", {example: a harvest supper, when: [aim, host], required: true}]
      stand_for: [Office, "", {example: mayor, when: [aim, stand_for], required: true}]
      favour: [They need help to…, "", {input: sentence, example: paint the fence, when: [aim, favour], required: true}]
      ask: [Whom they ask first, "Left empty, any friend.", {input: resident, when: [aim, favour]}]
      make_up_with: [With whom, "", {input: resident, when: [aim, make_up_with], required: true}]
      warn_of: [About whom, "", {input: resident, when: [aim, warn_of], required: true}]
      text: [They want to…, "", {input: sentence, example: learn the fiddle, when: [aim, text], required: true}]
      place: [Where, "Left empty, at their home.", {input: place, when: [aim, host, favour]}]
      on_day: [Held on day, "As the clock counts days.", {when: &timed [aim, host, favour, stand_for]}]
      starts: [Starts at, "With no day or time, tomorrow at 18:00.", {when: *timed}]
      hours: [Lasts, In hours., {when: [aim, host, favour], more: true}]
  say:
    title: A visitor’s line
    meaning: Something that a visitor says. What it does depends on what it counts as.
    starts_with_one: true
    fields:
      to: [Said to, ""]
      text: [The words, "", {input: sentence}]
      move:
        - It counts as
        - ""
        - input: which
          words:
            remark: Small talk
            ask: A question
            gossip: A claim
            deny: A denial
            invite: An invitation
            argue: An argument
            praise: Praise
            comfort: Comfort
            apologise: An apology
            complain: A complaint
            insult: An insult
            give: A gift
      act: null
      coins: [Coins given, "", {when: [move, give]}]
      thing: [Thing given, "", {example: a silver spoon, when: [move, give]}]
      claim: [The claim, "For a denial, the claim that is denied.", {input: sentence, when: [move, gossip, deny], required: true}]
      about: [It is about, "", {input: resident, when: [move, gossip, deny]}]
      attitude: [On the matter of, "", {input: attitude, when: [move, argue], required: true}]
      valence: [Bad or good, "From −1 (damning, or against) to 1 (glowing, or for).", {when: [move, gossip, deny, argue]}]
      name: [Occasion, "", {example: a picnic, when: &invited [move, invite], required: true}]
      place: [Where, "Left empty, where they are now.", {input: place, when: *invited}]
      on_day: [Held on day, "As the clock counts days.", {when: *invited}]
      starts: [Starts at, "", {when: *invited}]
      hours: [Lasts, "In hours. Left empty, two.", {when: *invited, more: true}]
  game:
    title: Game
    meaning: Residents play at once, for real coins. Whatever you leave empty takes the game’s usual value.
    fields:
      to: [Who plays, ""]
      game:
        - Game
        - ""
        - input: which
          default: public_goods
          words:
            dictator: "Dictator: one divides a sum"
            ultimatum: "Ultimatum: one offers, one may refuse"
            trust: "Trust: one sends, one may repay"
            public_goods: "Public goods: all pay into a pot"
            estimate: "Estimate: guess, then hear others"
            urn: "Urn: guess in turn, with a private clue"
            asch: "Asch: answer after a wrong majority"
      players: [Players in a group, Counting any stooges., {when: [game, public_goods, estimate, urn, asch]}]
      rounds: [Rounds, How many times they play.]
      endowment: [Tokens to start with, In each round., {when: [game, dictator, ultimatum, trust, public_goods]}]
      multiplier: [Multiplier, What is sent or pooled grows by this., {when: [game, trust, public_goods]}]
      punishment: [Punishment, Players may pay to fine each other., {when: [game, public_goods]}]
      prize: [Prize, "In tokens, for a right answer.", {when: [game, estimate, urn, asch]}]
      question: [What they estimate, "", {input: sentence, example: "How many beans are in the jar?", when: &guess [game, estimate]}]
      truth: [The right answer, No player is told., {when: *guess}]
      network: [Whose guesses they hear, "Ties are their friends, and a star is one voice for all.", {when: *guess}]
      noise: [Spread of first guesses, "At 0.7, many are off by a factor of two.", {when: *guess, more: true}]
      reliability: [How often a clue is right, Between 0.5 and 1., {when: [game, urn]}]
      confederates: [Stooges, "Scripted players, who move first.", {more: true}]
      script: [What the stooges play, "One move a line, for each round: a number, or “wrong” or “right”.", {input: lines, more: true}]
      coins_per_token: [Coins for a token, What winnings add to savings., {more: true}]
      name: [Name in the tables, Tells two games apart., {more: true}]
      settings: null
  discussion:
    title: Discussion
    meaning: Members meet, vote in private, talk it over and vote again.
    fields:
      to: [Members, ""]
      question: [Question, "", {input: sentence, example: "Did Sam rob the shop?"}]
      options: [Answers to choose from, "One a line. Left empty, yes and no.", {input: lines}]
      brief: [What they all know, "", {input: sentence}]
      facts: [What each alone knows, "One a line, as “name: fact”.", {input: facts}]
      rounds: [Rounds, "Each member speaks once in a round. With 0, they only vote."]
      order: [Order of speaking, "", {words: {listed: As listed, random: At random}}]
      favours: [The answer that what they all know speaks for, Only a town with no model needs it., {more: true}]
      minutes: [Minutes at most, With the walk there., {more: true}]
      name: [Name in the tables, Tells two discussions apart., {more: true}]
  feed:
    title: Online feed
    meaning: Residents read, like and write posts. Send it again to add posts, or to change how they are ranked.
    fields:
      to: [Who is on it, ""]
      posts:
        - Posts
        - ""
        - input: records
          one: Post
          fields:
            text: [Text, "", {input: sentence, example: The new bridge looks wonderful}]
            author: [Author, "A resident, or any other name."]
            valence: [Its mood, "From −1 (miserable) to 1 (joyful)."]
            claim: [A claim that it makes, Readers judge it as they would a rumour., {input: sentence, more: true}]
            affirms: [It stands by that claim, "If not, it denies it.", {when: [claim], more: true}]
            truth: ["Is it true?", For your records., {when: [claim], more: true}]
            about: [The claim is about, "", {input: resident, when: [claim], more: true}]
            likes: [Likes at first, "", {more: true}]
            authority: [On the word of, "", {example: the mayor, more: true}]
            attitude: [It argues about, "", {input: attitude, more: true}]
            position: [Its side, "From −1 (against) to 1 (for).", {when: [attitude], more: true}]
            at: null
            day: null
      ranking:
        - Shown first
        - "Left empty, the newest."
        - choices: [recent, popular, trending, friends, similar, opposed, emotional, random]
          words:
            recent: The newest
            popular: The most liked
            trending: The newly liked
            friends: Friends’ posts
            similar: Those they agree with
            opposed: Those they disagree with
            emotional: The most emotional
            random: Any, by chance
      hours: [Stays open, "In hours. Left empty, for good."]
      shown: [Posts read at a look, "Left empty, three.", {more: true}]
      every: [Minutes between looks, "Left empty, 120.", {more: true}]
      writing: [Residents write posts, "Left empty, they do.", {more: true}]
      show_likes: [Likes are visible, "Left empty, they are.", {more: true}]
      hide_positive: [Glad posts held back, A share from 0 to 1., {more: true}]
      hide_negative: [Sad posts held back, A share from 0 to 1., {more: true}]
      name: [Feed’s name, One word. Another name opens a second feed., {more: true}]
  survey:
    title: Survey
    meaning: Residents answer at once, and it changes nothing in them. The answers go into the run’s tables.
    fields:
      to: [Who is asked, ""]
      conditions: [Messages to test, "One a line, as “name: message”. Each resident reads one first. A name alone is a control.", {input: named, more: true}]
      by: null
      name: [Survey’s name, "One word, such as “before”."]
      items:
        - Questions
        - ""
        - input: records
          one: Question
          fields:
            question: [Question or statement, "", {input: sentence, example: I trust the mayor}]
            id: [Short name, It names the column of answers., {example: trust}]
            kind: [Answered with, "A scale has five steps, from disagree to agree.", {default: scale}]
            options: [Options, One a line., {input: lines, when: [kind, choice]}]
            number: ["", "", {hidden: true, when: [kind, number]}]
            scale: &of_a_scale ["", "", {hidden: true, when: [kind, scale]}]
            labels: *of_a_scale
            reverse: *of_a_scale
            claim: *of_a_scale
            attitude: *of_a_scale
            about: *of_a_scale
  money:
    title: Windfall or bill
    meaning: Money arrives, or is taken. Nobody pays more than they have.
    fields:
      amount: [Coins each, A bill is negative.]
      text: [What they are told, "Left empty, just the sum.", {input: sentence, example: The tax is due.}]
  wages:
    title: Wages
    meaning: Changes what work pays, from now on.
  prices:
    title: Prices
    meaning: Changes what meals cost, from now on.
    whole_town: true
  everyday_offers:
    title: Everyday offers
    meaning: Bets, bargains and the like come residents’ way unasked.
    whole_town: true
    fields:
      per_day: [Offers a day, For each resident. 0 ends them.]
