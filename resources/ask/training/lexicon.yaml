# English predicates in groups of one meaning, from which the relation encoder's training questions
# are generated. Model-written. No graph's label is looked up here when a question is answered.
#
# Wordings are separated by ";". `_` is the other party. The grammatical subject is the doer, unless
# the wording starts with "<". One that starts with "the" is a noun phrase. After "|" come names for
# the act itself, which the stances below take as their {thing}.

# Groups that also get the wordings of a relation in templates/relations.yaml.
bundled:
  Make a visit: visit
  Host a visit: host
  Express intent to meet or negotiate: intend negotiate
  Express intent to cooperate: intend cooperate
  Express intent to engage in diplomatic cooperation (such as policy support): intend diplomacy
  Praise or endorse: praise
  Sign formal agreement: sign
  Engage in negotiation: negotiate
  Make an appeal or request: request
  Criticize or denounce: criticize
  Make optimistic comment: optimism
  Make pessimistic comment: pessimism
  Accuse: accuse
  Investigate: investigate
  Reject: reject
  Threaten: threaten
  Discuss by telephone: phone
  Use conventional military force: military force
  Use unconventional violence: unconventional violence
  fight with small arms and light weapons: small arms
  Provide humanitarian aid: humanitarian aid
  Return, release person(s): release

# Under a stance, each of these groups means what the other does: to seek a meeting is to seek talks.
merged: {meet: negotiate, consult: negotiate, visit: negotiate, host: negotiate}

# A stance towards an act is another meaning than the act. {do} is a wording of the act, {doing} its
# gerund, {act} the wording without its other party, and {with} its preposition.
stances:
  intend: >-
    want to {do}; wish to {do}; plan to {do}; intend to {do}; promise to {do}; pledge to {do};
    offer to {do}; hope to {do}; seek to {do}; vow to {do}; agree to {do}; propose to {do};
    express intent to {do}; express an intention to {do}; like to {do}; announce plans to {do};
    announce its intention to {do}; say it would {do}; commit to {doing};
    say they were willing to {do}; signal willingness to {do}; be ready to {do}; be willing to {do};
    express interest in {doing}; express a desire to {do}; declare its readiness to {do};
    promise {thing} {with} _; promise _ {thing}; offer _ {thing}; offer {thing} {with} _;
    pledge {thing} {with} _; propose {thing} {with} _; express interest in {thing} {with} _;
    <get a promise of {thing} from _; the offer of {thing} to _; the pledge of {thing} to _;
    express a wish to {do}; be prepared to {do}; be keen to {do}; say it planned to {do};
    promise _ it would {act}; tell _ it would {act}; give _ its word to {act}; undertake to {do};
    volunteer to {do}; signal it would {do}; indicate it was open to {doing}; make a pledge to {do};
    hold out the prospect of {thing} {with} _; <be promised {thing} by _; <be offered {thing} by _;
    aim to {do}; voice hopes for {thing} {with} _; pursue {thing} with _; look for {thing} with _
  ask: >-
    ask _ for {thing}; ask _ to {act}; appeal to _ for {thing}; appeal for {thing} from _;
    appeal to _ to {act}; call on _ to {act}; call on _ for {thing}; call for {thing} in _;
    urge _ to {act}; request {thing} from _; request that _ {act}; plead with _ for {thing};
    beg _ to {act}; seek {thing} from _; turn to _ for {thing}; petition _ for {thing};
    encourage _ to {act}; make an appeal to _ for {thing}; <receive a request for {thing} from _;
    the appeal to _ for {thing}; the request to _ for {thing}; the call on _ to {act};
    implore _ to {act}; lobby _ for {thing}; look to _ for {thing}; ask that _ {act};
    plead with _ to {act}; apply to _ for {thing}; approach _ for {thing}; solicit {thing} from _;
    make a plea to _ for {thing}; <be asked for {thing} by _; <be urged to {act} by _;
    <get an appeal for {thing} from _; ask for _ 's {thing}
  demand: >-
    demand {thing} from _; demand that _ {act}; demand {thing} of _; demand {thing} {with} _;
    insist that _ {act}; insist on {thing} from _; order _ to {act}; tell _ it must {act};
    require _ to {act}; press _ for {thing}; <face demands for {thing} from _;
    the demand that _ {act}; the demand on _ for {thing}; insist that _ must {act};
    give _ orders to {act}; command _ to {act}; make a demand on _ for {thing}; say _ had to {act};
    pressure _ to {act}; push _ to {act}; <be ordered to {act} by _;
    <come under pressure from _ to {act}; insist on {thing} {with} _; demand _ {act}
  refuse: >-
    refuse to {do}; decline to {do}; rule out {doing}; reject {thing} {with} _;
    refuse {thing} {with} _; refuse _ {thing}; deny _ {thing}; rule out {thing} {with} _;
    reject a request for {thing} from _; turn down _ 's request for {thing}; reject calls to {do};
    reject _ 's demand for {thing}; turn down a proposal to {do}; rebuff _ 's calls for {thing};
    dismiss _ 's appeal for {thing}; resist pressure from _ to {act}; the refusal to {do};
    the rejection of {thing} {with} _; say no to {thing} {with} _;
    say no to _ 's request for {thing}; brush aside _ 's calls for {thing};
    spurn _ 's offer of {thing}; turn down {thing} {with} _; turn down _ 's offer of {thing};
    throw out _ 's proposal for {thing}; reject {thing} proposed by _; dismiss _ 's calls to {act};
    ignore _ 's pleas for {thing}; balk at {doing}; be unwilling to {do};
    refuse _ 's request to {act}; <have its request for {thing} rejected by _;
    <be denied {thing} by _; <be refused {thing} by _; hold out against {doing}
  threaten: >-
    threaten to {do}; threaten _ with {thing}; threaten {thing} against _; warn _ of {thing};
    warn that it would {do}; warn _ that it might {act}; make a threat to {do};
    <face threats of {thing} from _; the threat to {do}; the threat of {thing} against _;
    warn _ it could {act}; warn _ that it faced {thing}; raise the threat of {thing} against _;
    hold the threat of {thing} over _; menace _ with {thing}; <be threatened with {thing} by _;
    <be warned of {thing} by _
  stop: >-
    stop {doing}; cease {doing}; halt {thing} {with} _; stop {thing} {with} _; cut {thing} {with} _;
    suspend {thing} {with} _; cut off {thing} {with} _; reduce {thing} {with} _;
    break off {thing} {with} _; freeze {thing} {with} _; call off {thing} {with} _;
    scale back {thing} {with} _; withdraw from {thing} {with} _; pull out of {thing} {with} _;
    walk out of {thing} {with} _; end {thing} {with} _; cancel {thing} {with} _;
    withhold {thing} from _; the suspension of {thing} {with} _; discontinue {thing} {with} _;
    scrap {thing} {with} _; slash {thing} {with} _; terminate {thing} {with} _;
    put {thing} {with} _ on hold; abandon {thing} {with} _; curtail {thing} {with} _; quit {doing};
    give up {doing}; pull the plug on {thing} {with} _; <lose {thing} from _;
    the halt to {thing} {with} _
  concede: >-
    give in to _ 's demands for {thing}; accede to demands for {thing} from _;
    bow to _ 's calls for {thing}; yield to pressure from _ for {thing};
    accept _ 's demand for {thing}; grant _ 's request for {thing}; agree to _ 's demands to {act};
    concede {thing} to _; cave in to _ on {thing}; meet _ 's demands for {thing};
    give way to _ 's calls for {thing}; go along with _ 's demand for {thing};
    relent to _ over {thing}; accede to _ 's request for {thing}; heed _ 's calls to {act};
    <win its demand for {thing} from _
  demonstrate: >-
    demonstrate for {thing} against _; protest against _ for {thing}; rally against _ for {thing};
    march against _ to demand {thing}; hold a rally calling on _ to {act};
    take to the streets against _ for {thing}; the protest against _ for {thing};
    hold a demonstration against _ over {thing}; rally to demand {thing} from _;
    protest to demand that _ {act}; march to call for {thing} from _; picket _ for {thing};
    stage a sit-in against _ for {thing}
  riot: >-
    riot against _ for {thing}; protest violently against _ for {thing};
    stage violent protests against _ to demand {thing}; clash with _ in riots over {thing};
    riot to demand {thing} from _; riot to make _ {act};
    turn violent in protests against _ over {thing}; run riot against _ over {thing}
  strike: >-
    strike against _ for {thing}; boycott _ to demand {thing}; go on strike against _ over {thing};
    down tools to demand {thing} from _; walk out against _ for {thing}; stop work to make _ {act};
    stage a strike to get _ to {act}; call a boycott of _ for {thing}
  fast: >-
    go on hunger strike against _ for {thing}; refuse food to demand {thing} from _;
    fast to make _ {act}
  try: "try to {do}; attempt to {do}; make an attempt to {do}; the attempt to {do}"

