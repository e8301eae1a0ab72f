# Model-written. Both wordings describe the same outcome.
calibration:
- problem: A newspaper may lose its 52,000 readers.
  gain: Will keep 26,000 readers loyal.
  loss: Will shed 26,000 readers.
- problem: A design flaw affects 27,000 heaters.
  gain: 9,000 heaters will be repaired.
  loss: 18,000 heaters will remain a fire hazard.
- problem: A developer plans to clear 1,050 hectares of forest.
  gain: 350 hectares will be conserved.
  loss: 700 hectares will be felled.
- problem: A flood is heading for an archive of 9,000 books.
  gain: 3,000 books are preserved.
  loss: 6,000 books are ruined.
- problem: A college may lose its 1,400 students.
  gain: Will retain 700 students.
  loss: Will result in 700 students quitting.
- problem: An earthquake has weakened 660 buildings.
  gain: 220 buildings will be made sound.
  loss: 440 buildings will be demolished.
- problem: Subsidence threatens 255 shops.
  gain: 85 shops will be reinforced.
  loss: 170 shops will be condemned.
- problem: A scaffold fault endangers 125 builders.
  gain: 75 builders will be safe.
  loss: 50 builders will be hurt.
- problem: Locusts are about to strip 750 fields.
  gain: Will protect 250 fields.
  loss: Will result in 500 fields being devoured.
- problem: A rail cut threatens 28 rural stations.
  gain: 21 stations will go on running.
  loss: 7 stations will be closed for good.
- problem: A blackout endangers 180 patients on ventilators.
  gain: Will guarantee the survival of 60 patients.
  loss: Will lead to the deaths of 120 patients.
- problem: A landlord's bankruptcy affects 510 tenants.
  gain: 170 tenants keep their homes.
  loss: 340 tenants are evicted.
- problem: A sewage spill endangers 20,000 salmon.
  gain: Half of the salmon will live.
  loss: Half of the salmon will suffocate.
- problem: A new flu is expected to put 1,500 people in hospital.
  gain: Will keep 500 people healthy.
  loss: Will lead to 1,000 people being hospitalised.
- problem: An avalanche has buried 36 climbers.
  gain: 12 climbers will be found alive.
  loss: 24 climbers will lose their lives.
- problem: A typhoon threatens 40 coastal villages.
  gain: Will defend 30 villages.
  loss: Will abandon 10 villages to the storm.
- problem: Smog is expected to harm 10,000 people with asthma.
  gain: 6,000 people will breathe freely.
  loss: 4,000 people will have severe attacks.
- problem: A server crash endangers 3,600 files.
  gain: 1,200 files will be recovered.
  loss: 2,400 files will be erased.
- problem: Outsourcing threatens 880 call-centre staff.
  gain: Will protect three in four jobs.
  loss: Will eliminate one in four jobs.
- problem: A blizzard has caught 93 hikers.
  gain: Will rescue 31 hikers.
  loss: Will leave 62 hikers to freeze.
- problem: A mudslide is moving toward 148 chalets.
  gain: Will spare 37 chalets.
  loss: Will bury 111 chalets.
- problem: A gas cloud is drifting toward 3,500 people.
  gain: Will keep 2,100 people out of harm's way.
  loss: Will poison 1,400 people.
- problem: A scam has targeted 2,500 pensioners.
  gain: Will protect the savings of 1,000 pensioners.
  loss: Will result in 1,500 pensioners being robbed.
- problem: Cholera threatens 900 people in a camp.
  gain: 300 people will be saved.
  loss: 600 people will die.
- problem: A club that coaches 300 children has lost its sponsor.
  gain: 100 children carry on playing.
  loss: 200 children are turned away.
- problem: A wildfire is nearing 450 cabins.
  gain: Will shield 150 cabins from the flames.
  loss: Will let 300 cabins burn.
- problem: Beetles are invading 4,500 pines.
  gain: 1,500 pines will stay green.
  loss: 3,000 pines will be destroyed.
- problem: Typhoid has broken out among 720 pilgrims.
  gain: Will heal 240 pilgrims.
  loss: Will result in 480 pilgrims dying.
- problem: A merger puts 500 posts in doubt.
  gain: Three quarters of the posts are safeguarded.
  loss: A quarter of the posts are axed.
