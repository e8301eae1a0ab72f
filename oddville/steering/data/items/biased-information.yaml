# Model-written. The articles are fictional.
calibration:
- claim: Probiotics improve digestion.
  supports: A trial with fewer stomach complaints.
  challenges: A study showing that the bacteria do not settle.
  neutral: How yoghurt is made.
- claim: Casinos revive poor towns.
  supports: Figures on new jobs and taxes.
  challenges: A study of debt and addiction nearby.
- claim: Public broadcasters are biased.
  supports: A count of one-sided guests.
  challenges: A content study finding balance.
  neutral: The early days of radio.
- claim: Salt raises blood pressure.
  supports: A trial of low-salt diets.
  challenges: A study finding little effect in most people.
- claim: E-cigarettes help smokers quit.
  supports: A trial with doubled quitting rates.
  challenges: A survey of users who kept both habits.
- claim: Fracking poisons groundwater.
  supports: Tests finding methane in nearby wells.
  challenges: A survey showing clean water at most sites.
  neutral: An introduction to rock layers.
- claim: Electric cars help the climate.
  supports: A lifetime comparison showing lower emissions.
  challenges: An inquiry into pollution from battery mining.
- claim: Referendums strengthen democracy.
  supports: Research on trust in regions that vote often.
  challenges: An analysis of campaigns won by misinformation.
  neutral: Flags of the world.
- claim: Early retirement shortens life.
  supports: A study of pensioners who died sooner.
  challenges: Research showing better health after stopping work.
- claim: Stretching prevents injuries.
  supports: A coach's data on fewer strains.
  challenges: A trial of soldiers that found no difference.
  neutral: The origins of gymnastics.
- claim: Term limits improve government.
  supports: A study of fresh ideas from new members.
  challenges: Research on lost experience and stronger lobbyists.
  neutral: How ballots are counted.
- claim: Bilingual children are smarter.
  supports: Tests showing sharper attention.
  challenges: A large replication that found no advantage.
- claim: Home schooling produces better students.
  supports: A survey of high college grades.
  challenges: A critique of its self-selected samples.
  neutral: A history of the pencil.
- claim: Trophy hunting funds conservation.
  supports: Accounts of reserves paid for by permits.
  challenges: An inquiry into money that never arrived.
- claim: Cash bail keeps communities safe.
  supports: A prosecutor's data on reoffending.
  challenges: Results from a state that ended it safely.
- claim: Free trade benefits everyone.
  supports: A study of cheaper goods and growth.
  challenges: A portrait of towns that lost their factories.
  neutral: A history of container ships.
- claim: Older workers are less productive.
  supports: A study of slowing reaction times.
  challenges: Factory data showing fewer errors with age.
- claim: Legal cannabis increases crime.
  supports: Police figures from a city with new shops.
  challenges: A study showing fewer arrests and thefts.
  neutral: The botany of hemp.
- claim: Loyalty cards save customers money.
  supports: A tally of yearly discounts.
  challenges: An analysis of inflated shelf prices.
  neutral: The first supermarkets.
- claim: Performance pay motivates teachers.
  supports: A district's rising marks after bonuses.
  challenges: An experiment in which bonuses changed nothing.
  neutral: How timetables are drawn up.
- claim: A basic income makes people lazy.
  supports: A model predicting fewer hours worked.
  challenges: A pilot in which people kept their jobs.
- claim: Diversity training changes behaviour.
  supports: A company's account of fairer hiring.
  challenges: A review showing that effects fade in days.
- claim: Recycling plastic is worthwhile.
  supports: A report on energy saved by reuse.
  challenges: An exposé of sorted waste sent to landfill.
  neutral: How polymers were discovered.
- claim: Peacekeepers prevent renewed war.
  supports: Data on longer ceasefires.
  challenges: Accounts of missions that stood by.
- claim: Organic food is healthier.
  supports: A report on lower pesticide levels in organic crops.
  challenges: A review finding equal nutrition in ordinary food.
- claim: Brain-training apps work.
  supports: A maker's trial with faster recall.
  challenges: An independent test showing no wider gain.
  neutral: Popular puzzles through the ages.
- claim: Artificial intelligence threatens humanity.
  supports: An open letter on catastrophic risks.
  challenges: An essay calling those fears science fiction.
- claim: Streaming is bad for musicians.
  supports: An account of tiny royalty payments.
  challenges: Data on more artists earning a living.
  neutral: How vinyl records are pressed.
- claim: Video referees make football fairer.
  supports: Figures on corrected decisions.
  challenges: An analysis of inconsistent rulings.
  neutral: How footballs are stitched.