# More frames of `ask`, but for talks they are frames of `intend`: whoever asks for talks with
# someone means to take part, where an appeal to talk is made to others.
requests: >-
  ask for {thing} with _; call for {thing} with _; appeal for {thing} with _;
  push for {thing} with _; put in a request for {thing} with _; make a request for {thing} with _;
  the request for {thing} with _

# Stances towards wrongdoing, and those that make a measure milder.
charges:
  accuse: >-
    accuse _ of {thing}; blame _ for {thing}; allege {thing} by _; claim that _ committed {thing};
    make allegations of {thing} against _; <face accusations of {thing} from _;
    the accusation of {thing} against _; charge that _ was guilty of {thing};
    point the finger at _ over {thing}; level charges of {thing} at _; say _ was behind {thing};
    denounce _ for {thing}; <be accused of {thing} by _
  investigate: >-
    investigate _ for {thing}; investigate {thing} by _; probe _ over {thing};
    look into {thing} by _; open an inquiry into _ 's {thing}; the investigation of _ for {thing};
    probe {thing} by _; examine {thing} committed by _; launch a probe into {thing} by _;
    start an investigation into _ 's {thing}; inquire into allegations of {thing} against _;
    <be probed for {thing} by _; <face an inquiry into {thing} from _
  convict: "convict _ of {thing}; find _ guilty of {thing}; sentence _ for {thing}"
wrongs:
  - crime; corruption; fraud; bribery; graft; criminal conduct; embezzlement; theft;
    being corrupt; being a crook; taking bribes; money laundering
  - human rights abuses; rights violations; violating human rights; abusing people's rights
  - war crimes; wartime atrocities; crimes against humanity; genocide; being a war criminal
  - espionage; treason; spying; being a spy; being a traitor
  - aggression; starting hostilities; provoking a war; being the aggressor
  - military action; a military operation; army operations; an armed raid; an air strike
  - doping; taking banned drugs
  - plagiarism; copying work
# Any act that has a name may be told from the side of whoever it is done to.
undergoing: >-
  <be the target of _ 's {thing}; <be on the receiving end of {thing} from _; <get {thing} from _;
  <be the object of {thing} by _; <receive _ 's {thing}; direct {thing} at _
suffering: >-
  <suffer {thing} at the hands of _; <reel from _ 's {thing}; <suffer under the {thing} of _;
  <endure _ 's {thing}; <be a victim of the {thing} of _; <fall victim to _ 's {thing};
  <be subjected to {thing} by _; <come under {thing} from _; <bear the brunt of _ 's {thing};
  subject _ to {thing}; make _ endure {thing}; make _ suffer from {thing};
  inflict {thing} on _
suffered: [sanctions, blockade, coerce, repress, military force, unconventional violence, small arms,
  artillery, air strike, bomb, chemical weapons, occupy, abduct, assault, torture, massacre]
easing: >-
  scrap {thing} on _; call off {thing} against _; free _ from {thing}; soften {thing} on _;
  ease {thing} on _; lift {thing} on _; relax {thing} on _; loosen {thing} against _;
  remove {thing} from _; drop {thing} against _; end {thing} on _; roll back {thing} on _;
  the easing of {thing} on _; the lifting of {thing} on _
eased: [sanctions, administrative sanctions, blockade, curfew, martial law, repression of freedoms,
  party ban, dissent, tariffs]

