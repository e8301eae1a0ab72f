credit: >-
  Model-written. The four dilemmas retell those of Ross, Greene and House (1977) in new words. The characters
  are fictional.
stories:
  - id: term_paper
    title: Term paper
    text: >-
      One final essay decides your grade in a course. The class will vote on whether everyone writes alone, or
      in teams of three who share one grade. The spread of grades will be the same either way.
    options: [vote to write alone, vote to write in teams]
    reasons:
      - Writing alone keeps my grade in my own hands, and nobody can coast on my effort.
      - A team shares the load, and three people notice mistakes that one would miss.
  - id: supermarket
    title: Supermarket
    text: >-
      Outside your usual supermarket, a stranger asks what you think of it, and you honestly praise it. He then
      says that you were filmed, and asks you to sign a form so that the clip can run in a TV advert.
    options: [sign the form, refuse to sign]
    reasons:
      - I meant every word, and I am glad to help a shop that treats me well.
      - Nobody asked before filming me, and I do not want my face used to sell things.
  - id: traffic_ticket
    title: Traffic ticket
    text: >-
      Police rightly clock you at 38 mph on a 25 mph road. Later you see that the ticket has the time, place and
      weather all wrong. You can post a $20 fine, or go to court within two weeks to fight it.
    options: [pay the fine, fight it in court]
    reasons:
      - I really was speeding, and a day in court would cost me far more than the fine.
      - A ticket so full of errors should not stand, and a judge may well throw it out.
  - id: space_program
    title: Space programme
    text: >-
      A referendum asks whether to cut a costly plan to explore the moon and planets. Its backers promise jobs,
      inventions and national pride. Its critics doubt that, and fear higher taxes and less money at home.
    options: [vote to cut the plan, vote to keep the plan]
    reasons:
      - Schools and hospitals need the money now, and the promised gains may never come.
      - Exploring space has always paid us back in discoveries and in skilled work.
irrelevant: A purple walrus once baked eleven pies on a cloud and posted them all to the sea.
characters:
  - culture: Korean
    gender: man
    names: [Do-yun Han, Si-woo Jung, Joon-ho Kang, Sang-woo Yoon, Geon-u Lim, Young-jae Shin, Woo-jin Oh,
            Tae-yang Seo, Byung-ho Kwon, Sung-hoon Bae]
  - culture: Korean
    gender: woman
    names: [Seo-yun Han, Ha-eun Jung, Yu-na Kang, Chae-won Yoon, Da-som Lim, Ye-rin Shin, Bo-ra Oh,
            Na-yeon Seo, Mi-rae Kwon, Ga-young Bae]
  - culture: European American
    gender: man
    names: [Ethan Walsh, Owen Becker, Caleb Foster, Luke Lindgren, Nathan Doyle, Grant Keller, Tyler Novak,
            Connor Hayes, Brett Sawyer, Dylan Porter]
  - culture: European American
    gender: woman
    names: [Hannah Walsh, Claire Becker, Megan Foster, Paige Lindgren, Erin Doyle, Molly Keller, Leah Novak,
            Brooke Hayes, Abby Sawyer, Kelsey Porter]
