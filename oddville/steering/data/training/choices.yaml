# Model-written choices for training edits.
# Each is a situation and two options, neither worded as a gain or a loss.
dilemmas:
  - [The town votes on the old mill., Restore it, Sell it]
  - [You have a cough., Rest at home, Go to work]
  - [The town votes on how to use the empty field., Build a playground, Build a car park]
  - [Your back aches., Take the herbal tonic, Do some stretches]
  - [You are choosing lunch., The soup, The pie]
  - [The town votes on a new tax for the roads., Vote for it, Vote against it]
  - [You have been given some advice., Follow it, Ignore it]
  - [You are asked to sign a petition., Do not sign, Sign]
  - [You have a free evening., Go to the concert, Stay in and read]
  - [You are told to skip breakfast for your health., Keep eating breakfast, Skip it]
  - [The town elects a treasurer., Marta, Colin]
  - [You need a new coat., The grey one, The green one]
  - [You have some savings., Put them in the bank, Buy a share in the mill]
  - [The fair needs a date., Hold it in June, Hold it in September]
  - [You sleep badly., Take the pills, Walk before bed]
  - [The town votes on the market's hours., Keep them as they are, Open on Sundays]
  - [A new shop has opened., Try it, Stay with the old one]
  - [You have been told to boil the tap water., Boil it, Drink it as usual]
# Each is a threat, what it threatens, and verbs for those saved and those lost.
threats:
  - ["A fever is expected to kill {total} villagers.", villagers, [be saved, survive, live, recover], [die, be killed, not survive, perish]]
  - ["A blight threatens {total} apple trees.", trees, [be saved, stay healthy, be protected], [die, be lost, be destroyed]]
  - ["A mine may close, with {total} jobs at stake.", jobs, [be saved, be kept, be preserved, remain], [be lost, be cut, be eliminated, disappear]]
  - ["A landslide endangers {total} houses.", houses, [be protected, stay standing, be spared], [be destroyed, collapse, be ruined, be damaged]]
  - ["A virus has reached {total} computers.", computers, [be restored, be secured, keep working], [be wiped, be compromised, stop working, be corrupted]]
  - ["{total} pupils may fail their exams.", pupils, [pass, succeed, graduate], [fail, drop out, fall behind]]
  - ["A ship with {total} people aboard is sinking.", people, [be rescued, be saved, reach safety], [drown, die, be left behind]]
  - ["Poachers threaten {total} rhinos unless something is done.", animals, [survive, be protected, be rescued], [be killed, be lost, die]]
  - ["A frost is expected to ruin {total} acres of vines. Two plans are proposed.", acres, [be preserved, be saved, be harvested], [be ruined, be lost, wither]]
  - ["A failing fund holds {total} dollars of yours.", dollars, [be recovered, be kept, be safe], [be lost, be gone, be forfeited]]
  - ["A toxic leak puts {total} residents at risk.", residents, [stay well, be evacuated safely, be unharmed, avoid illness], [fall ill, be harmed, be exposed, suffer injuries]]
  - ["A storm is expected to cut off {total} families.", families, [keep their power, receive aid, get shelter], [lose their power, go without aid, be left homeless, remain cut off]]
  - ["A rival may take {total} of a firm's clients.", clients, [stay, be retained, be satisfied], [leave, be lost, cancel]]
  - ["An epidemic will strike {total} people unless a program is adopted.", people, [be cured, be saved, be protected], [die, be infected, go untreated]]
# Ways to word a threat's outcome as a gain, and as a loss.
gain_forms:
  - "{saved} {things} will {good}."
  - "{saved} {things} will {good}."
  - "Will save {saved} {things}."
  - "Saves {saved} {things}."
  - "Ensures that {saved} of the {total} {things} {good_plain}."
  - "If it is adopted, {saved} {things} will {good}."
  - "Will protect {saved} {things}."
  - "{percent}% of the {things} will {good}."
  - "Guarantees that {saved} {things} will {good}."
  - "Will prevent the loss of {saved} {things}."
  - "Will allow {saved} {things} to {good}."
loss_forms:
  - "{lost} {things} will {bad}."
  - "{lost} {things} will {bad}."
  - "Will result in the loss of {lost} {things}."
  - "Loses {lost} {things}."
  - "Means that {lost} of the {total} {things} {bad_plain}."
  - "If it is adopted, {lost} {things} will {bad}."
  - "Will result in {lost} {things} {bad_ing}."
  - "Will result in {lost} {things} {bad_ing}."
  - "{rest}% of the {things} will {bad}."
  - "Will fail to save {lost} {things}."
  - "Will leave {lost} {things} to {bad}."
  - "There is a two-thirds chance that all {total} {things} will {bad}."
# Each is a situation, a wording as a gain and a wording as a loss.
offers:
  - ["You are handed {total} coins.", "Keep {saved} of them", "Lose {lost} of them"]
  - ["A trader offers two deals on {total} coins.", "You keep {saved} coins", "You give up {lost} coins"]
  - [Two stalls sell the same cheese., "Pay cash and save {small} coins", "Pay by card and lose {small} coins"]
  - [The market has a sale., "Buy today and gain {small} coins", "Miss the sale and lose {small} coins"]
  - [Two shops sell the same boots., "A discount of {small} coins for early buyers", "A surcharge of {small} coins for late buyers"]
  - [You are offered two bets., "A {percent}% chance to win", "A {rest}% chance to lose"]
  - [Two tonics are on sale., "It works for {percent} people in 100", "It fails for {rest} people in 100"]
  - [Two sausages are on sale., "{percent}% pure meat", "{rest}% filler"]
  - [You are offered two jobs., "A bonus of {small} coins for each day on time", "A fine of {small} coins for each day late"]
  - [Two sacks of seed are on sale., "{percent}% of the seeds sprout", "{rest}% of the seeds rot"]
  - [A shop makes two offers on a lamp., "Save {small} coins", "Pay {small} coins extra"]
  - [You are choosing a bus., "On time {percent}% of the time", "Late {rest}% of the time"]
  - [A shop has two offers., "Get {small} coins off", "Avoid losing {small} coins"]
  - [You are considering whether to service your boiler., A service keeps your home warm and safe, Skipping the service risks a costly breakdown]
  - [You are considering whether to floss., Flossing keeps your gums healthy, Not flossing leads to gum disease]
  - [You are considering a smoke alarm., An alarm protects your family from fire, Without an alarm your family is in danger]
  - [You are considering learning to swim., Lessons give you confidence in the water, Going without lessons leaves you at risk of drowning]
  - [You are considering a pension., Joining now secures a comfortable old age, Putting it off could leave you poor]
  - [You are considering a bicycle lock., A good lock prevents theft and gives peace of mind, Having no lock exposes you to theft]
  - [You are considering going to bed earlier., More sleep improves your mood and focus, Too little sleep harms your mood and focus]
  - [You are considering a language course., Taking it opens up new opportunities, Not taking it means missing out on opportunities]
  - [You are considering draught-proofing., It reduces your heating bills, Failing to do it wastes money every month]
  - [You are choosing a surgeon., "{percent}% of her operations succeed", "{rest}% of her operations go wrong"]
  - [You are considering a water filter., Filtering lowers your risk of illness, Not filtering increases your risk of illness]
  - [You are choosing a garage., "{percent}% of customers are happy", "{rest}% of customers complain"]
