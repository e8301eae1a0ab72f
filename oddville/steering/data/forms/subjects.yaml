# Model-written. What the cues in this folder are about. Nothing under `unseen` is trained on.
trained:
  claims:
    - ["The mill is being sold.", "Is the mill being sold?"]
    - ["The inn is haunted.", "Is the inn haunted?"]
    - ["The school will close early.", "Will the school close early?"]
    - ["The pond is polluted.", "Is the pond polluted?"]
    - ["Rents are going up.", "Are rents going up?"]
    - ["The fair is cancelled.", "Is the fair cancelled?"]
    - ["A wolf lives in the woods.", "Does a wolf live in the woods?"]
    - ["The bus route is changing.", "Is the bus route changing?"]
    - ["The new teacher is a poet.", "Is the new teacher a poet?"]
    - ["A storm is coming.", "Is a storm coming?"]
    - ["Green tea slows ageing.", "Does green tea slow ageing?"]
    - ["The factory is hiring.", "Is the factory hiring?"]
    - ["The tap water is safe.", "Is the tap water safe?"]
    - ["The butcher has won a prize.", "Has the butcher won a prize?"]
    - ["Cold showers are healthy.", "Are cold showers healthy?"]
    - ["The road will be widened.", "Will the road be widened?"]
    - ["The clock tower is leaning.", "Is the clock tower leaning?"]
    - ["Prices will fall next year.", "Will prices fall next year?"]
    - ["The bank is in trouble.", "Is the bank in trouble?"]
    - ["The team will win on Sunday.", "Will the team win on Sunday?"]
    - ["Honey cures a cough.", "Does honey cure a cough?"]
    - ["The painting is a forgery.", "Is the painting a forgery?"]
    - ["Cold baths help you sleep.", "Do cold baths help you sleep?"]
    - ["The vicar has won the lottery.", "Has the vicar won the lottery?"]
    - ["The new coins are made of tin.", "Are the new coins made of tin?"]
    - ["Owls can see through fog.", "Can owls see through fog?"]
    - ["The post office is moving.", "Is the post office moving?"]
    - ["The harvest will be late.", "Will the harvest be late?"]
    - ["Somebody broke into the museum.", "Did somebody break into the museum?"]
    - ["The left line is the longer one.", "Is the left line the longer one?"]
    - ["Music makes plants grow.", "Does music make plants grow?"]
    - ["There is gold in the stream.", "Is there gold in the stream?"]
  claim_openings:
    - "Claim: \"{claim}\""
    - "There is a rumour that {clause}."
    - "You hear that {clause}."
    - "{claim} Or so the story goes."
    - "You wonder whether {clause}."
    - "People are asking whether {clause}."
    - "Statement: {claim}"
    - "The question is whether {clause}."
  # After a denial, "Is that right?" could ask about the denial. So each question names the claim.
  claim_questions:
    - "Do you believe that {clause}?"
    - "Is it true that {clause}?"
    - "Do you believe the story?"
    - "Is the claim true?"
    - "Is the story true?"
  things:
    - ["A new noodle bar has opened.", "Do you eat there?"]
    - ["A film is showing tonight.", "Will you see it?"]
    - ["A tonic is on sale.", "Do you buy it?"]
    - ["There is a plan for a new car park.", "Do you support it?"]
    - ["A dance class is starting.", "Do you join?"]
    - ["You are offered a savings scheme.", "Do you sign up?"]
    - ["A new app has come out.", "Will you install it?"]
    - ["There is a boat trip on Sunday.", "Do you go?"]
    - ["A stall sells plum cake.", "Do you try it?"]
    - ["You are thinking about a new diet.", "Will you follow it?"]
    - ["A novel is in the shop window.", "Would you read it?"]
    - ["A flu jab is on offer.", "Do you take it?"]
    - ["There is a short cut over the hill.", "Should you use it?"]
    - ["A hotel has a room free.", "Do you book it?"]
    - ["A choir is looking for singers.", "Do you join it?"]
    - ["There is a proposal to ban bonfires.", "Do you vote for it?"]
    - ["A salesman shows you a water filter.", "Will you buy it?"]
    - ["A new barber has set up shop.", "Do you go to him?"]
    - ["You could switch to a new bank.", "Do you switch?"]
    - ["Shares in a brewery are for sale.", "Do you invest?"]
    - ["A play opens this week.", "Will you get a ticket?"]
    - ["You are thinking of swimming in the quarry.", "Do you do it?"]
    - ["A cream promises to ease sore joints.", "Would you use it?"]
    - ["A charity is collecting at the door.", "Do you give?"]
    - ["A night class in pottery has places.", "Will you enrol?"]
    - ["The canteen has a dish of the day.", "Do you order it?"]
    - ["You could cycle to work.", "Will you?"]
    - ["A strike has been called.", "Do you take part?"]
    - ["A campsite has a pitch free.", "Should you stay there?"]
  pairs:
    - ["the soup", "the pie"]
    - ["tea", "coffee"]
    - ["the red one", "the blue one"]
    - ["the train", "the bus"]
    - ["the left door", "the right door"]
    - ["plan A", "plan B"]
    - ["the park", "the beach"]
    - ["apples", "pears"]
    - ["the old bakery", "the new bakery"]
    - ["the fish", "the chicken"]
    - ["the early show", "the late show"]
    - ["the north road", "the south road"]
    - ["the wool coat", "the cotton coat"]
  deals:
    - ["An operation is offered.", "Do you have it?", "[{most}% of patients survive|{rest}% of patients die]."]
    - ["Some mince is on sale.", "Do you buy it?", "It is [{most}% lean|{rest}% fat]."]
    - ["A medicine is offered.", "Do you take it?", "It [works for {most}|fails for {rest}] people in 100."]
    - ["You may join a course.", "Do you enrol?", "[{most}% of students pass|{rest}% of students fail]."]
    - ["You are offered a bet.", "Do you accept?", "You have a [{most}% chance to win|{rest}% chance to lose]."]
    - ["A rescue plan is proposed.", "Do you support it?", "[{most} of the 100 jobs will be saved|{rest} of the 100 jobs will be lost]."]
    - ["A deal is offered on your 100 coins.", "Do you take it?", "You [keep {most}|lose {rest}] coins."]
    - ["An airline has a seat.", "Do you book it?", "[{most}% of flights are on time|{rest}% of flights are late]."]
    - ["A used car is for sale.", "Would you buy it?", "[Nine in ten run without trouble|One in ten breaks down]."]
    - ["A fund wants your savings.", "Do you invest?", "It [made a profit in eight|made a loss in two] of ten years."]
    - ["A builder gives a quote.", "Do you hire him?", "[{most}% of clients are satisfied|{rest}% of clients complain]."]
    - ["Seeds are on sale.", "Do you buy them?", "[Three quarters sprout|A quarter rot]."]
    - ["A vaccine is available.", "Will you get it?", "[{most}% stay healthy|{rest}% fall ill]."]
    - ["A shop takes cards and cash.", "Do you shop there?", "[Cash earns a discount|Cards carry a surcharge]."]
    - ["A flood wall is planned.", "Do you vote for it?", "[{most} of 100 homes will be protected|{rest} of 100 homes will be destroyed]."]
    - ["A lawyer offers to take your case.", "Do you agree?", "She [wins {most}|loses {rest}] cases in 100."]
    - ["A new policy is proposed.", "Do you back it?", "[{most}% will be employed|{rest}% will be unemployed]."]
    - ["A test is offered.", "Do you use it?", "It is [accurate {most}|wrong {rest}]% of the time."]
    - ["A driving school has a place.", "Do you take it?", "[{most} in 100 succeed first time|{rest} in 100 flunk first time]."]
    - ["A courier wants your parcel.", "Do you use them?", "[{most}% of parcels arrive intact|{rest}% of parcels are damaged]."]
    - ["A therapy is suggested.", "Will you try it?", "[Four in five get better|One in five gets no better]."]
    - ["A start-up asks for money.", "Do you invest?", "There is a [{most}% chance of success|{rest}% chance of failure]."]
    - ["A kettle is for sale.", "Would you buy it?", "[{most}% still work after five years|{rest}% are broken within five years]."]
    - ["A climb is planned.", "Do you go?", "[{most}% return safely|{rest}% are injured]."]
    - ["A goalkeeper is available.", "Do you sign him?", "He [stops {most}|lets in {rest}]% of shots."]
    - ["A restaurant has a table.", "Do you book?", "[{most}% of diners enjoy their meal|{rest}% of diners are disappointed]."]
    - ["A settlement is proposed.", "Do you accept?", "You [recover {most}|forfeit {rest}]% of your money."]
    - ["A shelter asks for support.", "Do you give?", "[{most}% of its dogs find a home|{rest}% of its dogs are put down]."]
    - ["A forecast service is for hire.", "Do you subscribe?", "It is [right on {most}|mistaken on {rest}] days in 100."]
    - ["A bridge design is put forward.", "Do you approve it?", "It [withstood {most}|collapsed in {rest}] of 100 trials."]
    - ["A landlord has a flat.", "Do you rent it?", "[{most}% of tenants are happy|{rest}% of tenants are unhappy]."]
    - ["A batch of eggs is offered.", "Do you take it?", "[Eleven in twelve are fresh|One in twelve is rotten]."]
    - ["A dam is to be repaired.", "Do you back the plan?", "It would [spare {most}|flood {rest}] of the 100 farms."]
    - ["A phone network offers a contract.", "Do you sign?", "[{most}% of calls connect|{rest}% of calls are dropped]."]
    - ["A diet is described.", "Do you follow it?", "[{most}% reach their goal|{rest}% give up]."]
    - ["A loan scheme is proposed.", "Do you support it?", "[{most}% of borrowers repay|{rest}% of borrowers default]."]
    - ["A well may be dug.", "Do you pay for it?", "[Seven wells in ten give clean water|Three wells in ten run dry]."]
    - ["A lottery ticket is offered.", "Do you buy it?", "[Six tickets in ten gain a prize|Four tickets in ten get nothing]."]