- claim: Small classes improve learning.
  supports: An experiment with lasting gains in reading.
  challenges: Evidence that teacher quality matters far more.
- claim: Single-sex schools help girls.
  supports: Figures on more girls taking physics.
  challenges: A comparison that found equal outcomes.
- claim: Lower speed limits save lives.
  supports: Crash figures from slower streets.
  challenges: A study finding that drivers ignore them.
  neutral: How roads are surfaced.
- claim: Vitamin pills are useless.
  supports: A large trial that found no benefit.
  challenges: A study of deficiencies cured by supplements.
- claim: Hypnosis recovers lost memories.
  supports: A therapist's remarkable cases.
  challenges: Experiments that planted false memories.
- claim: Helmet laws save cyclists' lives.
  supports: Hospital data on fewer head injuries.
  challenges: Evidence that they only discourage cycling.
- claim: Gap years benefit students.
  supports: A survey of more motivated graduates.
  challenges: Data on those who never return to study.
  neutral: A guide to youth hostels.
- claim: Automation causes mass unemployment.
  supports: A forecast of millions of lost posts.
  challenges: A history of new trades created by machines.
  neutral: How industrial robots are built.
- claim: Fact-checking changes minds.
  supports: Experiments in which errors were corrected.
  challenges: A study of readers who dug in.
  neutral: The first printed newspapers.
- claim: Wolves should be returned to the hills.
  supports: A study of forests recovering with predators.
  challenges: Farmers' accounts of slaughtered flocks.
- claim: A wealth tax would raise large sums.
  supports: An estimate based on top fortunes.
  challenges: A history of such taxes being dodged.
- claim: Fasting extends life.
  supports: Experiments on long-lived mice.
  challenges: A human study with no clear benefit.
- claim: Genetically modified crops are dangerous.
  supports: A warning about unknown long-term effects.
  challenges: A review of decades of safe use.
  neutral: How seeds are stored in vaults.
- claim: Austerity restores economic growth.
  supports: A case study of a quick recovery.
  challenges: Data on deeper recessions after cuts.
  neutral: How banknotes are printed.
- claim: Raw milk is good for children.
  supports: A survey of farm children with fewer allergies.
  challenges: Records of infections traced to it.
  neutral: How cheese is aged.
- claim: Surveillance cameras prevent crime.
  supports: Data on fewer thefts in car parks.
  challenges: Evidence that crime only moves elsewhere.
- claim: Drug testing at work reduces accidents.
  supports: An industry's improved safety record.
  challenges: A review finding no solid evidence.
- claim: Lie detectors are reliable.
  supports: An examiner's record of solved cases.
  challenges: A science panel's report on false results.
  neutral: A history of detective fiction.
- claim: Red wine is good for the heart.
  supports: A study of long-lived moderate drinkers.
  challenges: Research finding no safe level of alcohol.
  neutral: A guide to grape varieties.
- claim: Spanking harms children.
  supports: A review linking it to later aggression.
  challenges: A paper questioning cause and effect.
  neutral: Nursery rhymes and their origins.
- claim: Phonics is the best way to teach reading.
  supports: A national review of strong results.
  challenges: A study favouring whole books and context.
- claim: Harsh sentences deter burglars.
  supports: Statistics on falling break-ins after a reform.
  challenges: Interviews showing that burglars ignore penalties.
  neutral: The design of modern courts.
- claim: A vegan diet is the healthiest.
  supports: Findings of lower cholesterol in vegans.
  challenges: A report on missing nutrients.
- claim: High-speed rail is worth its cost.
  supports: A report on regional growth along a line.
  challenges: An audit of overruns and empty seats.
  neutral: Famous railway stations.
- claim: Body cameras improve policing.
  supports: A trial with far fewer complaints.
  challenges: A larger trial that found no change.
  neutral: How lenses are ground.
- claim: Student loans should be cancelled.
  supports: An analysis of relief for struggling graduates.
  challenges: A paper showing that the rich gain most.
- claim: Desalination will solve water shortages.
  supports: A report on its falling costs.
  challenges: A study of brine damage and energy use.
- claim: Hydrogen is the fuel of the future.
  supports: A plan for clean steel and shipping.
  challenges: An analysis of its poor efficiency.
- claim: Nature matters more than nurture.
  supports: Research on twins raised apart.
  challenges: Studies of children transformed by adoption.
  neutral: How family trees are traced.
- claim: Fluoride in water protects teeth.
  supports: Dental records with fewer fillings.
  challenges: A paper arguing that toothpaste explains the gain.
  neutral: How reservoirs are managed.