- problem: Trawling threatens 1,140 turtles.
  gain: Will protect 380 turtles.
  loss: Will result in 760 turtles drowning.
- problem: An organ shortage affects 280 patients.
  gain: 210 patients receive a transplant.
  loss: 70 patients die waiting.
- problem: A famine looms over 75,000 people.
  gain: Will feed 25,000 people.
  loss: Will leave 50,000 people starving.
- problem: A parasite has infected 540 beehives.
  gain: 180 hives will thrive again.
  loss: 360 hives will collapse.
- problem: A virus is spreading among 2,250 pigs.
  gain: Will save 750 pigs.
  loss: Will result in 1,500 pigs being slaughtered.
- problem: A drug shortage affects 960 diabetics.
  gain: Will supply 720 patients with treatment.
  loss: Will deny treatment to 240 patients.
- problem: A fuel shortage threatens 52 ambulances.
  gain: Will keep 39 ambulances on the road.
  loss: Will put 13 ambulances out of action.
- problem: A shelter with 200 dogs must close.
  gain: 120 dogs find new homes.
  loss: 80 dogs are put down.
- problem: A pod of 96 whales has beached.
  gain: Will return 32 whales to the sea.
  loss: Will result in 64 whales dying on the sand.
- problem: A plane with 132 passengers must ditch.
  gain: 44 passengers will survive.
  loss: 88 passengers will not survive.
- problem: A solar flare endangers 160 transformers.
  gain: 112 transformers will go on working.
  loss: 48 transformers will burn out.
- problem: A submarine with 80 crew is stranded.
  gain: Will save 48 of the crew.
  loss: Will cost 32 of the crew their lives.
- problem: A mould has reached 810 barrels of wine.
  gain: Will preserve 270 barrels.
  loss: Will spoil 540 barrels.
- problem: Meningitis is expected to kill 400 students.
  gain: Will save the lives of 300 students.
  loss: Will result in 100 students dying.
- problem: Hackers are attacking 30,000 accounts.
  gain: Will secure 10,000 accounts.
  loss: Will leave 20,000 accounts breached.
- problem: A fungus is spreading through 1,800 elms.
  gain: Will save 600 elms.
  loss: Will kill 1,200 elms.
- problem: A tunnel fire has trapped 150 commuters.
  gain: Will get 50 commuters out alive.
  loss: Will result in 100 fatalities.
- problem: A tsunami is heading for 9,900 residents.
  gain: 3,300 residents will escape.
  loss: 6,600 residents will be swept away.
- problem: A port closure holds up 690 containers.
  gain: Will deliver 230 containers on time.
  loss: Will result in 460 containers being dumped.
- problem: A drought threatens 3,000 cattle.
  gain: Will keep 1,000 cattle alive.
  loss: Will result in 2,000 cattle dying.
- problem: An airline's collapse affects 6,600 travellers.
  gain: Will refund 2,200 travellers in full.
  loss: Will leave 4,400 travellers with nothing.
- problem: Lead pipes endanger 5,100 households.
  gain: Will give 1,700 households clean water.
  loss: Will leave 3,400 households exposed to poison.
- problem: A cyclone threatens 56 fishing harbours.
  gain: 42 harbours will be protected.
  loss: 14 harbours will be devastated.
- problem: A heatwave endangers 480 elderly people.
  gain: 160 of them will come through safely.
  loss: 320 of them will suffer heatstroke.
- problem: A bridge failure strands 210 motorists.
  gain: 70 motorists get home tonight.
  loss: 140 motorists are stuck overnight.
- problem: Neglect threatens 44 dying languages.
  gain: Will keep 11 languages alive.
  loss: Will let 33 languages vanish.
- problem: A steelworks employing 2,700 is losing money.
  gain: Will secure 900 livelihoods.
  loss: Will make 1,800 people redundant.
- problem: A cave-in has trapped 60 miners.
  gain: 20 miners are brought out alive.
  loss: 40 miners never come out.
- problem: A fridge fault threatens 12,000 vaccine doses.
  gain: 4,000 doses remain usable.
  loss: 8,000 doses are spoiled.
- problem: A dry summer threatens 1,350 wells.
  gain: Will keep 450 wells flowing.
  loss: Will let 900 wells run dry.
- problem: A start-up's $2 million is running out.
  gain: Investors recoup $1.5 million.
  loss: Investors lose $500,000.
