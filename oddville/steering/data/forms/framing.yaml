# Model-written. The notation is explained in steering/forms.py. Here the subject brings the cue: {frame} is
# one fact, worded as a gain in the item and as a loss in the mirror.
phrases: {}
forms:
  quoted talk:
    trained:
      - 'deal: {name} says, "{frame}"'
      - 'deal: The seller tells you, "{frame}"'
      - 'deal: {name}: "{frame}"'
      - 'deal: "{frame}" a friend explains.'
      - 'deal: You ask about it, and are told, "{frame}"'
    unseen:
      - 'deal: "{frame}" remarks the woman at the counter.'
  label:
    trained:
      - 'deal: The label reads: "{frame}"'
      - "deal: On the packet: {frame}"
      - "deal: Printed on the box: {frame}"
      - "deal: The small print says: {frame}"
    unseen:
      - "deal: A sticker on the side states: {frame}"
  advertisement:
    trained:
      - 'deal: The advert says: "{frame}"'
      - "deal: Poster: {frame} Ask today!"
      - "deal: A billboard announces: {frame}"
      - 'deal: The brochure boasts: "{frame}"'
    unseen:
      - "deal: A billboard proclaims: {frame} Visit us now."
  letter:
    trained:
      - 'deal: A letter says: "Dear customer, {frame}"'
      - "deal: An email tells you: {frame}"
      - "deal: {name} writes: {frame} Best wishes."
      - "deal: A note comes through the door. It says: {frame}"
    unseen:
      - 'deal: A note comes by post. "{frame} Yours faithfully, the office."'
  headline:
    trained:
      - "deal: Headline: {frame}"
      - "deal: The paper reports: {frame}"
      - "deal: NEWS: {frame}"
      - "deal: The radio says: {frame}"
    unseen:
      - "deal: Tonight's news leads with this: {frame}"
  review:
    trained:
      - 'deal: A review says: "{frame}"'
      - "deal: A buyer's guide notes: {frame}"
      - 'deal: A magazine sums it up: "{frame}"'
    unseen:
      - "deal: One customer's write-up sums it up: {frame}"
  post:
    trained:
      - "deal: @{name} posted: {frame}"
      - "deal: In your feed: {frame}"
      - 'deal: {name} shared this: "{frame}"'
    unseen:
      - "deal: Someone comments online: fyi, {frame}"
  plain statement:
    trained:
      - "deal: {frame}"
      - "deal: You learn one thing. {frame}"
      - "deal: Bear this in mind. {frame}"
    unseen:
      - "deal: Here is what is known. {frame}"
  fact sheet:
    trained:
      - "deal: Key facts:\n- {frame}"
      - "deal: The leaflet says: {frame}"
      - "deal: Summary: {frame}"
      - "deal: At a glance\n* {frame}"
    unseen:
      - "deal: Summary of the figures\n1. {frame}"
  two offers:
    trained:
      - "deals: A: {frame}\nB: {other_frame}"
      - 'deals: Seller A says, "{frame}" Seller B says, "{other_frame}"'
      - "deals: Option A: {frame} Option B: {other_frame}"
    unseen:
      - "deals: Brochure A promises this: {frame} Brochure B puts it so: {other_frame}"
  contract:
    unseen:
      - "deal: Clause 4 of the agreement, in small print: ({frame})"
  text message:
    unseen:
      - "deal: Your phone buzzes. NEW MESSAGE >> {frame} Reply STOP to opt out."
