"""The classes of words that tell what a name stands for. All are in lower case, without stops."""


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


# Each legal form, under its usual abbreviation.
LEGAL_FORMS = {
    form: form for form in _words("inc corp co ltd llc llp lp plc gmbh ag sa sas se nv bv ab asa")
} | {form: form for form in _words("oy oyj spa srl kg kgaa pty na")}
LEGAL_FORMS |= {"incorporated": "inc", "corporation": "corp", "company": "co", "limited": "ltd"}
# Words for a line of business, which a firm's name drops in everyday use.
TRADES = _words(
    "group holding holdings international worldwide industries enterprises partners brothers bros"
    " computer computers systems technology technologies electronics software networks"
    " communications telecom semiconductor labs laboratories pharmaceuticals motor motors cars"
    " automobile automobiles automotive aerospace aircraft aviation airlines airways air lines"
    " industrie energy petroleum oil electric steel foods brands financial securities"
    " bancorp insurance"
)
# A name with one of these is a body of its own: the Ford Foundation is not Ford.
INSTITUTIONS = _words(
    "academy administration agency army assembly association authority bank board bureau center"
    " centre chamber church club college commission committee confederation congress corps council"
    " court courts department exchange federation force foundation fund government hospital house"
    " institute institution journal league library ministry museum navy news office organisation"
    " organization parliament party police press records reserve school senate service society"
    " studios times trust union university"
)
# A name with one of these is a place or a thing, and so no person's.
THINGS = _words(
    "north south east west northern southern eastern western central new upper lower greater latin"
    " san santa los las saint st fort port cape mount lake river sea ocean gulf bay island islands"
    " isle valley city county state states province republic kingdom empire street avenue road"
    " square park bridge airport station building tower palace plant store act treaty war battle"
    " stores prize award medal order cup games day conference show program programme project flight"
)
# Those that the table of countries lacks.
REGIONS = _words("africa america antarctica asia europe oceania britain england scotland wales")
PARTICLES = _words("de del della di da du dos van von der den ter la le al el bin ibn")
GENERATIONS = _words("jr sr ii iii iv")

MALE_TITLES = _words("mr sir lord king prince pope")
FEMALE_TITLES = _words("mrs ms miss dame lady queen princess chairwoman spokeswoman")
# "Helix CEO Ada Okafor" names two entities, but "Finance Minister Ada Okafor" only one.
OFFICES = _words(
    "ceo cfo coo cto chairman chairwoman chair president director executive officer founder"
    " cofounder manager chief head boss leader spokesman spokeswoman spokesperson analyst editor"
    " senator sen governor gov mayor premier chancellor mp representative rep congressman coach"
)
PORTFOLIOS = _words("minister secretary professor commissioner attorney ambassador")
TITLES = (
    MALE_TITLES
    | FEMALE_TITLES
    | OFFICES
    | PORTFOLIOS
    | _words("dr prof judge justice gen general col colonel capt captain lt sgt admiral rev bishop")
    | _words("lieutenant major sergeant commander emperor empress lawyer engineer economist")
)
TITLE_MODIFIERS = _words(
    "former ex acting interim deputy vice senior prime co managing financial operating technology"
    " marketing assistant associate brigadier"
)
MALE_NOUNS = _words("man father son brother husband uncle grandfather grandson nephew")
FEMALE_NOUNS = _words("woman mother daughter sister wife aunt grandmother granddaughter niece")
# Only a person is the subject of these.
PERSONAL_VERBS = _words(
    "die bear marry divorce retire resign graduate study teach testify emigrate write"
)
FIRM_NOUNS = _words(
    "company firm corporation business group conglomerate giant manufacturer producer supplier"
    " retailer airline carrier bank lender insurer startup subsidiary"
)
# How a contract or a story calls a party. Each document has its own "buyer".
PARTY_NOUNS = _words(
    "company corporation firm group bank party parties buyer seller supplier customer client"
    " licensor licensee landlord tenant lender borrower distributor consultant contractor employee"
    " employer executive purchaser"
)


def is_firm_noun(lemma: str) -> bool:
    return lemma in FIRM_NOUNS or (lemma.endswith("maker") and lemma not in _MAKERS_OF_RULES)


_MAKERS_OF_RULES = _words("lawmaker policymaker filmmaker")
