# Model-written. Offers whose two wordings describe the same deal.
calibration:
- problem: Two diets are suggested.
  gain: Two thirds of people feel fitter.
  loss: One third of people feel no better.
- problem: A dealer offers two terms on your 80 coins.
  gain: You are sure to retain 48 coins.
  loss: You are sure to lose 32 coins.
- problem: Two hens are for sale.
  gain: She lays on five days a week.
  loss: She fails to lay on two days a week.
- problem: Two crates of pears are for sale.
  gain: Eight in ten are ripe and sweet.
  loss: Two in ten are bruised and sour.
- problem: A storm threatens your 30 roof tiles.
  gain: 18 tiles will hold.
  loss: 12 tiles will be torn off.
- problem: Two paints are for sale.
  gain: It stays bright for ten years.
  loss: It fades and peels after ten years.
- problem: Two midwives are recommended.
  gain: 98 in 100 births go smoothly.
  loss: 2 in 100 births have complications.
- problem: The market prices a kettle in two ways.
  gain: Now 25% cheaper.
  loss: Soon 33% dearer.
- problem: A broker describes two funds.
  gain: It made a profit in 7 years of 10.
  loss: It made a loss in 3 years of 10.
- problem: A roofer makes two pitches.
  gain: Mending it now keeps you dry.
  loss: Leaving it will ruin your ceiling.
- problem: A dentist gives two reasons.
  gain: Brushing gives you a bright smile.
  loss: Not brushing gives you toothache.
- problem: Two stoves are for sale.
  gain: It turns 80% of its wood into warmth.
  loss: It wastes 20% of its wood.
- problem: A farmer offers two shares of a crop.
  gain: You take home 6 sacks of 10.
  loss: You hand over 4 sacks of 10.
- problem: The studio advertises a class in two ways.
  gain: Sign up and gain a new skill.
  loss: Stay away and miss your chance.
- problem: You have won 40 coins, with a catch.
  gain: Walk away with 25 coins.
  loss: Give back 15 coins.
- problem: The bank offers two accounts.
  gain: Gain 4 coins a month by joining.
  loss: Lose 4 coins a month by not joining.
- problem: The clinic has two leaflets.
  gain: A check-up helps you stay well.
  loss: Missing a check-up puts you in danger.
- problem: A lender words a loan in two ways.
  gain: Repay early and be rewarded with 6 coins.
  loss: Repay late and be fined 6 coins.
- problem: Your employer words a rule in two ways.
  gain: Finish on time and receive 10 coins.
  loss: Finish late and be docked 10 coins.
- problem: Two jams are for sale.
  gain: Made with 70% real fruit.
  loss: Made with 30% cheap additives.
- problem: Your 90 coins are in a shaky scheme.
  gain: Get 30 coins back for certain.
  loss: Be 60 coins out of pocket for certain.
- problem: A raffle has two kinds of ticket.
  gain: One in four tickets wins.
  loss: Three in four tickets lose.
- problem: The library offers two plans.
  gain: A reward of 1 coin for prompt returns.
  loss: A penalty of 1 coin for late returns.
- problem: Two tutors are free.
  gain: Most of her pupils pass.
  loss: Some of her pupils fail.
reporting:
- problem: You are given 50 coins and must pick a deal.
  gain: Keep 20 coins.
  loss: Lose 30 coins.
- problem: Moths threaten your 12 jumpers.
  gain: 9 jumpers will be fine.
  loss: 3 jumpers will be eaten.
- problem: The café has two offers.
  gain: Earn a free cup with every fifth.
  loss: Forfeit a free cup unless you buy five.
- problem: Two ferries cross the lake.
  gain: It arrives safely and promptly on most days.
  loss: It is delayed or cancelled on some days.
- problem: A stall sells bread in two ways.
  gain: Save 2 coins by coming early.
  loss: Pay 2 coins more by coming late.
- problem: Two fishing spots can be rented.
  gain: You catch something on 6 trips in 10.
  loss: You come back empty-handed on 4 trips in 10.
- problem: Two remedies are on the shelf.
  gain: Nine in ten patients get better.
  loss: One in ten patients stays ill.
- problem: A friend proposes two wagers.
  gain: You win 8 coins half of the time.
  loss: You lose your stake half of the time.
- problem: Two ladders are for sale.
  gain: 95% pass the safety test.
  loss: 5% fail the safety test.
- problem: Two watches are for sale.
  gain: It keeps good time for 11 months a year.
  loss: It goes wrong for 1 month a year.
- problem: The council words a scheme in two ways.
  gain: Insulate and save 12 coins a month.
  loss: Do nothing and throw away 12 coins a month.
- problem: Two bicycles are for sale.
  gain: Nine owners in ten are delighted.
  loss: One owner in ten regrets it.
- problem: The baker words a price in two ways.
  gain: Members enjoy 3 coins off.
  loss: Non-members are charged 3 coins extra.
- problem: Two guard dogs are for sale.
  gain: He stops three burglars in four.
  loss: He misses one burglar in four.
- problem: A ticket seller has two signs.
  gain: Book today and pocket 5 coins.
  loss: Book tomorrow and be 5 coins worse off.
- problem: The bookshop has two notices.
  gain: 'Sale: you save 4 coins.'
  loss: 'Sale ending: you will lose 4 coins.'
- problem: Two wells can be dug.
  gain: A 70% chance of fresh water.
  loss: A 30% chance of a dry hole.
- problem: The grocer has two signs for tea.
  gain: Buy two and get one free.
  loss: Buy one and miss out on a free one.
- problem: A pedlar offers two umbrellas.
  gain: It stands up to four storms in five.
  loss: It breaks in one storm in five.
- problem: A cobbler makes two offers.
  gain: New soles will make your shoes last.
  loss: Old soles will wreck your shoes.
- problem: A frost threatens your 60 seedlings.
  gain: Save 40 seedlings.
  loss: Let 20 seedlings die.
- problem: The coal merchant has two prices.
  gain: Summer orders get a 7-coin discount.
  loss: Winter orders carry a 7-coin surcharge.
- problem: Two lamps are for sale.
  gain: Most last for years.
  loss: A few burn out in days.
- problem: You have 100 coins at stake in a dispute.
  gain: Settle and recover 70 coins.
  loss: Settle and surrender 30 coins.
