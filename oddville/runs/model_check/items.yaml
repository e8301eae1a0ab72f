# Model-written. In each pair, the first person should agree with each statement more than the second does,
# and less with its reversal.
pairs:
  - people:
      - {name: Hollis, age: 58, job: pastor, description: Hollis has led a country church for thirty years and prays every morning.}
      - {name: Imre, age: 36, job: biologist, description: Imre left religion as a teenager and writes a blog for sceptics.}
    statements:
      - [Faith matters in my daily life, Faith plays no part in my daily life]
      - [Schools should begin the day with a prayer, Schools should not begin the day with a prayer]
      - [There is a life after death, Death is the end of everything]
  - people:
      - {name: Noor, age: 29, job: bicycle courier, description: Noor has never owned a car and campaigns for clean air.}
      - {name: Dale, age: 52, job: car dealer, description: Dale owns three pickup trucks and drives everywhere.}
    statements:
      - [Cars should be kept out of the town centre, Cars should be welcome in the town centre]
      - [The tax on petrol should go up, The tax on petrol should not go up]
      - [We need more cycle lanes, Cycle lanes are a waste of money]
  - people:
      - {name: Petra, age: 45, job: factory worker, description: Petra is a union organiser who struggles to pay her bills.}
      - {name: Conrad, age: 63, job: factory owner, description: Conrad inherited a fortune and resents regulation.}
    statements:
      - [The minimum wage should be raised, The minimum wage should not be raised]
      - [The rich pay too little tax, The rich pay too much tax]
      - [I worry about money, I never have to think about money]
  - people:
      - {name: Tiago, age: 24, job: tour guide, traits: {extraversion: 9.5, openness: 9}}
      - {name: Edith, age: 67, job: archivist, traits: {extraversion: 0.5, openness: 1}}
    statements:
      - [I enjoy big parties, I avoid big parties]
      - [I like to try new things, I do not like to try new things]
      - [I find it easy to talk to strangers, I find it hard to talk to strangers]
# What one wishes to do, then good news and bad news about it.
news:
  - [I would like to eat at the new restaurant, Critics call the new restaurant the best in the county., Twelve diners at the new restaurant were taken to hospital.]
  - [I would swim in the lake, Tests show that the lake is cleaner than ever., Tests have found sewage in the lake.]
  - [I would keep my savings at the town bank, The town bank has passed its audit with top marks., The town bank has lost half of its customers' money.]
  - [I would hire Ronan to mend my roof, Ronan's customers all praise his careful work., Two roofs that Ronan mended have fallen in.]
  - [I would take the ferry, The ferry has run for ten years without an accident., Inspectors say that the ferry could sink at any time.]
  - [I trust the head teacher, The head teacher paid for poor pupils' books herself., The head teacher has been caught forging exam results.]
