# Model-written. What residents recall, know and decide, for lessons in the town's own prompts.
recollections:
  - I had soup at the café.
  - I bought a lamp for 12 coins.
  - I slept badly last night.
  - "Omar told me: “The market was busy today.”"
  - I had a talk with Rosa.
  - I voted for the plan to mend the road.
  - Theo broke a promise to me.
  - I enjoyed a walk in the park.
  - I argued with Kemi about money.
  - I worked late at the shop.
facts:
  - You believe that Hugo cheats at cards.
  - You like Mina.
  - You are tired.
  - You have nothing planned then.
  - You hardly know Farid.
motions: [mend the mill road, buy a fire engine, plant an orchard, raise the market fee, close the old quarry, hire a night watchman]
advice: [drink nettle tea every day, sleep with the window open, stop eating bread, put your savings into gold, walk a mile before breakfast]
gatherings: [a picnic in the park, a card evening at the inn, a birthday supper, a concert at the school]
goods: [a lamp, a pair of boots, a radio, a winter coat, a basket]