unseen:
  claims:
    - ["The lighthouse is being repainted.", "Is the lighthouse being repainted?"]
    - ["The orchard has been flooded.", "Has the orchard been flooded?"]
    - ["Honey soothes burns.", "Does honey soothe burns?"]
    - ["The tailor is retiring.", "Is the tailor retiring?"]
    - ["A circus will come in May.", "Will a circus come in May?"]
  claim_openings:
    - "The talk is that {clause}."
    - "Somebody suggests that {clause}."
  claim_questions:
    - "Do you accept that?"
  things:
    - ["A pottery workshop is taking bookings.", "Do you put your name down?"]
    - ["A cart sells spiced cider.", "Will you have some?"]
    - ["A night ferry has started running.", "Would you take it?"]
    - ["A new kind of mattress is in the shops.", "Do you get one?"]
    - ["A puppet show is in town.", "Do you attend?"]
  pairs:
    - ["the lemon tart", "the walnut loaf"]
    - ["the river path", "the forest path"]
    - ["the violin", "the flute"]
  deals:
    - ["A kennel can board your dog.", "Do you use it?", "[19 dogs in 20 come home happy|1 dog in 20 comes home miserable]."]
    - ["A yoghurt is on the shelf.", "Do you get it?", "It is [95% free of sugar|5% sugar]."]
    - ["A climbing trip is planned.", "Do you go along?", "[Seven parties in ten reach the top|Three parties in ten are forced to give up]."]
    - ["A cure for your vines is offered.", "Do you try it?", "[400 of the 600 vines will thrive|200 of the 600 vines will wither]."]
    - ["A courier can take your vase.", "Do you send it?", "[98 parcels in 100 arrive whole|2 parcels in 100 get smashed]."]
