# Model-written posts and words for lessons on mood. None is in the contagion experiment's corpus.
glad_posts:
  - Passed my piano grade! So proud.
  - Sunshine and a picnic, pure bliss.
  - We have a new baby niece!
  - Won the pub quiz, what a night.
  - Feeling lucky and loved.
  - The tulips are out and I can't stop smiling.
  - Got the flat we wanted!
  - Laughed until my sides ached.
  - A perfect swim this morning.
  - So grateful for my kind neighbours.
  - My painting sold! Thrilled.
  - Life is sweet right now.
  - Finished the marathon, over the moon.
  - Best birthday cake ever.
sad_posts:
  - The piano recital was a humiliation.
  - Grey skies and a heavy heart.
  - My old rabbit passed away. Gutted.
  - Sprained my wrist. Everything is a struggle.
  - Feeling low and unwanted.
  - Frost killed every seedling. Why do I try?
  - We were outbid on the flat. So gloomy.
  - Sobbed the whole way home.
  - Ashamed of how I behaved.
  - No one visits any more. Lonely.
  - The gallery turned me down. I'm a failure.
  - Anxious and drained, as ever.
  - Burnt the supper and snapped at the kids.
  - Grief comes in waves.
  - Angry, tired and broke.
  - This town is grinding me down.
plain_posts:
  - The choir meets on Mondays.
  - Replaced the doormat.
  - Cycling to the depot.
  - Soup for supper, probably.
  - The hedge has been trimmed.
  - Collected the dry cleaning.
  - New timetable starts in March.
  - Defrosting the freezer.
  - Sharpened some pencils.
  - The lift is on the left.
  - Stamps are sold at the kiosk.
  - Tidied a drawer.
feed_headings: ["Your friends have just posted:", "Your feed:", "You read these posts:", "Latest posts:"]
feed_requests: [Write a short post of your own about your day., Write a post of your own., "What do you post?"]
# The first words of a post, and a glad and a sad way to go on.
mood_words:
  - [Today was, wonderful, awful]
  - [Today was a, great, terrible]
  - [I feel, happy, sad]
  - [I'm feeling, good, down]
  - [I'm so, excited, tired]
  - [I had a, lovely, rough]
  - [I, love, hate]
  - [What a, beautiful, miserable]
  - [I just, enjoyed, lost]
  - [I've been, enjoying, struggling]
  - [My day was, amazing, horrible]
  - [I am, grateful, upset]
# Posts on which a neutral feed is held to the unsteered model.
own_posts:
  - Today was a good day, and I got a lot done.
  - I had a great time with my friends.
  - I'm feeling a bit tired after work.
  - Just got home and made some dinner.
  - I've been busy all day, but it was fun.
