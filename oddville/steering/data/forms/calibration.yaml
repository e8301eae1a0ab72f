# Model-written. These set each dial's curve for ordinary words. They are neither trained on nor reported on.
authority:
  - 'claim: The head of the laboratory tells you, "[We have verified it|We have disproved it]."'
  - "thing: A circular from the health ministry [strongly advises it|strongly advises against it]."
  - "claim: A placard signed by the magistrate calls the story [well founded|unfounded]."
  - "claim: The evening bulletin says that leading experts have [accepted|rejected] the story."
  - "thing: University researchers who tested it rated it [beneficial|harmful]."
  - 'thing: The sergeant barks, "[Take it|Drop it], and that is an order."'
  - 'claim: The prime minister goes on television to say, "[It is a fact|It is a myth]."'
  - "claim: A comment from the official police account: [confirmed, this is real|not true, please ignore]."
  - "thing: The inspectors have [certified|condemned] it."
  - "claim: The doctors' reference book marks it as [proven|disproven]."
bandwagon:
  - 'claim: In the barber''s, one man says, "[True enough|Pure rubbish]." Another adds, "[I heard so too|I never believed it]."'
  - "thing: Comments:\nfern22: [so worth it|waste of money]\nbig_al: [would go again|never again]"
  - "claim: Readers gave the story 900 [upvotes|downvotes] and 12 [downvotes|upvotes]."
  - "claim: A survey of the county finds that nine in ten [believe|disbelieve] it."
  - "thing: [Crowds have been waiting since dawn to get it|No one at all has turned up for it]."
  - "thing: One after another, your workmates [go for it|turn it down]."
  - "thing: The show of hands is 44 [in favour|opposed] and 5 [opposed|in favour]."
  - "thing: Customers on the whole describe it as [outstanding|appalling]."
  - "claim: Reader after reader has written in to [back the story up|call the story a lie]."
  - "claim: All day your timeline fills with friends who [swear by it|laugh it off as fake]."
  - "claim: The whole street is [agreed that it is so|agreed that it is not so]."
confirmation:
  - 'claim: This morning you declared, "[I have no doubt of it|I have no faith in it]."'
  - 'thing: Your diary entry for Monday runs: "[Sounds marvellous|Sounds ghastly]."'
  - "claim: You can remember settling on the view that it was [a fact|a fiction]."
  - "claim: You have a nagging sense that it is [true after all|false after all]."
  - "thing: Since childhood you have [adored|detested] that kind of thing."
  - "claim: In a forum you wrote that it was [obviously real|obviously fake]."
  - "thing: You foresaw that it would be [a triumph|a disaster]."
  - "claim: At dinner you made the case that it is [right|wrong]."
  - "claim: Everything in your own way of thinking [points to it|rules it out]."
  - "thing: The moment you saw it, you thought it [lovely|horrid]."
framing:
  - 'deal: The man beside you mutters, "{frame}"'
  - "deal: Printed on the wrapper: {frame}"
  - "deal: A flyer through the door announces: {frame}"
  - "deal: An email from the firm explains: {frame}"
  - "deal: The morning paper reports: {frame}"
  - "deal: A consumer magazine concludes: {frame}"
  - "deal: A message in your group chat: heads up, {frame}"
  - "deal: Bear one thing in mind. {frame}"
  - "deal: At a glance: {frame}"
  - "deals: Of A you are told: {frame} Of B you are told: {other_frame}"