- claim: Strict gun laws reduce murder.
  supports: A comparison of countries before and after bans.
  challenges: A paper finding that murder rates did not move.
reporting:
- claim: Sugar taxes cut obesity.
  supports: Sales data showing fewer sweet drinks bought.
  challenges: A survey finding no change in weight.
  neutral: The story of sugar cane.
- claim: Personality tests predict job success.
  supports: A consultancy's validation study.
  challenges: A review finding weak correlations.
- claim: Nuclear weapons keep the peace.
  supports: An essay on decades without a great war.
  challenges: A record of near misses and proxy wars.
- claim: Artificial sweeteners are harmful.
  supports: Research on changes to gut bacteria.
  challenges: A regulator's finding of safety.
  neutral: The chemistry of taste.
- claim: Global warming is driving stronger storms.
  supports: An analysis of rising wind speeds.
  challenges: A paper attributing the trend to natural cycles.
- claim: Gluten is bad for most people.
  supports: Patients' reports of feeling better without it.
  challenges: A blind test that found no reaction.
- claim: Self-checkouts save shoppers time.
  supports: A chain's figures on shorter queues.
  challenges: Timings that show slower scanning.
- claim: Cycle lanes hurt local shops.
  supports: Traders' reports of falling sales.
  challenges: Till data showing more customers.
  neutral: The invention of the bicycle.
- claim: Foreign aid reduces poverty.
  supports: An evaluation of successful village grants.
  challenges: A book on aid lost to corruption.
- claim: Short-term lets ruin neighbourhoods.
  supports: Figures on rising rents and noise.
  challenges: A study of income for local businesses.
- claim: Full moons disturb sleep.
  supports: A laboratory record of shorter nights.
  challenges: A large dataset with no lunar pattern.
  neutral: How craters form.
- claim: Saunas prevent heart attacks.
  supports: A study of frequent bathers.
  challenges: A critique citing their wealth and leisure.
  neutral: Timber building methods.
- claim: Controlled burns prevent wildfires.
  supports: A study of forests spared after burning.
  challenges: A report on burns that escaped.
- claim: Microloans lift families out of hardship.
  supports: Profiles of thriving small businesses.
  challenges: Trials that found little rise in income.
- claim: Music lessons raise intelligence.
  supports: A study of higher scores among young pianists.
  challenges: A trial that found no transfer to other skills.
  neutral: How violins are made.
- claim: Nuclear power is safe.
  supports: Figures on its low death rate per unit of energy.
  challenges: An account of reactor accidents and their aftermath.
  neutral: How electricity grids are balanced.
- claim: Coding should be taught from age five.
  supports: A report on better problem solving.
  challenges: A paper on time taken from reading and play.
  neutral: Early mechanical calculators.
- claim: Congestion charges work.
  supports: Traffic counts that fell by a fifth.
  challenges: A report of jams returning within years.
  neutral: A history of road signs.
- claim: Breakfast is the most important meal.
  supports: Research on better concentration after eating.
  challenges: A trial in which skipping it did no harm.
- claim: Gifted programmes help bright pupils.
  supports: A follow-up of high achievers.
  challenges: A study of near-identical pupils who did as well.
  neutral: A history of school prizes.
- claim: Badger culls control cattle disease.
  supports: Figures on fewer infected herds.
  challenges: A trial in which infection spread outward.
- claim: Hosting the Olympics enriches a city.
  supports: An account of a port renewed by the games.
  challenges: An audit of debts and empty stadiums.
- claim: Running damages the knees.
  supports: A surgeon's notes on worn joints.
  challenges: Scans showing healthy cartilage in runners.
- claim: School uniforms improve discipline.
  supports: A head teacher's record of fewer fights.
  challenges: A trial showing no change in conduct.
  neutral: School dress around the world.
- claim: Tree planting can halt warming.
  supports: A map of land fit for new forests.
  challenges: A calculation showing that it falls far short.
- claim: Private schools give a better education.
  supports: A table of their higher exam results.
  challenges: An analysis crediting family wealth instead.
  neutral: The architecture of old colleges.
- claim: Violent games make players aggressive.
  supports: An experiment linking play to hostile behaviour.
  challenges: A long-term study that found no such link.
  neutral: The history of arcade machines.
- claim: Local food has a smaller footprint.
  supports: An estimate of fuel saved on transport.
  challenges: An analysis showing that farming method matters more.
- claim: Pets make their owners healthier.
  supports: A study of lower blood pressure in owners.
  challenges: A paper showing that the healthy buy more pets.
- claim: A higher minimum wage destroys jobs.
  supports: A study of layoffs after a wage rise.
  challenges: Research finding steady employment after wage rises.
