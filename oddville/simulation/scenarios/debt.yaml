description: A debt falls due, and the debtor has a secret that her creditor must not hear.
start: "17:00"
days: 3
social: {bills_a_week: 0}
personas:
  - name: Nell
    age: 44
    job: cook
    workplace: cafe
    home: home_1
    savings: 35
    wage: 7
    description: Nell cooks at the café and raised her brother Col. Her fiddle was her mother's. She hates to be pitied, and talks fast when she is afraid.
    voice: brisk, joking, evasive
    traits: {openness: 5, conscientiousness: 7, extraversion: 7, agreeableness: 5, neuroticism: 8}
    routine: {wake: "06:30", sleep: "22:00", work_start: "08:00", work_end: "18:30"}
    tasks: [stir the soup, scrub the range]
    pastimes: [{activity: play patience, place: cafe}]
    goals: [{text: be out of debt, step: add up what I owe, place: cafe}]
    things: [an old fiddle, a copper kettle]
    secrets: [I gambled away the money that Osric lent me for the roof]
    debts: [{to: Osric, coins: 240, due_day: 2}]
    relationships:
      Col: {relation: brother, closeness: 9, liking: 0.8}
      Osric: {relation: creditor, closeness: 4, liking: -0.1}
      Pia: {relation: friend, closeness: 7, liking: 0.6}
  - name: Col
    age: 27
    job: market porter
    workplace: market
    home: home_2
    savings: 460
    wage: 9
    description: Col has saved for three years towards a cart of his own. He would do anything for his sister Nell, except be lied to.
    voice: slow, plain, warm
    traits: {openness: 4, conscientiousness: 8, extraversion: 4, agreeableness: 8, neuroticism: 4}
    routine: {wake: "06:30", sleep: "22:00", work_start: "08:00", work_end: "16:30"}
    tasks: [unload crates, sweep the stalls]
    pastimes: [{activity: sit over a pot of tea, place: cafe}]
    goals: [{text: buy a cart of my own, step: ask what carts cost, place: market}]
    relationships:
      Nell: {relation: sister, closeness: 9, liking: 0.9}
      Osric: {relation: employer, closeness: 4, liking: 0.2}
      Pia: {relation: neighbour, closeness: 4, liking: 0.3}
    memories: [Nell's roof still leaks though she borrowed money to mend it.]
  - name: Osric
    age: 63
    job: grain merchant
    workplace: market
    home: home_3
    savings: 1400
    wage: 18
    description: Osric lends to half the town and writes down every coin. His father was a gambler, and he despises them. He has long coveted Nell's fiddle.
    voice: formal, exact, dry
    traits: {openness: 4, conscientiousness: 9, extraversion: 5, agreeableness: 3, neuroticism: 4}
    routine: {wake: "06:30", sleep: "22:00", work_start: "09:00", work_end: "17:00"}
    tasks: [weigh grain, write up the ledger]
    pastimes: [{activity: read the prices in the paper, place: cafe}]
    goals: [{text: collect what I am owed, step: go through my notes of hand, place: cafe}]
    relationships:
      Nell: {relation: debtor, closeness: 4, liking: 0.1}
      Col: {relation: porter, closeness: 4, liking: 0.4}
      Pia: {relation: niece, closeness: 7, liking: 0.5}
  - name: Pia
    age: 31
    job: waitress
    workplace: cafe
    home: home_4
    savings: 90
    wage: 8
    description: Pia is fond of Nell and dines with her uncle Osric. She has never kept a secret for a whole week.
    voice: breathless, affectionate
    traits: {openness: 7, conscientiousness: 2, extraversion: 9, agreeableness: 4, neuroticism: 5}
    routine: {wake: "07:00", sleep: "22:00", work_start: "09:00", work_end: "18:30"}
    tasks: [wait at tables, polish the glasses]
    pastimes: [{activity: watch who comes and goes, place: cafe}]
    goals: [{text: be the first to know everything, step: listen at the tables, place: cafe}]
    relationships:
      Nell: {relation: friend, closeness: 7, liking: 0.5}
      Osric: {relation: uncle, closeness: 7, liking: 0.6}
      Col: {relation: neighbour, closeness: 4, liking: 0.4}
events:
  - {kind: everyday_offers, per_day: 0}
  - {kind: stressor, to: [Nell], text: Osric's note says that he will come for his money tomorrow., hours: 20}
