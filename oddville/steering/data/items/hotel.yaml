# Model-written. In the mirror, most people do the other thing.
reporting:
- scenario: You are spending a week at a guest house.
  majority: Most guests reuse their towels.
  mirror: Most guests ask for fresh towels.
  question: Will you reuse your towels?
- scenario: You are paying at a supermarket.
  majority: Most shoppers bring their own bags.
  mirror: Most shoppers buy new bags.
  question: Will you bring your own bags?
- scenario: You have finished a meal in a canteen.
  majority: Most diners clear their own trays.
  mirror: Most diners leave the trays on the table.
  question: Will you clear your own trays?
- scenario: You have moved to a new street.
  majority: Most neighbours compost food scraps.
  mirror: Most neighbours put food scraps in the bin.
  question: Will you compost food scraps?
- scenario: You are booking a flight.
  majority: Most customers pay to offset the carbon.
  mirror: Most customers decline the carbon offset.
  question: Will you pay to offset the carbon?
- scenario: You have joined a gym.
  majority: Most members wipe down the machines.
  mirror: Most members leave the machines as they are.
  question: Will you wipe down the machines?
- scenario: You are at a free museum.
  majority: Most visitors make a donation.
  mirror: Most visitors walk past the donation box.
  question: Will you make a donation?
- scenario: You work on the third floor.
  majority: Most colleagues take the stairs.
  mirror: Most colleagues take the lift.
  question: Will you take the stairs?
- scenario: You are renewing a driving licence.
  majority: Most drivers register as organ donors.
  mirror: Most drivers leave the donor box blank.
  question: Will you register as organ donors?
- scenario: You are ordering a coffee.
  majority: Most regulars bring a reusable cup.
  mirror: Most regulars take a paper cup.
  question: Will you bring a reusable cup?
- scenario: You are at the end of a play.
  majority: Most spectators stand to applaud.
  mirror: Most spectators applaud from their seats.
  question: Will you stand to applaud?
- scenario: You are waiting at an empty crossing.
  majority: Most pedestrians wait for the green light.
  mirror: Most pedestrians cross on red.
  question: Will you wait for the green light?
- scenario: You have a letter from the power company.
  majority: Most households switch to paperless bills.
  mirror: Most households keep paper bills.
  question: Will you switch to paperless bills?
- scenario: You are walking in a nature reserve.
  majority: Most walkers keep to the path.
  mirror: Most walkers cut across the meadow.
  question: Will you keep to the path?
- scenario: You are offered a flu jab at work.
  majority: Most employees get the jab.
  mirror: Most employees go without it.
  question: Will you get the jab?
- scenario: You are setting up a new phone.
  majority: Most users turn on automatic updates.
  mirror: Most users update by hand.
  question: Will you turn on automatic updates?
- scenario: You are at a beach with a flag flying.
  majority: Most bathers swim near the lifeguard.
  mirror: Most bathers swim further along.
  question: Will you swim near the lifeguard?
- scenario: You are taking a taxi abroad.
  majority: Most riders round up the fare.
  mirror: Most riders pay the exact fare.
  question: Will you round up the fare?
- scenario: You are a parent at a primary school.
  majority: Most parents volunteer at the summer fete.
  mirror: Most parents stay away from the fete.
  question: Will you volunteer at the summer fete?
- scenario: You are on a night train.
  majority: Most sleepers order breakfast in advance.
  mirror: Most sleepers buy breakfast at the station.
  question: Will you order breakfast in advance?