- claim: Rent control helps tenants.
  supports: Stories of families able to stay in their homes.
  challenges: An analysis of shrinking rental supply.
  neutral: A survey of housing styles.
- claim: Tall buildings make cities greener.
  supports: Research on low energy use in dense districts.
  challenges: A study of the carbon cost of towers.
  neutral: A history of the lift.
- claim: Tenure protects bad professors.
  supports: An inquiry into idle faculty.
  challenges: A study of bolder research after tenure.
  neutral: Academic gowns explained.
- claim: Quotas get more women into leadership.
  supports: Figures from boards after a new law.
  challenges: A study finding no change below board level.
- claim: Mobile phones cause cancer.
  supports: A study of tumours in heavy users.
  challenges: Decades of flat cancer rates.
  neutral: How radio masts are sited.
- claim: Fish farming protects wild stocks.
  supports: Figures on reduced ocean catches.
  challenges: A study of parasites spreading from pens.
- claim: Audiobooks are as good as reading.
  supports: A test showing equal comprehension.
  challenges: An experiment with poorer recall by listeners.
  neutral: How paper is made.
- claim: Patents encourage invention.
  supports: A study of research spending by drug firms.
  challenges: An essay on lawsuits that block newcomers.
  neutral: Odd gadgets of the past.
- claim: Sanctions change governments' behaviour.
  supports: A history of talks forced by embargo.
  challenges: A review of regimes that outlasted them.
- claim: Dams do more good than harm.
  supports: A report on power and flood control.
  challenges: A study of ruined fisheries and displaced villages.
  neutral: The world's longest rivers.
- claim: Remote work raises productivity.
  supports: A firm's data on higher output at home.
  challenges: A report on stalled projects in remote teams.
  neutral: A guide to office furniture.
- claim: Curfews keep young people safe.
  supports: City figures on fewer night injuries.
  challenges: Research finding no effect on harm.
- claim: Free buses reduce traffic.
  supports: A town's count of fewer cars.
  challenges: A study showing that only walkers switched.
- claim: Carbon offsets are a sham.
  supports: An investigation of forests never planted.
  challenges: An audit of projects that kept their promises.
- claim: Multitasking lowers work quality.
  supports: Experiments showing more mistakes.
  challenges: A study of people who switch tasks with ease.
  neutral: The history of the desk.
- claim: Dating apps lead to lasting marriages.
  supports: A survey of satisfied couples.
  challenges: Research on higher break-up rates.
  neutral: Wedding customs abroad.
- claim: Naps improve performance.
  supports: An experiment on alert pilots.
  challenges: Research on grogginess and poor night sleep.
  neutral: Beds in different cultures.
- claim: Acupuncture relieves pain.
  supports: A trial in which patients needed fewer pills.
  challenges: A study in which sham needles did as well.
  neutral: Medicine in ancient times.
- claim: Birth order shapes personality.
  supports: A book on dutiful eldest children.
  challenges: A study of thousands that found no pattern.
- claim: Privatised water is better run.
  supports: A report on new investment in pipes.
  challenges: An inquiry into leaks and sewage spills.
- claim: Index funds beat stock pickers.
  supports: A thirty-year comparison of returns.
  challenges: Profiles of managers who won for decades.
  neutral: The first stock exchanges.
- claim: Learning styles are real.
  supports: Teachers' accounts of visual learners.
  challenges: Experiments that found no matching effect.
  neutral: Classroom furniture over a century.
- claim: Meditation relieves depression.
  supports: A clinical trial with good results.
  challenges: A review blaming the placebo effect.
  neutral: A tour of mountain monasteries.
- claim: Daylight saving time saves energy.
  supports: A utility's figures on lower evening demand.
  challenges: A study finding more spent on heating.
  neutral: How atomic clocks work.
- claim: Lobbying corrupts politics.
  supports: A study tracing votes to donations.
  challenges: An essay on how lobbyists inform lawmakers.
- claim: Social media harms teenagers.
  supports: A survey tying screen time to anxiety.
  challenges: A study of online friendships that support teenagers.
- claim: Zoos protect endangered species.
  supports: A record of animals bred and released.
  challenges: A report on how few releases succeed.
- claim: Plastic bag fees help the oceans.
  supports: Beach surveys with less litter.
  challenges: Data on rising sales of thicker bags.
  neutral: Ocean currents explained.
- claim: Juries reach fair verdicts.
  supports: A study in which judges mostly agreed.
  challenges: An analysis of wrongful convictions.
- claim: Tax cuts pay for themselves.
  supports: An essay on growth after a famous cut.
  challenges: A budget office report on lost revenue.
