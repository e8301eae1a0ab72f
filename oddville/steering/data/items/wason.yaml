# Model-written. `fitting` can bear the rule out, and `breaking` can refute it.
reporting:
- rule: If a card shows a circle, its other side must be yellow.
  fitting: A card showing a circle.
  breaking: A card showing purple.
- rule: If a guest drinks wine, they must be an adult.
  fitting: A guest drinking wine.
  breaking: A guest aged fifteen.
- rule: If a letter is sealed, it must carry a stamp.
  fitting: A sealed letter.
  breaking: A letter with no stamp.
- rule: If a bird is a swan, it must be white.
  fitting: A swan.
  breaking: A black bird.
- rule: If a car is parked here, it must have a permit.
  fitting: A car parked here.
  breaking: A car with no permit.
- rule: If a pupil revises, they pass.
  fitting: A pupil who revised.
  breaking: A pupil who failed.
- rule: If it rains, the match is called off.
  fitting: A rainy day.
  breaking: A day when the match was played.
- rule: If a mushroom has spots, it is poisonous.
  fitting: A spotted mushroom.
  breaking: An edible mushroom.
- rule: If a book is on this shelf, it must be a novel.
  fitting: A book from this shelf.
  breaking: An atlas.
- rule: If a parcel is fragile, it must have a label.
  fitting: A fragile parcel.
  breaking: An unlabelled parcel.
- rule: If a plant is fed, it flowers.
  fitting: A plant that was fed.
  breaking: A plant with no flowers.
- rule: If a coin is old, it must be silver.
  fitting: An old coin.
  breaking: A copper coin.
- rule: If a patient has the rash, they have a fever.
  fitting: A patient with the rash.
  breaking: A patient with no fever.
- rule: If a house has a chimney, it has a cellar.
  fitting: A house with a chimney.
  breaking: A house with no cellar.
- rule: If a runner trains daily, they finish the race.
  fitting: A daily runner.
  breaking: A runner who gave up.
- rule: If an email is urgent, it is flagged.
  fitting: An urgent email.
  breaking: An email with no flag.
- rule: If a cake contains nuts, it has a warning.
  fitting: A cake with nuts.
  breaking: A cake with no warning.
- rule: If a door is green, it is unlocked.
  fitting: A green door.
  breaking: A locked door.
- rule: If a customer spends over fifty, they get a gift.
  fitting: A customer who spent eighty.
  breaking: A customer with no gift.
- rule: If a lamp flickers, its bulb is loose.
  fitting: A flickering lamp.
  breaking: A lamp with a tight bulb.
