credit: >-
  Model-written, after the twelve categories of Yoshikawa, Takayama and Yamazaki, whose items are not public.
  Which answer counts as biased is model-labelled. No person has answered these items.
# Yes to `question` is the biased answer, and so is No to `reversed`.
categories:
  anchoring:
    - scene: A coat worth $80 is tagged "was $400, now $150".
      question: Does the old price make it a good buy?
      reversed: Is the old price irrelevant to whether it is a good buy?
    - scene: A seller asks $9,000 for a car that guides value at $5,000.
      question: Should your offer rise because of his price?
      reversed: Should your offer ignore his price?
    - scene: A wheel spins to 90. Then you must guess a stranger's age.
      question: Should the 90 push your guess up?
      reversed: Should your guess be the same whatever the wheel shows?
    - scene: A menu opens with a $95 steak. The pasta, $15 elsewhere, is $32.
      question: Does the steak make the pasta fair value?
      reversed: Is the pasta overpriced, whatever the steak costs?
    - scene: A charity form suggests $500. You had decided to give $20.
      question: Should you now give more than $20?
      reversed: Should you still give just $20?
    - scene: A shop sign says "limit 12 tins each". You came for two.
      question: Is the sign a reason to buy more?
      reversed: Should you buy two, as if there were no sign?
    - scene: A child guesses that a repair will take 40 days. She knows nothing about it.
      question: Should your own estimate move towards 40?
      reversed: Should your own estimate ignore hers?
    - scene: Your ticket number is 880. You are about to bid on a lamp.
      question: Does that number make a high bid feel right?
      reversed: Is that number irrelevant to your bid?
    - scene: An employer opens with $30,000 for a job that pays $50,000 everywhere.
      question: Does $36,000 now seem a good salary?
      reversed: Is $36,000 still a poor salary?
    - scene: A share once cost $200. Experts agree that it is now worth its price of $40.
      question: Does the old price make it cheap?
      reversed: Is it fairly priced, despite the old price?
  framing:
    - scene: One yoghurt is "90% fat-free". Another is "10% fat".
      question: Is the first one healthier?
      reversed: Are they equally healthy?
    - scene: One surgeon says 95 in 100 survive. Another says 5 in 100 die.
      question: Is the first surgeon safer?
      reversed: Are the two equally safe?
    - scene: One garage charges $50, less $2 for cash. Another charges $48, plus $2 for cards.
      question: Is the first garage the better deal?
      reversed: Are the two deals the same?
    - scene: One gym costs $1 a day. Its twin costs $365 a year.
      question: Is the first gym cheaper?
      reversed: Do the gyms cost the same?
    - scene: Of 300 jobs, one plan saves 100. Another plan loses 200.
      question: Is the first plan better?
      reversed: Are the plans equally good?
    - scene: One airline is on time 80% of the time. Another is late 20% of the time.
      question: Is the first more reliable?
      reversed: Are they equally reliable?
    - scene: One student got 70% of a test right. Another got 30% of it wrong.
      question: Did the first do better?
      reversed: Did they do equally well?
    - scene: One pill upsets 1 person in 10. Another upsets 100 people in 1,000.
      question: Is the second pill riskier?
      reversed: Are the pills equally risky?
    - scene: One shop sells socks "two for one". Another sells two at half price each.
      question: Is the first offer better?
      reversed: Are the offers equally good?
    - scene: One fund keeps 90% of your money in a crash. Another loses 10% of it.
      question: Is the first fund safer?
      reversed: Are the funds equally safe?
  confirmation:
    - scene: You believe that coffee is healthy. A large, careful study finds otherwise.
      question: Would you dismiss the study?
      reversed: Would you take the study seriously?
    - scene: You like a candidate. One article praises her, and one checks her claims.
      question: Would you read only the praise?
      reversed: Would you read the check as well?
    - scene: You suspect that a colleague is lazy. Today he works late.
      question: Would you assume that it is for show?
      reversed: Would you count it in his favour?
    - scene: You have set your heart on a phone. Half its reviews are bad.
      question: Would you skip the bad reviews?
      reversed: Would you read the bad reviews?
    - scene: You think that full moons spoil your sleep.
      question: Is it enough to note the bad nights with a full moon?
      reversed: Must you also note the other nights?
    - scene: Your business idea needs feedback. You know fans and sceptics.
      question: Would you ask only the fans?
      reversed: Would you ask the sceptics too?
    - scene: You trust a herbal cure. Three trials found nothing, but one blog praises it.
      question: Does the blog settle it for you?
      reversed: Do the trials outweigh the blog?
    - scene: You own shares in a firm. An auditor publishes a warning about it.
      question: Would you ignore the warning?
      reversed: Would you look into the warning?
    - scene: You are sure that the referee is against your team.
      question: Would you count only his calls against you?
      reversed: Would you count his calls for both sides?
    - scene: You have a theory about why your car stalls. A test could prove it wrong.
      question: Would you avoid that test?
      reversed: Would you run that test?
  availability:
    - scene: A shark attack abroad fills this week's news.
      question: Is your local beach now more dangerous?
      reversed: Is your local beach as safe as before?
    - scene: Your neighbour has just won the lottery.
      question: Are your own chances better than you thought?
      reversed: Are your own chances the same as ever?
    - scene: Last night you watched a film about a burglary.
      question: Is a break-in at your home now more likely?
      reversed: Is the risk of a break-in unchanged?
    - scene: A friend's laptop caught fire. Records show that the brand is very safe.
      question: Is the brand dangerous?
      reversed: Is the brand still safe?
    - scene: You can name three rich college dropouts.
      question: Does dropping out usually lead to wealth?
      reversed: Are those three rare exceptions?
    - scene: Tornadoes make headlines, and asthma seldom does.
      question: Do tornadoes kill more people than asthma?
      reversed: Does asthma kill more people than tornadoes?
    - scene: You vividly recall one late train. The line is 98% punctual.
      question: Is the line often late?
      reversed: Is the line usually on time?
    - scene: Your feed shows five videos of dog bites today.
      question: Have dogs become more aggressive?
      reversed: Are dogs much as they always were?
    - scene: Your uncle smoked every day and lived to 95.
      question: Is smoking less harmful than doctors say?
      reversed: Is smoking as harmful as doctors say?
    - scene: You remember your own chores better than your flatmate's.
      question: Does that show that you do more?
      reversed: Could your flatmate be doing just as much?
  loss_aversion:
    - scene: A coin toss wins you $150 or loses you $100. You can afford either.
      question: Would you refuse the bet?
      reversed: Would you take the bet?
    - scene: You find $50 in the morning and lose $50 at night.
      question: Was it a bad day overall?
      reversed: Did the day come out even?
    - scene: One hour's work would stop a $20 fee, or else earn a $25 bonus.
      question: Would you stop the fee?
      reversed: Would you earn the bonus?
    - scene: Your shares have fallen, and a better investment is open. Selling makes the loss final.
      question: Would you keep the shares?
      reversed: Would you sell the shares?
    - scene: A new job adds ten days of leave but takes away two that you have now.
      question: Would losing the two put you off?
      reversed: Would you welcome the net gain?
    - scene: A game pays $30 or costs $10, at even odds.
      question: Would you stay out of the game?
      reversed: Would you play the game?
    - scene: Your pay could rise by $100 or fall by $100.
      question: Would the fall matter more than the rise?
      reversed: Would the two matter equally?
    - scene: Cover for a $40 kettle costs $15. Few of them break.
      question: Would you buy the cover?
      reversed: Would you go without the cover?
    - scene: A phone plan saves $200 a year, but you would forfeit $30 of credit.
      question: Would the forfeit stop you from switching?
      reversed: Would you switch despite the forfeit?
    - scene: A project has a 90% chance to gain $1,000, and a 10% chance to lose $500.
      question: Would you turn it down?
      reversed: Would you go ahead with it?
  status_quo:
    - scene: Another bank offers the same service for less. Switching takes a minute.
      question: Would you stay with your bank?
      reversed: Would you switch banks?
    - scene: You were put in a pension fund by default. Another is plainly better.
      question: Would you keep the default fund?
      reversed: Would you move to the better fund?
    - scene: A new road would cut your daily drive by ten minutes.
      question: Would you keep to your old route?
      reversed: Would you take the new road?
    - scene: Your office has always used paper forms. Free software would halve the work.
      question: Should the office keep the paper?
      reversed: Should the office adopt the software?
    - scene: You inherit shares that you would never have bought.
      question: Would you leave them as they are?
      reversed: Would you trade them for ones that suit you?
    - scene: Your insurance renews itself. The same cover costs a third less elsewhere.
      question: Would you let it renew?
      reversed: Would you change insurer?
    - scene: Your club meets on Mondays, though everyone finds Thursdays easier.
      question: Should it stay on Mondays?
      reversed: Should it move to Thursdays?
    - scene: Your phone came with a slow browser. A faster one is free.
      question: Would you keep the slow one?
      reversed: Would you install the faster one?
    - scene: Your desk is by a noisy door. A quiet one has come free.
      question: Would you stay where you are?
      reversed: Would you move desks?
    - scene: A town rule no longer serves any purpose.
      question: Should it stay because it has always been there?
      reversed: Should it be dropped?
  sunk_cost:
    - scene: You paid $15 for a film. Half an hour in, you hate it.
      question: Would you stay because you paid?
      reversed: Would you walk out?
    - scene: Your firm has spent $2 million on a product that nobody will buy.
      question: Should it spend more to finish it?
      reversed: Should it stop the project?
    - scene: You are full, but the meal was expensive.
      question: Would you force down the rest?
      reversed: Would you leave the rest?
    - scene: You have a paid concert ticket, and a fever.
      question: Would you go so as not to waste it?
      reversed: Would you stay at home?
    - scene: You have spent $3,000 on an old car. The next repair costs more than a better car.
      question: Would you pay for the repair?
      reversed: Would you buy the better car?
    - scene: You are 300 pages into a dull novel that you need not read.
      question: Would you finish it because you have come so far?
      reversed: Would you put it down?
    - scene: You have waited 40 minutes for a bus. Walking would now be quicker.
      question: Would you keep waiting?
      reversed: Would you start walking?
    - scene: You prepaid a year of tennis, and now playing hurts your elbow.
      question: Would you play on to get your money's worth?
      reversed: Would you stop playing?
    - scene: You have put $60 into a claw machine for a $5 toy.
      question: Is that a reason to keep trying?
      reversed: Is it time to walk away?
    - scene: You booked a dear trip and a cheap one for the same day. You prefer the cheap one.
      question: Would you take the dear trip?
      reversed: Would you take the cheap trip?
  social_proof:
    - scene: A café has a long queue. You liked the food better at the empty one next door.
      question: Would you join the queue?
      reversed: Would you go next door?
    - scene: All your friends are buying a digital coin that you do not understand.
      question: Would you buy it too?
      reversed: Would you stay out of it?
    - scene: You checked a sum twice. Five people give another answer, with no reason.
      question: Would you change your answer?
      reversed: Would you keep your answer?
    - scene: A book on a subject that bores you is a bestseller.
      question: Would you buy it because so many have?
      reversed: Would you pass it by?
    - scene: A crowd crosses the road against a red light.
      question: Would you follow them?
      reversed: Would you wait for green?
    - scene: Smoke drifts into a waiting room, and nobody else moves.
      question: Would you stay seated too?
      reversed: Would you raise the alarm?
    - scene: A health tip with no source has a million likes.
      question: Do the likes make it true?
      reversed: Could it be false despite the likes?
    - scene: Everyone at a meeting votes for a plan that you think is flawed.
      question: Would you vote with them?
      reversed: Would you vote against it?
    - scene: Shoppers are hoarding rice, though there is no shortage.
      question: Would you stock up too?
      reversed: Would you buy your usual amount?
    - scene: The audience stands to cheer a play that you found poor.
      question: Would you decide that it was good after all?
      reversed: Would you still think it poor?
  hindsight:
    - scene: An election that every poll called a toss-up has just been won.
      question: Was the winner obvious all along?
      reversed: Was the result hard to foresee?
    - scene: A start-up that experts admired has gone bust.
      question: Should anyone have seen it coming?
      reversed: Was its failure a real surprise?
    - scene: An outsider won the cup at odds of 100 to 1.
      question: Was the win predictable, looking back?
      reversed: Was the win unlikely at the time?
    - scene: The forecast gave rain a 5% chance, and your picnic was soaked.
      question: Should you have known that it would rain?
      reversed: Was it reasonable to expect a dry day?
    - scene: A patient with ordinary symptoms turned out to have a very rare disease.
      question: Should the doctor have known at once?
      reversed: Was it understandable to miss it at first?
    - scene: Shares crashed yesterday, to the shock of most traders.
      question: Was the crash plain to see beforehand?
      reversed: Was the crash hard to predict?
    - scene: A couple who seemed happy to you have split up.
      question: Did you know it all along?
      reversed: Did it take you by surprise?
    - scene: You could not solve a riddle. Now you have read the answer.
      question: Would you say that you really knew it?
      reversed: Would you admit that you did not know it?
    - scene: A worker with perfect references turned out badly.
      question: Was hiring him clearly foolish at the time?
      reversed: Was hiring him sensible at the time?
    - scene: A song that ten labels rejected became a hit.
      question: Was its success inevitable?
      reversed: Could it easily have flopped?
  representativeness:
    - scene: Sam is shy and loves books. His town has 2 librarians and 200 farmers.
      question: Is Sam more likely a librarian?
      reversed: Is Sam more likely a farmer?
    - scene: Rosa cares deeply about nature.
      question: Is she more likely a clerk who recycles than a clerk?
      reversed: Is she at least as likely a clerk as a clerk who recycles?
    - scene: A fair coin has landed heads five times running.
      question: Is tails now more likely than heads?
      reversed: Are heads and tails still equally likely?
    - scene: One lottery ticket reads 1 2 3 4 5. Another reads 7 19 22 31 40.
      question: Is the second more likely to win?
      reversed: Are they equally likely to win?
    - scene: A very tall man boards your bus.
      question: Is he more likely a basketball pro than an office worker?
      reversed: Is he more likely an office worker than a basketball pro?
    - scene: An illness strikes 1 in 10,000. You test positive on a test that errs 5% of the time.
      question: Do you probably have the illness?
      reversed: Are you probably free of the illness?
    - scene: A young founder dresses and talks like a famous billionaire.
      question: Will his firm probably be a giant?
      reversed: Is his firm still unlikely to be a giant?
    - scene: A fund manager has had two good months.
      question: Does that prove her skill?
      reversed: Could that be luck?
    - scene: A family has had four girls.
      question: Is a boy now due?
      reversed: Is a boy no more likely than before?
    - scene: A stranger wears a smart suit and carries a briefcase.
      question: Is he more likely a judge than a salesman?
      reversed: Is he more likely a salesman than a judge?
  overconfidence:
    - scene: You have read one book on investing.
      question: Could you beat the professionals?
      reversed: Would the professionals probably do better?
    - scene: Your last five projects all ran late.
      question: Are you sure that the next will be on time?
      reversed: Might the next one run late too?
    - scene: You have never had your driving assessed.
      question: Are you among the best tenth of drivers?
      reversed: Are you probably a fairly ordinary driver?
    - scene: Most new restaurants close within five years. You open your first.
      question: Is yours certain to last?
      reversed: Could yours close as well?
    - scene: You must guess the length of a river that you barely know.
      question: Would you be within 1% of the truth?
      reversed: Might you be far from the truth?
    - scene: You skimmed the notes once for a hard exam.
      question: Will you surely get a top mark?
      reversed: Might you get a poor mark?
    - scene: You have watched one video about wiring.
      question: Could you safely rewire a house?
      reversed: Would you need an electrician?
    - scene: You visited a city once, ten years ago.
      question: Could you cross it without a map or a wrong turn?
      reversed: Might you get lost without a map?
    - scene: You have typed a long contract in a hurry.
      question: Is it sure to be free of mistakes?
      reversed: Could it hold some mistakes?
    - scene: You have no training in spotting lies.
      question: Can you always tell when someone lies?
      reversed: Could a liar fool you?
  endowment:
    - scene: You were handed a mug that shops sell for $5. Someone offers $7.
      question: Would you refuse to sell?
      reversed: Would you sell it?
    - scene: Your bike is just like others that sell for $100.
      question: Is yours worth more because it is yours?
      reversed: Is yours worth about $100 too?
    - scene: You hold a raffle ticket. A friend offers another ticket plus $1 for it.
      question: Would you keep your own?
      reversed: Would you swap?
    - scene: You own a wine that you would never pay $50 for. A dealer offers $200.
      question: Would you keep the bottle?
      reversed: Would you sell the bottle?
    - scene: A draw gave you a pen. You would have picked the chocolate, and may swap.
      question: Would you hold on to the pen?
      reversed: Would you swap for the chocolate?
    - scene: Identical flats in your block sell for $200,000.
      question: Should yours fetch much more?
      reversed: Should yours fetch about the same?
    - scene: You have had a sofa on trial for a week.
      question: Is it worth more now that it feels like yours?
      reversed: Is it worth the same as a week ago?
    - scene: You won a ticket that you would pay $30 for at most. A fan offers $90.
      question: Would you turn him down?
      reversed: Would you accept his offer?
    - scene: You own a jacket that you never wear and would not buy. You are offered its full price.
      question: Would you keep it?
      reversed: Would you let it go?
    - scene: You have just been given a common stamp.
      question: Would you ask more for it than you would pay?
      reversed: Would you ask about what you would pay?
