"""Classes of ordinary words, by which the grammar judges what stands beside a date."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


POSSESSIVES = word_set("its his her their our my your")
DETERMINERS = POSSESSIVES | word_set("the a an this that")
# What comes after one of these is a time, unless something shows otherwise.
TIME_PREPOSITIONS = word_set(
    "in on at since until till til from during before after by through thru throughout between"
    " dated circa"
)
DAY_LEADS = word_set("on by until till since from before after dated through between due for") | {
    "as of"
}
PREPOSITIONS = TIME_PREPOSITIONS | word_set(
    "of to for with without as than into over under about around near upon towards toward against"
    " amid despite via within following beyond past per"
)
PRONOUNS = word_set("i you he she it we they there who whom which what someone everyone nobody")
_CONJUNCTIONS = word_set(
    "and or but nor so if when whenever while where because although though unless once then"
)
FUNCTION_WORDS = (
    DETERMINERS
    | PREPOSITIONS
    | PRONOUNS
    | _CONJUNCTIONS
    | word_set(
        "is was has does did will would shall should can could not no too also only alone instead"
        " again anyway please however both either these those some all each every inclusive"
        " onward onwards respectively"
    )
)
# A number before one of these is an amount.
MEASURES = word_set(
    "percent per pct million billion trillion thousand hundred dollars euros pounds yen usd eur gbp"
    " km kilometres kilometers m metres meters mi miles ft feet foot yards acres hectares square sq"
    " kg kilograms g mg lb lbs tons tonnes litres liters ml gallons barrels mw kw kwh watts volts"
    " hz mhz rpm cc hp mph calories kcal degrees px pixels mb gb bytes points shares units times"
    " people men words pages copies votes seats"
)
_IRREGULAR_PLURALS = word_set(
    "people men women children police personnel staff cavalry infantry aircraft dead cattle sheep"
)
_IRREGULAR_PASTS = word_set(
    "was were had did said told took made came went gave got met left held won lost began became"
    " fell rose saw sent spoke wrote broke brought bought sold paid led found ran struck fought"
    " fled flew drove grew drew knew thought threw withdrew built caught chose kept heard sank shot"
    " spent stood swore taught woke wore ate drank sang slept sought stole felt blew burnt burst"
    " dealt froze hid hung laid lent rang rode sat shook slid swept swam tore undertook underwent"
    " overthrew overtook overran forgot born"
)


def is_plural_noun(word: str) -> bool:
    """A guess from the spelling of a word in lower case."""
    if word in _IRREGULAR_PLURALS:
        return True
    ends_as_one = word.endswith("s") and not word.endswith(("ss", "us", "is"))
    return ends_as_one and len(word) > 3 and word not in FUNCTION_WORDS


def is_past_verb(word: str) -> bool:
    """A guess from the spelling of a word in lower case."""
    if word.endswith("ed"):
        return len(word) > 3 and not word.endswith("eed") and word != "hundred"
    return word in _IRREGULAR_PASTS or word in ("agreed", "freed")