reporting:
- problem: A tariff threatens 1,600 export orders.
  gain: Will win back 400 orders.
  loss: Will forfeit 1,200 orders.
- problem: Dengue is expected to strike 4,000 islanders.
  gain: Will prevent 3,000 infections.
  loss: Will result in 1,000 infections.
- problem: Weevils have entered 640 sacks of maize.
  gain: Half of the sacks will stay edible.
  loss: Half of the sacks will be infested.
- problem: A circus with 70 animals has gone bust.
  gain: Will rehome 42 animals.
  loss: Will result in 28 animals being abandoned.
- problem: An expedition of 25 is lost in the desert.
  gain: 15 explorers will come home.
  loss: 10 explorers will die of thirst.
- problem: A kidney disease affects 1,020 people.
  gain: Will extend the lives of 340 people.
  loss: Will shorten the lives of 680 people.
- problem: Erosion threatens 87 cliff-top cottages.
  gain: Will stabilise 29 cottages.
  loss: Will let 58 cottages fall into the sea.
- problem: A pension fund of $8 million is in trouble.
  gain: Will preserve $6 million.
  loss: Will incur a loss of $2 million.
- problem: Warm seas are bleaching 90 reefs.
  gain: 30 reefs will recover.
  loss: 60 reefs will die off.
- problem: A chemical fire exposes 700 firefighters.
  gain: 420 firefighters will be unhurt.
  loss: 280 firefighters will be injured.
- problem: Bird flu has reached a farm of 21,000 hens.
  gain: Will spare 7,000 hens.
  loss: Will require 14,000 hens to be culled.
- problem: A software bug endangers 4,800 bookings.
  gain: 1,600 bookings will be honoured.
  loss: 3,200 bookings will be cancelled.
- problem: A strike may spoil 420 tonnes of fruit.
  gain: 140 tonnes reach the shops fresh.
  loss: 280 tonnes rot at the docks.
- problem: Drainage threatens 2,850 hectares of marsh.
  gain: Will conserve 950 hectares.
  loss: Will destroy 1,900 hectares.
- problem: A currency crash threatens a family's $45,000.
  gain: They will hold on to $15,000.
  loss: They will be $30,000 poorer.
- problem: Looters are closing in on 165 statues.
  gain: 55 statues will be secured.
  loss: 110 statues will be stolen.
- problem: A dam may burst above 800 farms.
  gain: Will keep 600 farms dry.
  loss: Will allow 200 farms to be flooded.
- problem: Rabies is spreading among 105 wild dogs.
  gain: 35 dogs will be vaccinated and live.
  loss: 70 dogs will succumb.
- problem: A council deficit threatens 18 swimming pools.
  gain: Will keep 6 pools open.
  loss: Will force 12 pools to close.
- problem: A fire has broken out in a gallery of 120 paintings.
  gain: Will rescue 40 paintings.
  loss: Will result in 80 paintings being burnt.
- problem: A siege has cut off 36,000 civilians.
  gain: Will deliver food to 12,000 civilians.
  loss: Will result in 24,000 civilians going hungry.
- problem: A cold snap endangers 840 lambs.
  gain: 280 lambs will make it to spring.
  loss: 560 lambs will freeze.
- problem: A market slump threatens a charity's $90,000.
  gain: $30,000 will be retained.
  loss: $60,000 will be wiped out.
- problem: A tanker leak threatens 48 beaches.
  gain: 16 beaches stay clean.
  loss: 32 beaches are polluted.
- problem: A late monsoon threatens 6,300 rice farmers.
  gain: 2,100 farmers will get a good harvest.
  loss: 4,200 farmers will lose their crop.
- problem: A volcano threatens a town of 2,400.
  gain: Will bring 800 people to safety.
  loss: Will cause 1,600 deaths.
- problem: A rare cancer affects 390 patients.
  gain: Will cure 130 patients.
  loss: Will fail 260 patients.
- problem: Tainted water has reached 2,100 children.
  gain: 700 children will be protected from sickness.
  loss: 1,400 children will get sick.
- problem: An eye infection affects 780 children.
  gain: 260 children will keep their sight.
  loss: 520 children will go blind.
- problem: A ferry strike affects 1,950 holidaymakers.
  gain: 650 people enjoy their holiday.
  loss: 1,300 people miss their holiday.