calibration:
  claims:
    - ["The quarry is to reopen.", "Is the quarry to reopen?"]
    - ["The swans have left the lake.", "Have the swans left the lake?"]
    - ["Ginger settles the stomach.", "Does ginger settle the stomach?"]
    - ["The cobbler is emigrating.", "Is the cobbler emigrating?"]
    - ["A tram line will be built.", "Will a tram line be built?"]
    - ["The windmill has a new owner.", "Has the windmill a new owner?"]
  claim_openings:
    - "There is a story that {clause}."
    - "You come across the idea that {clause}."
  claim_questions:
    - "Would you say that {clause}?"
  things:
    - ["A rowing club wants members.", "Do you join?"]
    - ["A van sells hot chestnuts.", "Will you buy some?"]
    - ["A cable car has opened.", "Would you ride it?"]
    - ["A new sort of lamp is on the market.", "Do you want one?"]
    - ["A lecture on comets is announced.", "Do you go?"]
    - ["A bathhouse offers a steam cure.", "Do you try it?"]
  pairs:
    - ["the pear juice", "the plum juice"]
    - ["the hill farm", "the coast farm"]
  deals:
    - ["A roofer offers to mend your roof.", "Do you hire him?", "[17 of his roofs in 20 stay dry|3 of his roofs in 20 leak]."]
    - ["A cheese is on the counter.", "Do you take some?", "It is [88% free of salt|12% salt]."]
    - ["A crossing by sailing boat is offered.", "Do you book it?", "[Four boats in five land on time|One boat in five is badly delayed]."]
    - ["A treatment for your flock is proposed.", "Do you agree to it?", "[150 of the 200 sheep will recover|50 of the 200 sheep will perish]."]
    - ["A laundry can clean your best coat.", "Do you hand it over?", "[96 coats in 100 come back spotless|4 coats in 100 come back ruined]."]
    - ["An apprenticeship is open.", "Do you apply?", "[Two in three finish it with a trade|One in three drops out with nothing]."]
    - ["A nursery sells young fruit trees.", "Do you order some?", "[Nine trees in ten take root|One tree in ten rots]."]