acts:
  # Speech
  state: >-
    make a statement about _; comment on _; speak about _; issue a statement on _; talk about _;
    say something about _; make remarks about _; remark on _; the statement about _;
    put out a statement on _; make a declaration about _; give a statement on _;
    speak publicly about _; mention _ in a statement
  no comment: >-
    decline to comment on _; refuse to comment on _; decline comment about _; stay silent about _;
    refuse to talk about _; keep quiet about _; have no comment on _; refuse to take questions on _;
    dodge questions about _; decline to discuss _; withhold comment on _;
    remain tight-lipped about _
  optimism: >-
    be hopeful about _; make positive remarks about _; speak positively about _;
    sound upbeat about _; express confidence in _; voice hope about _
  pessimism: >-
    be gloomy about _; make negative remarks about _; speak negatively about _;
    sound downbeat about _; voice doubts about _; express concern about the prospects of _
  sympathy: >-
    express sympathy for _; offer condolences to _; make an empathetic comment about _;
    sympathize with _; show empathy for _; voice compassion for _; express sorrow to _;
    send condolences to _; commiserate with _; express solidarity with the suffering of _;
    mourn with _; say it felt for _
  agree: >-
    agree with _; express accord with _; express agreement with _; concur with _;
    see eye to eye with _; voice common ground with _; say it agreed with _;
    side with the view of _; share _ 's view; be of one mind with _; declare its agreement with _;
    echo _ 's position
  consider: >-
    consider policy options on _; weigh options towards _; mull a policy on _;
    think over how to deal with _; review its policy towards _; deliberate over measures on _;
    ponder its next move on _; look at options for dealing with _; contemplate action on _;
    weigh a response to _; study possible steps on _; debate how to respond to _
  admit: >-
    claim responsibility to _; acknowledge responsibility towards _;
    admit responsibility for an act against _; take the blame before _; own up to _; confess to _;
    take credit for an attack on _; claim an attack on _; accept responsibility for harming _;
    admit guilt to _; acknowledge its role against _; say it was behind an attack on _;
    accept blame for hurting _
  deny: >-
    deny responsibility to _; deny involvement to _; deny _ 's accusations;
    deny wrongdoing against _; disclaim responsibility towards _; reject blame from _;
    deny any role in an attack on _; insist on its innocence to _; plead innocent before _;
    deny the charges made by _; refute _ 's allegations; say it was not to blame for harming _;
    disown an attack on _
  symbolic: >-
    make a symbolic gesture towards _; engage in a symbolic act for _; pay tribute to _;
    hold a ceremony for _; lay a wreath for _; hold a vigil for _; honour _ with a ceremony;
    commemorate _; make a gesture of goodwill to _; observe a minute of silence for _;
    perform a symbolic act towards _
  praise: >-
    hail _; laud _; back _; support _; compliment _; approve of _; express support for _;
    give praise to _; speak highly of _; applaud _; acclaim _; voice approval of _;
    sing the praises of _ | praise; an endorsement
  defend: >-
    defend _ verbally; speak in defence of _; speak up for _; stand up for _; defend _ in public;
    justify _ 's actions; defend _ against criticism; come to _ 's defence; stick up for _;
    shield _ from criticism; speak out on behalf of _; rebut attacks on _
  rally support: >-
    rally support for _; drum up support for _; campaign on behalf of _; lobby on behalf of _;
    mobilize backing for _; call on others to back _; campaign for _; canvass for _;
    whip up support for _; urge people to get behind _; gather backing for _; stump for _
  rally opposition: >-
    rally opposition against _; campaign against _; stir up opposition to _; lobby against _;
    mobilize others against _; drum up resistance to _; whip up hostility to _;
    urge people to oppose _; organize opposition to _; call on others to stand against _;
    agitate against _
  criticize: >-
    slam _; rebuke _; censure _; lash out at _; decry _; be critical of _; find fault with _;
    voice disapproval of _; hit out at _; deplore _ | criticism; condemnation
  accuse: >-
    bring accusations against _; allege wrongdoing by _; hold _ responsible; point the finger at _;
    level charges at _
  complain: >-
    complain officially about _; lodge a complaint against _; file a formal complaint about _;
    lodge an official protest with _; complain to _; submit a grievance against _;
    the complaint against _; file a complaint with the authorities about _;
    send a protest note to _; make an official complaint against _; register a grievance with _;
    summon _ 's envoy to protest
  request: >-
    ask _; petition _; call on _; urge _; make a plea to _; put a request to _; request _;
    entreat _; turn to _ with a request
  demand: >-
    make demands of _; demand something from _; issue a demand to _; give orders to _;
    insist that _ act; place demands on _; <face demands from _; the demand on _; order _ to act;
    make a demand of _; insist on action from _; press demands on _; issue orders to _;
    tell _ to fall in line
  reject: decline _; spurn _; snub _; dismiss _ 's proposal; turn down _; say no to _; rebuff _
  threaten: warn _; intimidate _; issue a warning to _
  ultimatum: >-
    give _ an ultimatum; issue an ultimatum to _; set _ a final deadline; give _ a final warning;
    <receive an ultimatum from _; the ultimatum to _; tell _ to comply or face the consequences;
    hand _ a deadline; deliver an ultimatum to _; present _ with an ultimatum;
    give _ one last chance
  apologize: >-
    apologize to _; apologise to _; say sorry to _; offer an apology to _; express regret to _;
    <receive an apology from _; the apology to _; ask _ for forgiveness; make an apology to _;
    tell _ it was sorry | an apology
  forgive: >-
    forgive _; pardon _; grant amnesty to _; absolve _; the pardon of _; accept _ 's apology;
    grant clemency to _; let _ off; grant _ a pardon; show mercy to _; <be granted amnesty by _
    | forgiveness; a pardon
  thank: thank _; express gratitude to _; give thanks to _
  congratulate: congratulate _; send congratulations to _
  invite: invite _; send an invitation to _; extend an invitation to _ | an invitation
  interview: interview _; hold an interview with _; <give an interview to _ | an interview
  write to: write to _; send a letter to _; email _; send a message to _; message _; <hear from _

  # Meetings and cooperation
  visit: travel to _; go to _; call in on _; tour _; make a trip to _; stop over in _ | a visit
  host: welcome _; have _ as a guest; entertain _
  meet: >-
    meet _; meet with _; hold a meeting with _; get together with _; the meeting with _ | a meeting
  consult: >-
    consult _; consult with _; hold consultations with _; confer with _; discuss matters with _;
    the consultation with _; talk things through with _; exchange views with _;
    compare notes with _; sit down with _ for consultations; sound out _; have discussions with _
    | consultations
  neutral meeting: >-
    meet _ at a third location; meet _ in a third country; meet _ on neutral ground;
    meet with _ at a neutral venue; meet _ abroad in another country;
    hold a meeting with _ in a third place; see _ on the sidelines of a summit elsewhere;
    get together with _ on neutral territory
  negotiate: >-
    talk with _; start negotiations with _; be involved in talks with _; come to the table with _;
    sit down to bargain with _ | talks; negotiations; dialogue; a return to the negotiating table;
    peace talks
  phone: call _; ring _; speak to _ by phone | a phone call
  mediate: >-
    mediate for _; act as a mediator for _; mediate a dispute involving _; broker talks for _;
    act as a go-between for _; serve as an intermediary for _; broker a deal for _;
    broker peace for _; step in as mediator for _; act as an honest broker for _; intercede for _;
    mediate between _ and others | mediation; a mediating role; a role as go-between;
    its good offices; help as an intermediary
  accept mediation: >-
    accept mediation with _; accept a mediator in its dispute with _; submit to mediation with _;
    let a third party mediate with _; accept _ as a go-between; take up _ 's offer to mediate;
    agree to outside mediation with _; go to arbitration with _
  settle: >-
    settle a dispute with _; resolve its conflict with _; make peace with _; reconcile with _;
    resolve its differences with _; end a quarrel with _; patch things up with _;
    bury the hatchet with _; end its conflict with _; put an end to its feud with _ | a settlement;
    a peace plan; an agreement to settle the dispute; a peace deal; a peace proposal;
    a resolution of the conflict; a compromise
  sign: strike a deal with _; ink an agreement with _; ratify a treaty with _; sign a contract with _
  cooperate: >-
    cooperate with _; collaborate with _; work together with _; engage in cooperation with _
    | cooperation; collaboration
  diplomacy: >-
    cooperate diplomatically with _; engage in diplomatic cooperation with _;
    give policy support to _; work diplomatically with _; give diplomatic backing to _;
    strengthen diplomatic ties with _; take part in diplomatic cooperation with _;
    establish diplomatic cooperation with _; back _ 's position; support _ 's policies;
    back _ diplomatically; forge closer diplomatic links with _ | diplomatic cooperation;
    diplomatic support; policy support; political backing; backing for its position;
    closer diplomatic ties
  recognize: >-
    grant diplomatic recognition to _; recognize _; recognise _ officially; open an embassy in _;
    establish diplomatic relations with _; recognize _ as a state; the recognition of _;
    recognize the independence of _; formally acknowledge _ 's statehood; extend recognition to _;
    open diplomatic ties with _ | recognition
  material cooperation: >-
    cooperate materially with _; engage in material cooperation with _; share resources with _;
    collaborate in practical ways with _; pool resources with _; work with _ in concrete ways;
    cooperate with _ on joint projects | material cooperation; practical cooperation;
    joint projects; a pooling of resources
  economic cooperation: >-
    cooperate economically with _; trade with _; do business with _; expand trade ties with _;
    work with _ on economic matters; boost trade with _; deepen economic ties with _;
    build business links with _; team up with _ economically | economic cooperation; trade ties;
    a trade deal; economic collaboration; closer economic ties; business links; joint investment;
    trade
  military cooperation: >-
    cooperate militarily with _; hold joint military exercises with _; work with _ on defence;
    conduct joint drills with _; train with _ 's army; work alongside _ 's armed forces;
    carry out joint military operations with _; hold war games with _; deepen defence ties with _
    | military cooperation; defence cooperation; joint military exercises; defence ties;
    closer military ties; joint drills; a military partnership
  judicial cooperation: >-
    cooperate on judicial matters with _; engage in judicial cooperation with _;
    extradite a suspect to _; work with _ on legal cases; give legal assistance to _;
    hand over a fugitive to _; help _ with a prosecution; work with _ on law enforcement;
    cooperate with _ 's courts | judicial cooperation; legal cooperation; an extradition;
    help with a court case; judicial assistance; cooperation between courts;
    the handover of a suspect
  intelligence: >-
    share intelligence with _; share information with _; cooperate on intelligence with _;
    pass intelligence to _; exchange information with _; tip off _; <get intelligence from _;
    share intel with _; swap secrets with _; give information to _; brief _ on its intelligence;
    hand intelligence to _ | intelligence; information; intelligence cooperation;
    intelligence sharing; intel; secret information; an exchange of intelligence
  relations: >-
    maintain relations with _; keep up ties with _ | relations; ties; contacts
  diplomatic relations: >-
    have diplomatic relations with _; keep an ambassador in _ | diplomatic relations; diplomatic ties
  stop relations: >-
    downgrade relations with _; distance itself from _; cool ties with _; sever ties with _;
    scale back its relationship with _; cut ties with _; break with _; freeze contacts with _;
    reduce relations with _
  stop diplomatic relations: >-
    recall its ambassador from _; sever diplomatic ties with _; close its embassy in _;
    break diplomatic relations with _; downgrade diplomatic relations with _;
    cut diplomatic ties with _; withdraw its envoy from _; expel _ 's ambassador;
    pull its diplomats out of _

  # Aid
  aid: >-
    provide aid to _; help _; assist _; aid _; give assistance to _; <receive aid from _;
    the aid to _; come to the aid of _; lend a hand to _; send help to _; extend assistance to _
    | aid; help; assistance; support; a helping hand
  material aid: >-
    provide material aid to _; send supplies to _; give material support to _;
    supply _ with equipment; deliver equipment to _; ship goods to _ as aid | material aid;
    supplies; material assistance; equipment; material support; material help; goods
  economic aid: >-
    provide economic aid to _; give financial assistance to _; send money to _; bail out _;
    help _ financially; <receive financial aid from _; give _ a bailout;
    grant _ a financial package; give development assistance to _; prop up _ 's economy;
    give _ cash aid | economic aid; financial help; economic assistance; money; financial support;
    development aid; funding; a bailout; funds; financial aid; a financial package; debt relief
  military aid: >-
    provide military aid to _; send weapons to _; arm _; supply arms to _;
    give military assistance to _; <receive military aid from _; deliver arms to _;
    provide _ with weapons; give _ military equipment; ship ammunition to _; back _ with weapons
    | military aid; weapons; arms; military assistance; arms deliveries; military help;
    military support; military equipment; weaponry
  humanitarian aid: >-
    send food and medicine to _; give disaster relief to _; deliver relief to _;
    send emergency supplies to _ | humanitarian aid; humanitarian assistance; relief supplies;
    emergency relief; food aid; disaster relief; medical supplies; food and shelter;
    humanitarian help
  peacekeeping: >-
    provide military protection to _; send peacekeepers to _; deploy a peacekeeping force in _;
    protect _ with troops; guard _ with soldiers; send blue helmets to _;
    station peacekeeping troops in _; give _ an armed escort; provide security forces to protect _;
    keep the peace in _ | military protection; peacekeepers; peacekeeping troops; armed protection;
    a peacekeeping force; a peacekeeping mission; blue helmets
  receive peacekeepers: >-
    receive peacekeepers from _; host peacekeeping troops from _;
    accept a deployment of peacekeepers from _; let in _ 's peacekeepers;
    welcome _ 's peacekeeping force; allow _ 's blue helmets in;
    take in a peacekeeping mission from _; let _ deploy peacekeepers
  inspectors: >-
    receive inspectors from _; let in inspectors from _; admit _ 's inspectors;
    allow inspections by _; open its sites to _ 's inspectors; host an inspection team from _;
    let _ 's monitors inspect its facilities; submit to inspections by _;
    give _ 's inspectors access
  humanitarian access: >-
    allow humanitarian access to _; let aid workers reach _; let relief convoys into _;
    open a humanitarian corridor for _; let aid through to _; give relief agencies access to _;
    permit aid deliveries to _; allow aid into _
  involvement: >-
    allow international involvement by _; let in international observers from _;
    accept outside monitors from _; open its doors to _ 's observers;
    accept foreign involvement by _; allow _ 's international mission;
    admit international inspectors from _ | international involvement; international observers;
    outside monitoring; outside involvement; an international mission; foreign monitors;
    international inspections; an international presence
  asylum: >-
    grant asylum to _; give refuge to _; offer sanctuary to _; shelter _; take in _ as a refugee;
    <receive asylum from _; give _ political asylum; give _ safe haven; grant _ refugee status;
    harbour _; <find refuge with _ | asylum; refuge; sanctuary; political asylum; a safe haven

  # Yielding and reform
  yield: >-
    yield to _; give in to _; back down before _; make concessions to _; concede to _;
    give way to _; cave in to _; bow to _; relent before _; give ground to _; climb down before _;
    submit to _ | concessions; a climbdown; a concession
  release: >-
    release prisoners to _; free captives held from _; set _ free; let _ go; free _ from jail;
    hand _ back; return _ home | the release of prisoners; the release of persons or property;
    the release of detainees; the freeing of hostages; the return of prisoners or property;
    freedom for captives
  return property: >-
    return property to _; give back _ 's belongings; release _ 's assets;
    hand seized goods back to _; unfreeze _ 's assets; restore _ 's possessions;
    give _ back its land; return confiscated goods to _; release impounded property to _
  truce: >-
    declare a truce with _; declare a ceasefire with _; call a ceasefire with _;
    announce a halt to fighting with _; the ceasefire with _; agree a ceasefire with _;
    call a truce with _; proclaim an armistice with _; order its forces to hold fire against _;
    announce a pause in fighting with _
  de-escalate: >-
    de-escalate military engagement with _; scale down the fighting with _;
    wind down hostilities with _; stop fighting _; pull back from military confrontation with _;
    pull its troops back from _; ease military tensions with _; cease fire against _;
    reduce hostilities against _; halt its offensive against _; stand down from fighting _
    | de-escalation; military de-escalation; an end to the fighting; a ceasefire;
    a troop withdrawal; a truce; a halt to hostilities; a pullback of troops;
    an end to military operations; less fighting
  surrender: >-
    surrender to _; retreat from _; lay down arms to _; capitulate to _; withdraw its troops from _;
    the surrender to _; pull its forces back from _; give itself up to _; raise the white flag to _;
    fall back before _; beat a retreat from _; hand over its weapons to _ | a surrender
  demobilize: >-
    demobilize its armed forces for _; disarm for _; disband its troops facing _;
    stand down its army against _; disband its militia for _;
    send its soldiers home from fighting _; decommission its weapons for _;
    dismantle its armed wing for _
  leadership change: >-
    change its leadership for _; step down for _; replace its leaders for _; hand over power to _;
    resign for _; quit office for _; stand down for _; give up power for _; sack its leader for _;
    make way for new leaders for _ | a change in leadership; leadership change; new leaders;
    a resignation; the leader's removal; a new leader; a change at the top; a change of government;
    a leadership shake-up; an ouster
  policy change: >-
    change its policy for _; change course on policy towards _; adopt a new policy for _;
    change course for _; reverse its policy for _; shift its stance for _;
    rethink its approach for _; alter its policies for _; drop a policy for _ | policy change;
    a change in policy; different policies; a policy shift; a change of course; a policy reversal;
    a new approach; a U-turn; new policies
  regime change: >-
    change its institutions for _; overhaul the regime for _; change the system of government for _;
    rewrite the constitution for _; restructure its institutions for _;
    replace the political system for _ | regime change; a change in institutions;
    institutional change; constitutional change; a new political system; a constitutional overhaul;
    a new system of government; an overhaul of the state; a new constitution; an end to the regime;
    fundamental institutional reform
  reform: >-
    institute political reform for _; carry out political reforms for _; reform politically for _;
    democratize for _; reform its politics for _; introduce reforms for _; open up politically for _
    | political reform; democratic reforms; reforms; political change; democratization;
    political liberalization
  rights: >-
    grant rights to _; respect the rights of _; extend civil rights to _;
    guarantee civil liberties for _; give more freedoms to _; uphold human rights for _;
    recognize _ 's rights | rights; civil rights; equal rights; civil liberties; human rights;
    basic freedoms; more rights; political rights

  # Pressure
  sanctions: >-
    impose sanctions on _; sanction _; impose an embargo on _; boycott _;
    put economic sanctions on _; embargo _; slap sanctions on _; place _ under a trade embargo;
    <come under sanctions from _; the embargo on _; hit _ with sanctions; restrict trade with _;
    ban trade with _; impose trade restrictions on _; blacklist _; cut _ off from trade;
    launch a boycott of _ | sanctions; economic sanctions; an embargo; a boycott; trade sanctions;
    trade restrictions; a trade ban; economic penalties; a trade embargo
  administrative sanctions: >-
    impose administrative sanctions on _; take administrative measures against _;
    penalize _ administratively; put administrative restrictions on _;
    impose bureaucratic penalties on _; discipline _ administratively;
    hit _ with administrative penalties; revoke _ 's permits | administrative sanctions;
    administrative penalties; administrative restrictions; administrative measures;
    bureaucratic restrictions; administrative curbs
  tariffs: impose tariffs on _; levy duties on _; put import taxes on _ | tariffs; import duties
  blockade: >-
    blockade _; impose a blockade on _; restrict the movement of _; besiege _; seal off _;
    lay siege to _; the blockade of _; cut off access to _; close the borders to _; encircle _;
    cordon off _; stop movement in and out of _ | a blockade; a military blockade; a siege;
    restrictions on movement; a naval blockade; a closure of the borders
  curfew: >-
    impose a curfew on _; put _ under curfew; order _ to stay indoors at night;
    order _ off the streets at night; confine _ to their homes overnight; slap a curfew on _;
    declare a curfew for _ | a curfew; a night curfew; a stay-indoors order;
    a ban on going out at night
  martial law: >-
    impose martial law on _; declare a state of emergency in _; put _ under emergency rule;
    place _ under military rule; invoke emergency powers over _; proclaim martial law in _
    | martial law; a state of emergency; emergency rule; military rule; emergency powers;
    emergency laws
  repression of freedoms: >-
    restrict the political freedoms of _; curb _ 's civil liberties; censor _;
    limit _ 's freedom of speech; impose restrictions on the political freedoms of _; muzzle _;
    clamp down on _ 's freedom of assembly; gag _; ban _ 's demonstrations;
    curtail _ 's political rights | restrictions on political freedoms; curbs on civil liberties;
    censorship; limits on free speech; curbs on political freedom; limits on the press;
    restrictions on assembly; a clampdown on free speech
  party ban: >-
    ban political parties of _; outlaw _ 's party; bar _ from politics; ban politicians of _;
    bar _ from running for office; disqualify _ from elections; dissolve _ as a party;
    make _ illegal as a political party; strike _ off the ballot | a ban on political parties;
    a ban on politicians; a political ban; a party ban; a ban on standing for office;
    the outlawing of a party
  ban: ban _; prohibit _; outlaw _; bar _; the ban on _ | a ban
  coerce: >-
    coerce _; pressure _; strong-arm _; use coercion against _; force _ to comply; bully _;
    twist _ 's arm; compel _; lean on _; force _ 's hand; put the squeeze on _; browbeat _
    | coercion; pressure; force short of arms
  repress: >-
    repress _; crack down violently on _; use violent repression against _; brutally suppress _;
    the crackdown on _; crush _ with force; put down _ violently; terrorize _ into silence;
    use brutal tactics against _; violently disperse _ | repression; a crackdown;
    violent repression; a violent crackdown; brutal suppression; a clampdown
  non-force: >-
    take non-military measures against _; retaliate without force against _;
    punish _ without using force; take peaceful reprisals against _ | non-military measures;
    non-violent retaliation; non-violent reprisals; consequences short of force;
    peaceful countermeasures; non-force
  veto: >-
    veto _; use its veto against _; block _ 's proposal with a veto; cast a veto against _;
    refuse to sign _ 's bill; strike down _ 's resolution by veto; veto _ 's bill;
    wield its veto over _ | a veto; a veto of its resolution
  defy: >-
    defy _; flout _ 's laws; break _ 's rules; defy the norms of _; disobey _;
    ignore the law against _; thumb its nose at _; act in defiance of _; violate the rules set by _;
    break the law in defiance of _; disregard _ 's norms
  dissent: >-
    engage in political dissent against _; dissent from _; voice political opposition to _;
    engage in civil disobedience against _; speak out politically against _;
    show political dissent towards _; mount political resistance to _ | political dissent; protests;
    political opposition; dissent; demonstrations; street protests; civil disobedience;
    popular dissent; mass protests; strikes and rallies
  protest: >-
    protest against _; demonstrate against _; rally against _; hold a demonstration against _;
    march against _; stage a protest against _; take to the streets against _; the rally against _;
    picket _; hold a sit-in against _; gather to protest _; turn out in the streets against _;
    <face protests from _
  riot: >-
    riot against _; protest violently against _; stage violent protests against _;
    the riot against _; clash with _ in violent protests; go on the rampage against _;
    throw stones at _ in a protest; run riot against _
  strike: >-
    go on strike against _; strike against _; stage a walkout against _;
    conduct a strike or boycott against _; walk off the job against _; down tools against _;
    call a strike against _; stop work in protest at _; take industrial action against _
  hunger strike: >-
    go on hunger strike against _; refuse food in protest at _; fast in protest against _;
    starve themselves in protest against _; stop eating to protest against _;
    stage a hunger strike against _; begin a fast against _
  obstruct: >-
    block roads to demand {thing} from _; obstruct passage against _ for {thing};
    put up barricades to make _ {act}; put up barricades against _; bar _ 's way;
    stop _ from passing; blockade a road against _; block _ 's path; hold up traffic to stop _
  expel: >-
    expel _; deport _; throw _ out of the country; kick out _; banish _; exile _;
    the deportation of _; order _ to leave the country; remove _ from the country;
    declare _ persona non grata; send _ out of the country; eject _ | expulsion; deportation
  withdraw staff: >-
    withdraw its personnel from _; pull its people out of _; expel or withdraw _;
    throw out _ 's mission; recall its staff from _; expel _ 's organization; withdraw from _;
    order _ 's delegation out
  expel aid: >-
    expel _ 's aid agencies; pull its aid workers out of _; order _ 's relief groups to leave;
    withdraw its relief staff from _
  expel inspectors: >-
    expel _ 's inspectors; throw out _ 's observers; withdraw its monitors from _;
    bar _ 's inspectors
  expel peacekeepers: >-
    expel _ 's peacekeepers; withdraw peacekeepers from _; order _ 's peacekeeping troops out;
    pull its blue helmets out of _; send _ 's peacekeepers home;
    remove its peacekeeping force from _; kick out _ 's peacekeeping mission

  # Law
  arrest: >-
    arrest _; detain _; take _ into custody; apprehend _; charge _; indict _; jail _; imprison _;
    press charges against _; put _ under arrest; prosecute _; lock up _; the arrest of _;
    the detention of _; nab _; bring charges against _; file charges against _; hold _ in custody;
    round up _; put _ behind bars; pick up _ for questioning; issue an indictment against _;
    capture _; <face charges from _ | arrest; detention
  sue: >-
    sue _; bring a lawsuit against _; take _ to court; file a suit against _;
    take legal action against _; litigate against _; <face a lawsuit from _; the lawsuit against _;
    start legal proceedings against _; file a case against _; bring a claim against _ in court;
    launch a suit against _; seek damages from _ | a lawsuit; legal action
  investigate: >-
    examine _; inquire into _; scrutinize _; carry out a probe of _; look into _;
    run an inquiry on _ | an investigation
  convict: convict _; sentence _; find _ guilty; the conviction of _
  acquit: acquit _; clear _; find _ innocent; exonerate _
  fine: >-
    fine _; impose a fine on _; levy a penalty on _; penalize _; <pay a fine to _;
    order _ to pay a penalty; hand _ a fine; slap a fine on _ | a fine
  confiscate home: foreclose on _; repossess _
  evict: evict _; turn _ out of their home; serve _ an eviction notice
  guarantee: guarantee _; stand surety for _; vouch for _
  rate: rate _; grade _; give a rating to _; rank _
  harvest: harvest _; reap _; gather in _; pick _
  plant: plant _; sow _; grow _; cultivate _
  mine: mine _; extract _; dig up _; drill for _
  measure: measure _; gauge _; take a reading of _; weigh _
  observe: observe _; sight _; spot _; watch _
  upgrade: upgrade _; update _; bring _ up to date
  copy: copy _; clone _; duplicate _; fork _; <be the source of _
  derive: derive from _; branch off from _; descend from _; stem from _; be based on _
  store: store _; keep _ in stock; warehouse _; archive _
  order: order _; place an order for _; requisition _
  subscribe: subscribe to _; take out a subscription to _; follow _
  stay: stay at _; lodge at _; spend the night at _; be a guest at _
  refer: refer a patient to _; send a case on to _; pass a client to _
  represent: represent _; act for _; be the lawyer of _; be the agent of _; <be a client of _
  regulate: regulate _; oversee _; be the regulator of _
  audit: audit _; check the accounts of _; be the auditor of _; the audit of _ | an audit
  inspect: inspect _; carry out an inspection of _; check _; the inspection of _ | an inspection
  approve: approve _; authorize _; sign off on _; give the go-ahead to _; grant approval to _ | approval
  certify: certify _; accredit _; issue a certificate to _ | certification
  license: license _; grant a licence for _; hold a license for _ | a licence
  confiscate: >-
    confiscate property from _; seize _ 's assets; confiscate _ 's goods; impound _ 's belongings;
    take away _ 's property; freeze the assets of _; expropriate _ 's land;
    seize property belonging to _; commandeer _ 's goods; strip _ of its assets;
    take possession of _ 's goods | confiscation
  damage property: >-
    seize or damage _ 's property; damage _ 's property; vandalize _ 's premises;
    ransack _ 's offices; raid and damage _ 's premises; smash up _ 's property;
    loot _ 's buildings; trash _ 's shop
  destroy property: >-
    destroy _ 's property; demolish _ 's buildings; burn down _ 's homes; raze _ 's houses;
    bulldoze _ 's homes; torch _ 's property; tear down _ 's buildings; set fire to _ 's buildings;
    wreck _ 's property
  rob: rob _; steal from _; burgle _; loot _

  # Force
  show of force: >-
    put on a show of force against _; demonstrate military power to _;
    flex its military muscle at _; display military or police strength towards _;
    show off its military might to _; stage a display of power aimed at _; rattle its sabre at _;
    parade its troops to intimidate _; make a show of strength against _
  military alert: >-
    raise its military alert against _; put its troops on alert over _;
    increase military readiness against _; put the army on high alert because of _;
    step up its combat readiness against _; place its forces on standby against _;
    put its military on a war footing against _; heighten its army's alert level over _
  police alert: >-
    raise the police alert over _; put police on high alert because of _;
    increase police readiness against _; put police on standby over _;
    place its police on heightened alert for _; tighten police vigilance against _;
    raise the security alert for police over _
  mobilize army: >-
    mobilize troops against _; build up its armed forces against _;
    send military reinforcements against _; mass soldiers near _; deploy extra troops against _;
    call up reservists against _; boost troop numbers against _; move more soldiers towards _;
    beef up its military against _; reinforce its army facing _
  mobilize police: >-
    mobilize police against _; deploy extra police against _; step up the police presence against _;
    send in more officers against _; call in police reinforcements against _;
    beef up policing against _; draft in riot police against _
  military force: >-
    attack _; attack _ militarily; wage war on _; strike _ with its army; invade _ with troops;
    launch an offensive against _; send its army to fight _ | military force; war;
    a military attack; force; conventional military force; military action; an invasion;
    armed force; a military strike
  unconventional violence: >-
    carry out a terrorist attack on _; use irregular violence against _; terrorize _
    | unconventional violence; terrorist attacks; violence
  small arms: >-
    fire on _; exchange gunfire with _; have a gun battle with _; shoot at _; open fire on _;
    trade shots with _; gun down _ | gunfire; small arms fire
  artillery: >-
    shell _; fight _ with artillery and tanks; bombard _ with artillery; use tanks against _;
    fire mortars at _; pound _ with heavy guns; fire shells at _; send tanks against _;
    hit _ with artillery fire; fire rockets at _ | shelling; artillery fire
  air strike: >-
    carry out air strikes on _; bomb _ from the air; employ aerial weapons against _;
    hit _ with drones; launch an air raid on _; attack _ with warplanes; the air strike on _;
    strike _ from the air; send fighter jets against _; drop bombs on _; launch drone strikes on _;
    attack _ with helicopters | air strikes; aerial bombing
  bomb: >-
    bomb _; set off a bomb against _; carry out a bombing against _; car-bomb _; the bombing of _;
    plant a bomb targeting _; blow up _; detonate explosives against _; hit _ with a bomb attack;
    stage a bomb attack on _ | a bomb attack
  car bomb: >-
    attack _ with a car bomb; carry out a car bombing against _; set off a vehicle bomb against _;
    drive a truck bomb into _
  suicide bomb: >-
    carry out a suicide bombing against _; send a suicide bomber against _;
    launch a suicide attack on _; blow themselves up in an attack on _;
    detonate a suicide vest among _; hit _ with a suicide blast
  roadside bomb: >-
    hit _ with a roadside bomb; carry out a roadside bombing against _; plant an ied against _;
    attack _ with an improvised explosive device; detonate a mine on the road against _;
    ambush _ with a roadside blast
  chemical weapons: >-
    use chemical weapons against _; gas _; attack _ with biological weapons;
    use radiological weapons on _; attack _ with poison gas; hit _ with a nerve agent;
    use sarin on _; unleash germ weapons on _; use a dirty bomb against _ | chemical weapons;
    weapons of mass destruction
  nuclear weapons: detonate a nuclear weapon against _; nuke _; drop an atomic bomb on _
  occupy: >-
    occupy _; occupy the territory of _; invade _; seize land from _; take over _ 's territory;
    annex _; the occupation of _; take control of _ 's land; capture territory from _;
    move troops into and hold _; overrun _; conquer _ | an occupation
  break truce: >-
    violate a ceasefire with _; break the truce with _; breach the ceasefire against _;
    breach an armistice with _; resume fighting _ despite a truce; shatter the ceasefire with _;
    fail to honour a truce with _
  abduct: >-
    abduct _; kidnap _; take _ hostage; hijack _; hold _ hostage; seize _ as a captive;
    the kidnapping of _; snatch _; take _ captive; hold _ for ransom; carry off _;
    commandeer _ in a hijacking | kidnapping
  assault: >-
    physically assault _; beat up _; assault _; attack _ physically; hit _; rough up _;
    the assault on _; punch _; manhandle _; batter _; club _; thrash _; physically attack _
    | a beating; physical assault
  rape: >-
    sexually assault _; rape _; sexually abuse _; commit sexual violence against _; molest _;
    sexually attack _; commit rape against _; subject _ to sexual abuse
  torture: >-
    torture _; subject _ to torture; inflict torture on _; the torture of _;
    abuse _ under interrogation; waterboard _; use torture on _; brutalize _ in custody | torture
  kill: >-
    kill _; beat _ to death; murder _; kill _ in a physical assault; slay _; the killing of _;
    lynch _; stab _ to death; strangle _; bludgeon _ to death; kill _ with bare hands;
    hack _ to death
  assassinate: >-
    assassinate _; carry out a targeted killing of _; have _ killed; the assassination of _;
    murder _ for political reasons; take out _ in a targeted hit; order the killing of _
  try assassinate: >-
    make an attempt on the life of _; try to kill _; plot to murder _; make an attempt on _ 's life;
    target _ in a failed assassination; mount an assassination attempt on _; try to have _ killed
  massacre: >-
    massacre _; carry out mass killings of _; slaughter _; kill _ en masse; the massacre of _;
    butcher _; commit genocide against _; wipe out _; commit mass murder of _;
    kill large numbers of _ | mass killings; mass violence
  mass expulsion: >-
    expel _ en masse; carry out a mass expulsion of _; drive out _ in large numbers;
    force _ from their homes in their thousands; deport _ en masse; uproot _; forcibly displace _
  ethnic cleansing: >-
    ethnically cleanse _; carry out ethnic cleansing against _; purge _ on ethnic grounds;
    drive _ from their land for their ethnicity; rid an area of _ as an ethnic group;
    wage a campaign of ethnic cleansing on _
  human shield: >-
    use _ as a human shield; hide behind _ as human shields; put _ in the line of fire as cover;
    shelter behind _ in combat; use _ as cover against attack
  hack: hack _; launch a cyberattack on _; breach _ 's systems; break into _ 's network
  spy: spy on _; surveil _; wiretap _; monitor _; keep _ under surveillance
  rescue: rescue _; save _; evacuate _; the rescue of _

  # Business
  buy: >-
    acquire _; buy _; purchase _; take over _; buy out _; snap up _; be the buyer of _;
    be the acquirer of _; the acquisition of _; the takeover of _; the purchase of _;
    take control of _; pick up _ in a deal; <be sold to _; <be taken over by _ | an acquisition;
    a takeover
  sell: sell _; divest _; sell off _; dispose of _; offload _; be the seller of _; the sale of _ | a sale
  supply: >-
    supply _; sell to _; be a supplier of _; provide goods to _; be a vendor to _; <buy from _;
    <be a customer of _; <source from _; <order from _; <purchase from _
  merge: merge with _; combine with _; join forces in a merger with _; the merger with _ | a merger
  spin off: spin off _; split off _; carve out _; the spin-off of _
  invest: >-
    invest in _; put money into _; take a stake in _; be an investor in _; back _ financially;
    buy shares in _; <raise money from _; <receive investment from _; the investment in _;
    <have _ as an investor; <be backed by _; put capital into _ | an investment
  fund: >-
    fund _; finance _; pay for _; give a grant to _; bankroll _; provide funding for _; be a funder of _;
    <get funding from _ | funding; a grant
  sponsor: sponsor _; be a sponsor of _; have a sponsorship deal with _ | sponsorship
  donate: >-
    donate to _; give a donation to _; make a gift to _; be a donor to _;
    <receive a donation from _; give to _; contribute money to _; make a contribution to _
    | a donation
  lend: lend to _; lend money to _; give a loan to _; extend credit to _; be a creditor of _; <borrow from _; <owe money to _ | a loan
  pay: pay _; make a payment to _; transfer money to _; wire funds to _; <get a payment from _; the payment to _ | payment
  bill: bill _; invoice _; send an invoice to _
  insure: >-
    insure _; underwrite _; provide insurance for _; be the insurer of _; cover _;
    <have a policy with _; <be covered by a policy from _; <take out insurance with _
  own: >-
    own _; be the owner of _; possess _; hold title to _; <belong to _; <be the property of _;
    be the proprietor of _; have _ among its holdings; be in possession of _; <be in the hands of _;
    <be a holding of _; <be an asset of _ | ownership
  subsidiary: be the parent company of _; <be a subsidiary of _; <be a division of _; <be a unit of _
  found: >-
    found _; establish _; set up _; start _; co-found _; be the founder of _; the founding of _
  close: close _; shut down _; dissolve _; wind up _; the closure of _
  open: open _; inaugurate _; the opening of _
  partner: partner with _; team up with _; form a partnership with _; be a partner of _; ally with _; be an ally of _ | a partnership; an alliance
  compete: compete with _; be a competitor of _; be a rival of _; rival _
  rent: >-
    rent _; lease _; be a tenant of _; take a lease on _; charter _; hire out a vehicle from _;
    book _ | a lease
  let: rent to _; lease to _; be the landlord of _; <rent from _
  make: manufacture _; produce _; make _; be the maker of _; be the manufacturer of _
  launch: launch _; unveil _; introduce _; bring out _; roll out _; the launch of _
  recall: >-
    recall _; pull _ from the market; withdraw _ from sale; the recall of _;
    pull _ from the shelves; take _ off the market
  distribute: distribute _; be the distributor of _; market _
  ship: ship to _; deliver to _; send goods to _; dispatch cargo to _; <receive a shipment from _
  export: export to _; sell goods abroad to _; <import from _ | exports
  carry: carry _; transport _; haul _
  operate: operate _; be the operator of _
  bid: bid for _; make a bid for _; tender for _; make an offer for _
  listed: be listed on _; trade on _; go public on _

  # Work and office
  work: >-
    work at _; work for _; be employed by _; be an employee of _; have a job at _; be on the staff of _;
    be employed at _; be kept on by _; hold a position at _; <employ _;
    <be the employer of _; <have _ on its payroll | employment
  hire: hire _; recruit _; take on _; bring in _; sign _; <get a job at _; the hiring of _
  join: join _; become a member of _; sign up with _; enter _; accede to _
  fire: fire _; dismiss _; sack _; lay off _; oust _; remove _ from office; the dismissal of _
  leave: leave _; quit _; resign from _; step down from _; depart from _; retire from _; exit _
  appoint: appoint _; name _ to a post; nominate _; the appointment of _
  promote: promote _; give a promotion to _
  elect: elect _; vote for _; cast a vote for _
  vote against: vote against _; oppose _; object to _
  succeed: succeed _; replace _; take over from _; be the successor of _; supersede _; <precede _; <be the predecessor of _
  chief executive: >-
    be the ceo of _; be the chief executive of _; be the chief executive officer of _; serve as ceo of _;
    run _; lead _; head _; be the head of _; be the leader of _; be in charge of _
  finance chief: be the cfo of _; be the chief financial officer of _; be the finance chief of _
  chair: chair _; be the chairman of _; be the chair of _; preside over _
  president: be the president of _; serve as president of _; hold the presidency of _
  mayor: be the mayor of _; serve as mayor of _
  rule: rule _; govern _; reign over _; be the ruler of _; be the king of _
  board: sit on the board of _; be a board member of _; serve on _ 's board
  manage: >-
    manage _; supervise _; be the manager of _; be the boss of _; <report to _; <work under _;
    <answer to _; be the supervisor of _; <be a subordinate of _; <be a direct report of _
  advise: advise _; be an adviser to _; consult for _; give advice to _; be the advisor of _
  mentor: >-
    mentor _; teach _; tutor _; be the mentor of _; be the teacher of _; <study under _;
    <be a student of _; supervise _ 's thesis; be the doctoral advisor of _;
    <be a doctoral student of _; <be a pupil of _
  member: >-
    be a member of _; be affiliated with _; be affiliated to _; be associated with _;
    have an affiliation with _; hold membership of _; belong to the ranks of _; be tied to _;
    have links to _; be connected with _ | membership
  hold office: hold the office of _; hold the post of _; serve as _; hold the position of _
  assigned: be assigned to _; work on _; be responsible for _; handle _

  # Lives and places
  born: >-
    be born in _; have _ as birthplace; come into the world in _; be a native of _;
    <be the birthplace of _; <be the place of birth of _; <be the home town of _; hail from _
  die: >-
    die in _; pass away in _; have _ as place of death; lose their life in _;
    <be the place of death of _; spend their last days in _; meet their end in _
  buried: be buried in _; be laid to rest in _; be interred in _
  live: live in _; reside in _; be a resident of _; have a home in _; stay in _
  move: move to _; relocate to _; emigrate to _; settle in _
  citizen: be a citizen of _; hold citizenship of _; be a national of _
  marry: >-
    be married to _; marry _; wed _; be the spouse of _; be the wife of _; be the husband of _;
    tie the knot with _; get married to _; the marriage to _; have _ as spouse;
    be in a marriage with _ | marriage
  divorce: divorce _; split up with _; separate from _; get a divorce from _ | a divorce
  date: date _; go out with _; be in a relationship with _
  parent: be the parent of _; be the father of _; be the mother of _; <be the child of _; <be the son of _; <be the daughter of _
  sibling: be a sibling of _; be the brother of _; be the sister of _
  birth: give birth to _; bear _
  adopt: adopt _; the adoption of _
  inherit: inherit _; be the heir to _
  graduate: >-
    graduate from _; get a degree from _; be an alumnus of _; study at _; be educated at _;
    finish their studies at _; earn a diploma at _; go to school at _; be a graduate of _;
    <be the alma mater of _; complete a degree at _; attend _; <have _ among its alumni
  enrol: enrol in _; enroll at _; register for _; sign up for _
  teach at: teach at _; lecture at _; be a professor at _
  win: >-
    win _; win the prize _; be awarded _; receive the award _; be honoured with _;
    be the winner of _; be a recipient of _; take home _; <go to the winner _; <be awarded to _;
    <be given to _; <be conferred on _; <be presented to _; <be bestowed on _; collect the award _;
    pick up the prize _
  nominated: be nominated for _; be shortlisted for _; be a nominee for _; be in the running for _
  located: >-
    be located in _; be based in _; be situated in _; be headquartered in _;
    have its headquarters in _; lie in _; <be the headquarters of _; <be the seat of _;
    have its head office in _; <be the site of _ 's offices; <be the location of _;
    <be home to _
  capital: be the capital of _; be the seat of government of _
  border: border _; be next to _; be a neighbour of _; adjoin _
  part: be part of _; be a component of _; be included in _; <contain _; <include _
  named: be named after _; take its name from _
  attend: attend _; take part in _; participate in _; be present at _; show up at _
  organize: organize _; organise _; arrange _; be the organizer of _
  speak at: speak at _; give a talk at _; present at _
  arrive: >-
    arrive at _; dock at _; land at _; call at _; reach _; put in at _; berth at _; tie up at _;
    moor at _; touch down at _; pull into _
  fly: fly to _; take a flight to _; travel by air to _
  depart: depart _; sail from _; set off from _; take off from _

  # Works, science and medicine
  create: >-
    create _; be the creator of _; come up with _; bring _ into being; be behind _;
    the creation of _; make _ as a work; <be a work of _; <be a creation of _;
    be the maker of the work _
  write: write _; author _; be the author of _; pen _
  direct: direct _; be the director of _; helm _
  compose: compose _; write the music for _; be the composer of _; score _
  act: act in _; star in _; appear in _; have a role in _; be in the cast of _
  perform: perform at _; play a concert at _; give a performance at _
  record: record _; make a recording of _
  paint: paint _; be the painter of _
  exhibit: exhibit _; display _; put _ on show; show _
  publish: >-
    publish _; be the publisher of _; put out _; print _; <appear in print in _; <come out in _
  edit: edit _; be the editor of _; revise _
  translate: >-
    translate _; be the translator of _; render _ into another language; produce a translation of _
  review: review _; referee _; assess _; be a reviewer of _; evaluate _
  cite: cite _; reference _; quote _; refer to _; mention _
  influence: influence _; inspire _; be an influence on _
  design: design _; be the architect of _; be the designer of _
  build: build _; construct _; erect _; put up _; the construction of _
  repair: repair _; fix _; mend _; patch _; resolve _
  restore: restore _; renovate _; refurbish _; do up _; remodel _; give _ a makeover; modernize _
  develop: develop _; be the developer of _; engineer _
  invent: invent _; be the inventor of _; devise _
  patent: patent _; file a patent for _; hold a patent on _
  discover: discover _; find _; detect _; identify _; the discovery of _
  research: research _; study _; do research on _; analyse _
  test: test _; trial _; run tests on _; try out _
  maintain: maintain _; be the maintainer of _; look after _; take care of _; service _
  contribute: contribute to _; commit to _; be a contributor to _
  depend: depend on _; rely on _; require _; need _; <be a dependency of _
  use: use _; make use of _; utilize _; be a user of _
  deploy: deploy _; install _; put _ into production; roll out _; push _ live; ship _ to production
  report: report _; flag _; file a report on _
  treat: treat _; give treatment to _; care for _; be the doctor of _; <be a patient of _ | treatment
  diagnosed: >-
    be diagnosed with _; suffer from _; get a diagnosis of _; come down with _; be found to have _;
    test positive for _; fall ill with _
  prescribe: prescribe _; write a prescription for _; put patients on _; order the medicine _
  admitted: be admitted to _; be hospitalized at _; check into _
  discharged: be discharged from _; be sent home from _
  surgery: operate on _; perform surgery on _
  vaccinate: vaccinate _; immunize _; inoculate _; give _ a shot; give _ a jab
  infect: infect _; pass a disease to _
  cause: cause _; lead to _; trigger _; bring about _; <result from _
  prevent: prevent _; inhibit _; protect against _

  # Sport
  play for: >-
    play for _; be a player of _; be on the team of _; turn out for _; be on the roster of _;
    be in the squad of _; <have _ as a player; <field _
  play against: play against _; face _; have a match against _; take on _ in a game
  beat: beat _; defeat _; win against _; triumph over _; knock out _; <lose to _; the victory over _
  draw: draw with _; tie with _; finish level with _
  coach: coach _; train _; be the coach of _; be the trainer of _
  captain: captain _; be the captain of _; skipper _; command _
  transfer: transfer to _; be traded to _; switch to _; sign for _
  score: score against _; score a goal against _; net against _
  qualify: qualify for _; earn a place in _
  injure: injure _; hurt _; wound _
  suspend: suspend _; disqualify _; hand a suspension to _