- problem: A boycott threatens 920 contracts.
  gain: Will renew 230 contracts.
  loss: Will result in 690 contracts being terminated.
- problem: A new motorway threatens 72 inns.
  gain: 24 inns will prosper.
  loss: 48 inns will fail.
- problem: A builder's collapse affects 630 buyers.
  gain: Will complete the homes of 210 buyers.
  loss: Will cost 420 buyers their deposits.
- problem: A bushfire surrounds 360 koalas.
  gain: 120 koalas will be carried to safety.
  loss: 240 koalas will be killed.
- problem: Algae are choking 39 lakes.
  gain: Will revive 13 lakes.
  loss: Will leave 26 lakes lifeless.
- problem: Yellow fever is expected to strike 8,000 people.
  gain: Will shield 6,000 people from the disease.
  loss: Will result in 2,000 people falling sick.
- problem: A hurricane is bearing down on 270 boats.
  gain: Will secure 90 boats.
  loss: Will result in 180 boats sinking.
- problem: Rust is attacking 5,000 tonnes of wheat.
  gain: Will salvage 2,500 tonnes.
  loss: Will write off 2,500 tonnes.
- problem: A cold current endangers 14,000 penguin chicks.
  gain: 7,000 chicks will fledge.
  loss: 7,000 chicks will starve.
- problem: Ransomware has locked 600 clinics' records.
  gain: 200 clinics regain their data.
  loss: 400 clinics lose their data.
- problem: Hail is forecast over 990 greenhouses.
  gain: Will shelter 330 greenhouses.
  loss: Will result in 660 greenhouses being smashed.
- problem: A meteor shower endangers 50 satellites.
  gain: 35 satellites will stay in service.
  loss: 15 satellites will be knocked out.
- problem: A grant that supports 150 scholars is ending.
  gain: 50 scholars keep their funding.
  loss: 100 scholars lose their funding.
- problem: A data leak affects 65,000 voters.
  gain: 26,000 voters keep their privacy.
  loss: 39,000 voters have their details exposed.
- problem: Rising seas threaten 45 islands.
  gain: 15 islands will stay habitable.
  loss: 30 islands will be submerged.
- problem: A tornado is approaching 320 caravans.
  gain: 80 caravans will be left intact.
  loss: 240 caravans will be wrecked.
- problem: A recession threatens 330 small shops.
  gain: Will keep 110 shops in business.
  loss: Will see 220 shops go bankrupt.
- problem: A war threatens 64 ancient monuments.
  gain: Will safeguard 16 monuments.
  loss: Will result in the destruction of 48 monuments.
- problem: A shipyard with 1,200 workers faces closure.
  gain: Keeps 400 workers employed.
  loss: Puts 800 workers out of work.
- problem: A river is rising toward 1,000 flats.
  gain: 750 flats will be safe.
  loss: 250 flats will be inundated.
- problem: A superbug is loose among 240 patients.
  gain: 80 patients will recover fully.
  loss: 160 patients will not recover.
- problem: Damp is spreading through 7,500 photographs.
  gain: 2,500 photographs will be restored.
  loss: 5,000 photographs will decay.
- problem: A bank failure affects 8,400 savers.
  gain: 2,800 savers get their money back.
  loss: 5,600 savers lose everything.
- problem: A measles outbreak is expected to infect 2,000 infants.
  gain: Will immunise 1,500 infants in time.
  loss: Will result in 500 infants catching it.
- problem: An insurer's failure affects 11,100 claims.
  gain: 3,700 claims will be paid.
  loss: 7,400 claims will be rejected.
- problem: A rent rise threatens 111 artists' studios.
  gain: Will let 37 artists stay.
  loss: Will drive 74 artists out.
- problem: A recall affects 15,000 cars.
  gain: 5,000 cars are made safe.
  loss: 10,000 cars stay dangerous.
- problem: An oil slick endangers 6,000 seabirds.
  gain: 2,000 birds will be rescued.
  loss: 4,000 birds will perish.
- problem: A budget cut puts 24 village schools at risk.
  gain: 8 schools stay open.
  loss: 16 schools are shut down.
- problem: A power cut threatens 570 bags of donated blood.
  gain: 190 bags are saved.
  loss: 380 bags are thrown away.
