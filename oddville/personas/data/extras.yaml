# What generated residents are made of. They borrow a trade and pastimes from the default cast.
first_names: [
  Abel, Ada, Aisha, Alma, Amos, Anika, Arlo, Basil, Bea, Bruno, Carmen, Cedric, Clara, Cyrus, Dara, Delia,
  Diego, Dora, Edgar, Edith, Elias, Esme, Farah, Felix, Flora, Freya, Gideon, Gita, Greta, Hana, Hassan,
  Hazel, Hugo, Ida, Idris, Imani, Ines, Ivan, Jonas, Juno, Kai, Kamala, Kofi, Lars, Leila, Lena, Luis, Mabel,
  Malik, Marta, Mateo, Mei, Milo, Nadia, Nell, Nico, Nora, Omar, Opal, Oscar, Otto, Pablo, Pearl, Petra,
  Priya, Quentin, Rafael, Ravi, Rosa, Rufus, Ruth, Sami, Selma, Silas, Sunil, Tariq, Tess, Theo, Tilda,
  Tomas, Uma, Vera, Victor, Wanda, Wei, Yara, Yusuf, Yuki, Zara, Zeke,
]
surnames: [
  Abara, Alder, Baptiste, Bell, Birch, Bloom, Brandt, Castro, Chen, Cole, Costa, Crane, Dahl, Das, Diaz,
  Drake, Dunn, Eze, Falk, Finch, Flint, Fox, Frost, Garcia, Gill, Gray, Hale, Hart, Holm, Ito, Jansen, Joshi,
  Kaya, Khan, Kim, Kovac, Lamb, Lane, Lind, Lopez, Marsh, Mensah, Moreau, Moss, Nagy, Nair, Novak, Okafor,
  Ortiz, Patel, Pike, Quinn, Reed, Rossi, Rowe, Shah, Silva, Stone, Tan, Thorn, Tran, Vega, Wolfe, Yilmaz,
]
voices: [brisk, cheerful, dry, earnest, gentle, gruff, lively, mild, polite, rambling, shy, teasing]
quirks:
  - names every spider in the house
  - wears odd socks for luck
  - keeps a diary of the weather
  - never steps on a crack
  - whistles without noticing
  - carries an umbrella in all weathers
  - eats pudding before dinner
  - talks to the houseplants
  - collects other people's shopping lists
  - counts the steps of every staircase
  - waves at every passing bird
  - keeps a spare sandwich in a hat
things: [
  a brass key, a green kite, a tuba, a wedding hat, a jar of buttons, a toy train, a silver whistle,
  a stuffed owl, a garden gnome, an old map, a red canoe, a cuckoo clock, a glass eye, a box of love letters,
]
spots: [
  in the park, behind the library, at the market, under my bed, at the bus stop, by the pond,
  outside the bakery, in my attic, at the school fair, on the town hall steps,
]
memories:
  - I once found {thing} {spot}.
  - I lost {thing} {spot} and still miss it.
  - A stranger gave me {thing} {spot}.
  - I quarrelled with my cousin over {thing}.
  - I swapped my best coat for {thing}.
  - I broke {thing} as a child and never owned up.
  - I won {thing} in a raffle.
goals:
  - {text: learn the fiddle, step: practise the fiddle, place: home}
  - {text: get fit, step: jog around the park, place: park}
  - {text: trace my family tree, step: read old family records, place: library}
  - {text: paint a self-portrait, step: sketch my own face, place: studio}
  - {text: run a market stall, step: ask about renting a stall, place: market}
  - {text: join the town council, step: read the council's notices, place: town_hall}
  - {text: make more friends, step: sit among people at the café, place: cafe}
  - {text: write a cookbook, step: test a new recipe, place: home}
  - {text: spot a kingfisher, step: watch the birds by the pond, place: park}
  - {text: learn French, step: study French verbs, place: library}
