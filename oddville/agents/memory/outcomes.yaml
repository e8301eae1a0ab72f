# Model-written. How an activity can turn out, by its first verb. The last entry serves any other verb.
# These are facts of the world, drawn by `episodes.py`; they are never shown as a model's words.
- verbs: [read, reread, study, learn, browse, translate]
  well:
    - I found a page that explained just what I wanted to know
    - I got through three chapters without looking up
    - I filled two pages with notes
    - I came across something that I had never heard of
    - a hard part made sense at last
  badly:
    - I read the same page four times
    - the page that I needed was torn out
    - I nodded off halfway through
    - I ended up more muddled than before
- verbs: [write, rewrite, copy, plan, design]
  well:
    - I filled a whole page without crossing anything out
    - I thought of a much better beginning
    - the ideas came faster than I could write
    - I finished the part that I had been putting off
    - I found the right words at last
  badly:
    - I crossed out more than I kept
    - I spilled ink over the best page
    - I could not get past the first line
    - my pen ran dry halfway through
- verbs: [draw, sketch, paint, ink, colour, chalk, photograph]
  well:
    - I got the shadows right for once
    - the third try was the best that I have done
    - a slip of my hand made it better
    - it came out just as I had pictured it
  badly:
    - I smudged it with my sleeve
    - it all came out lopsided
    - the light was poor and it shows
    - I tore up my first two tries
- verbs: [cook, bake, brew, knead, flip, stir, chop, ice, fry]
  well:
    - the whole room smelled wonderful
    - I had it all ready ten minutes early
    - I got the taste just right
    - I did not waste a scrap
  badly:
    - I had to throw the first lot away
    - I burned my thumb
    - I knocked a bowl onto the floor
    - I mixed up the salt and the sugar
- verbs: [build, mend, carve, make, sew, knit, sand, weld, hammer, shape, glaze, polish, repair, fix]
  well:
    - it came out neater than my last one
    - I found a quicker way to do the tricky part
    - I finished a piece that I am proud of
    - my hands were steady the whole time
  badly:
    - I had to undo half of it
    - I hurt my thumb
    - I ran out of materials halfway through
    - one side came out bigger than the other
- verbs: [practise, practice, rehearse, train, sing, hum, dance]
  well:
    - I got through the hard part without a slip
    - I did it right three times in a row
    - I am better than I was last week
    - I forgot to be nervous
  badly:
    - I kept going wrong at the same spot
    - I was worse at the end than at the start
    - I lost my nerve halfway through
    - I could not find my rhythm
- verbs: [run, jog, kick, stretch, swim]
  well:
    - I kept going longer than ever before
    - I hardly lost my breath
    - I felt ten years younger afterwards
  badly:
    - I got a stitch and had to stop
    - I tripped over my own laces
    - my knee ached the whole time
- verbs: [walk, stroll, wander]
  well:
    - it cleared my head
    - I noticed a bird's nest that I had never seen before
    - I went further than I had meant to
    - I found a smooth white pebble
  badly:
    - I got a stone in my shoe
    - I got a blister on my heel
    - I could not stop fretting
- verbs: [water, tend, rake, trim, dig, plant, weed, gather]
  well:
    - I spotted some new shoots
    - a robin kept me company
    - I got more done than I had expected
  badly:
    - I got mud all over my knees
    - I was stung by a nettle
    - my back ached afterwards
- verbs: [count, check, weigh, measure, compare]
  well:
    - everything came out right the first time
    - I caught a small mistake just in time
    - it took half as long as usual
  badly:
    - I lost my place and had to start again
    - I got a different answer each time
    - I mislaid my notes
- verbs: [sort, file, shelve, stack, tidy, label, stamp, sweep, scrub, wipe, straighten, unload, carry]
  well:
    - I have never seen it look so tidy
    - I finished with time to spare
    - I came across a pencil that I lost last month
    - I got to the very bottom of the pile
  badly:
    - I knocked a whole pile over
    - the dust made me sneeze
    - there seemed to be more at the end than at the start
- verbs: [sell, serve, teach, help, answer, book, call, deliver]
  well:
    - everyone was patient for once
    - I did not make a single slip
    - the time flew by
    - I was busy from start to finish, and I liked it
  badly:
    - I was rushed off my feet
    - I got two things mixed up
    - I nearly lost my voice
- verbs: [play, solve]
  well:
    - I was on my best form
    - I tried something new and it worked
    - I lost track of time
  badly:
    - I made one silly mistake after another
    - I could not keep my mind on it
- verbs: [sit, watch, listen, sip, drink, have, nap, sleep, daydream, relax, eat, fish]
  well:
    - it was the most peaceful hour of my day
    - I forgot all my worries for a while
    - I lost track of time
    - I came away in a better mood
  badly:
    - I could not settle
    - a fly would not leave me alone
    - I kept thinking about my chores
- verbs: []
  well:
    - it went better than I had expected
    - the time flew by
    - I enjoyed it more than usual
    - it all went smoothly
    - I came away pleased with myself
  badly:
    - it took twice as long as it should have
    - I could not keep my mind on it
    - nothing would go right
    - I came away with a headache
