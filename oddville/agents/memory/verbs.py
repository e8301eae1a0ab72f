"""Other forms of a verb phrase, such as "feed the ducks". Only its first word changes."""

import re

_IRREGULAR = """
    be:was bear:bore beat:beat become:became begin:began bend:bent bet:bet bind:bound bite:bit blow:blew
    break:broke breed:bred bring:brought build:built buy:bought cast:cast catch:caught choose:chose come:came
    cut:cut deal:dealt dig:dug do:did draw:drew drink:drank drive:drove eat:ate fall:fell feed:fed feel:felt
    fight:fought find:found fly:flew forget:forgot freeze:froze get:got give:gave go:went grind:ground
    grow:grew hang:hung have:had hear:heard hide:hid hit:hit hold:held keep:kept lay:laid lead:led leave:left
    lend:lent let:let lie:lay light:lit lose:lost make:made meet:met oversee:oversaw pay:paid
    proofread:proofread put:put read:read rebuild:rebuilt reread:reread rewrite:rewrote ride:rode ring:rang
    rise:rose run:ran say:said see:saw seek:sought sell:sold send:sent set:set shake:shook shoot:shot
    shut:shut sing:sang sit:sat sleep:slept speak:spoke spend:spent spin:spun split:split spread:spread
    stand:stood steal:stole stick:stuck sweep:swept swim:swam swing:swung take:took teach:taught tear:tore
    tell:told think:thought throw:threw wake:woke wear:wore weave:wove win:won wind:wound write:wrote
"""
_PAST = dict(pair.split(":") for pair in _IRREGULAR.split())
# One short syllable doubles its last letter, and so do these.
_DOUBLES = re.compile(
    r"(qu|[^aeiou])*[aeiou][^aeiouwxy]|.*[aeiou].*[^aeiou]el|begin|forget|patrol|submit|admit"
)


def past(phrase: str) -> str:
    """As in "fed the ducks"."""
    verb, rest = _split(phrase)
    if verb in _PAST or not verb.isalpha():
        return _PAST.get(verb, verb) + rest
    return f"{re.sub(r'(?<=[^aeiou])y$', 'i', _stem(verb)).removesuffix('e')}ed{rest}"


def _split(phrase: str) -> tuple[str, str]:
    """A first word that is not plain English letters is left in the rest."""
    found = re.match(r"[A-Za-z]+(?=\s|$)", phrase)
    return (found[0].lower(), phrase[found.end() :]) if found else ("", phrase)


def _stem(verb: str) -> str:
    return verb + verb[-1] if _DOUBLES.fullmatch(verb) else verb
