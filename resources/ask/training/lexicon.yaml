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
    express intent to {do}; express intent to {do}; express an intention to {do}; like to {do};
    announce plans to {do}; announce its intention to {do}; say it would {do}; commit to {doing};
    say they were willing to {do}; signal willingness to {do}; be ready to {do}; be willing to {do};
    express interest in {doing}; express a desire to {do}; declare its readiness to {do};
    promise {thing} {with} _; promise _ {thing}; offer _ {thing}; offer {thing} {with} _;
    pledge {thing} {with} _; propose {thing} {with} _; express interest in {thing} {with} _;
    <get a promise of {thing} from _; the offer of {thing} to _; the pledge of {thing} to _
  ask: >-
    ask _ for {thing}; ask _ to {act}; appeal to _ for {thing}; appeal for {thing} from _;
    appeal to _ to {act}; call on _ to {act}; call on _ for {thing}; call for {thing} in _;
    urge _ to {act}; request {thing} from _; request that _ {act}; plead with _ for {thing};
    beg _ to {act}; seek {thing} from _; turn to _ for {thing}; petition _ for {thing};
    encourage _ to {act}; make an appeal to _ for {thing}; <receive a request for {thing} from _;
    the appeal to _ for {thing}; the request to _ for {thing}; the call on _ to {act}
  demand: >-
    demand {thing} from _; demand that _ {act}; demand {thing} of _; demand {thing} {with} _;
    insist that _ {act}; insist on {thing} from _; order _ to {act}; tell _ it must {act};
    require _ to {act}; press _ for {thing}; <face demands for {thing} from _;
    the demand that _ {act}; the demand on _ for {thing}
  refuse: >-
    refuse to {do}; refuse to {do}; decline to {do}; rule out {doing}; reject {thing} {with} _;
    refuse {thing} {with} _; refuse _ {thing}; deny _ {thing}; rule out {thing} {with} _;
    reject a request for {thing} from _; turn down _ 's request for {thing}; reject calls to {do};
    reject _ 's demand for {thing}; turn down a proposal to {do}; rebuff _ 's calls for {thing};
    dismiss _ 's appeal for {thing}; resist pressure from _ to {act}; the refusal to {do};
    the rejection of {thing} {with} _
  threaten: >-
    threaten to {do}; threaten to {do}; threaten _ with {thing}; threaten {thing} against _;
    warn _ of {thing}; warn that it would {do}; warn _ that it might {act}; make a threat to {do};
    <face threats of {thing} from _; the threat to {do}; the threat of {thing} against _
  stop: >-
    stop {doing}; cease {doing}; halt {thing} {with} _; stop {thing} {with} _; cut {thing} {with} _;
    suspend {thing} {with} _; cut off {thing} {with} _; reduce {thing} {with} _;
    break off {thing} {with} _; freeze {thing} {with} _; call off {thing} {with} _;
    scale back {thing} {with} _; withdraw from {thing} {with} _; pull out of {thing} {with} _;
    walk out of {thing} {with} _; end {thing} {with} _; cancel {thing} {with} _;
    withhold {thing} from _; the suspension of {thing} {with} _
  concede: >-
    give in to _ 's demands for {thing}; accede to demands for {thing} from _;
    bow to _ 's calls for {thing}; yield to pressure from _ for {thing};
    accept _ 's demand for {thing}; grant _ 's request for {thing}; agree to _ 's demands to {act};
    concede {thing} to _; cave in to _ on {thing}
  demonstrate: >-
    demonstrate for {thing} against _; protest against _ for {thing}; rally against _ for {thing};
    march against _ to demand {thing}; hold a rally calling on _ to {act};
    take to the streets against _ for {thing}; the protest against _ for {thing}
  riot: >-
    riot against _ for {thing}; protest violently against _ for {thing};
    stage violent protests against _ to demand {thing}; clash with _ in riots over {thing}
  strike: >-
    strike against _ for {thing}; boycott _ to demand {thing}; go on strike against _ over {thing}
  try: "try to {do}; attempt to {do}; make an attempt to {do}; the attempt to {do}"

# Stances towards wrongdoing, and those that make a measure milder.
charges:
  accuse: >-
    accuse _ of {thing}; accuse _ of {thing}; blame _ for {thing}; allege {thing} by _;
    claim that _ committed {thing}; make allegations of {thing} against _;
    <face accusations of {thing} from _; the accusation of {thing} against _
  investigate: >-
    investigate _ for {thing}; investigate {thing} by _; probe _ over {thing};
    look into {thing} by _; open an inquiry into _ 's {thing}; the investigation of _ for {thing}
  convict: "convict _ of {thing}; find _ guilty of {thing}; sentence _ for {thing}"
wrongs:
  - crime; corruption; fraud; bribery; graft; criminal conduct; embezzlement; theft
  - human rights abuses; rights violations; violating human rights; abusing people's rights
  - war crimes; wartime atrocities; crimes against humanity; genocide
  - espionage; treason; spying; being a spy; being a traitor
  - aggression; starting hostilities; provoking a war; being the aggressor
  - military action; a military operation; army operations; an armed raid
  - doping; taking banned drugs
  - plagiarism; copying work
easing: >-
  ease {thing} on _; lift {thing} on _; relax {thing} on _; loosen {thing} against _;
  remove {thing} from _; drop {thing} against _; end {thing} on _; roll back {thing} on _;
  the easing of {thing} on _; the lifting of {thing} on _
eased: [sanctions, administrative sanctions, blockade, curfew, martial law, repression of freedoms,
  party ban, dissent, tariffs]

acts:
  # Speech
  state: >-
    make a statement about _; comment on _; speak about _; issue a statement on _; talk about _;
    say something about _; make remarks about _; remark on _; the statement about _
  no comment: >-
    decline to comment on _; refuse to comment on _; decline comment about _; stay silent about _;
    refuse to talk about _; keep quiet about _
  optimism: >-
    be hopeful about _; make positive remarks about _; speak positively about _; sound upbeat about _
  pessimism: >-
    be gloomy about _; make negative remarks about _; speak negatively about _; sound downbeat about _
  sympathy: >-
    express sympathy for _; offer condolences to _; make an empathetic comment about _;
    sympathize with _; show empathy for _; voice compassion for _; express sorrow to _
  agree: >-
    agree with _; express accord with _; express agreement with _; concur with _; see eye to eye with _;
    voice common ground with _
  consider: >-
    consider policy options on _; weigh options towards _; mull a policy on _;
    think over how to deal with _; review its policy towards _; deliberate over measures on _
  admit: >-
    claim responsibility to _; acknowledge responsibility towards _; admit responsibility for an act against _;
    take the blame before _; own up to _; confess to _; take credit for an attack on _
  deny: >-
    deny responsibility to _; deny involvement to _; deny _ 's accusations; deny wrongdoing against _;
    disclaim responsibility towards _; reject blame from _; deny any role in an attack on _
  symbolic: >-
    make a symbolic gesture towards _; engage in a symbolic act for _; pay tribute to _;
    hold a ceremony for _; lay a wreath for _; hold a vigil for _
  praise: >-
    hail _; laud _; back _; support _; compliment _; approve of _; express support for _; give praise to _
    | praise; an endorsement
  defend: >-
    defend _ verbally; speak in defence of _; speak up for _; stand up for _; defend _ in public; justify _ 's actions
  rally support: >-
    rally support for _; drum up support for _; campaign on behalf of _; lobby on behalf of _;
    mobilize backing for _; call on others to back _
  rally opposition: >-
    rally opposition against _; campaign against _; stir up opposition to _; lobby against _;
    mobilize others against _; drum up resistance to _
  criticize: slam _; rebuke _; censure _; lash out at _; decry _; be critical of _ | criticism
  accuse: bring accusations against _; allege wrongdoing by _; hold _ responsible
  complain: >-
    complain officially about _; lodge a complaint against _; file a formal complaint about _;
    lodge an official protest with _; complain to _; submit a grievance against _; the complaint against _
  request: >-
    ask _; petition _; call on _; urge _; make a plea to _; put a request to _; request _
  demand: >-
    make demands of _; demand something from _; issue a demand to _; give orders to _;
    insist that _ act; place demands on _; <face demands from _; the demand on _
  reject: decline _; spurn _; snub _; dismiss _ 's proposal
  threaten: warn _; intimidate _; issue a warning to _
  ultimatum: >-
    give _ an ultimatum; issue an ultimatum to _; set _ a final deadline; give _ a final warning;
    <receive an ultimatum from _; the ultimatum to _
  apologize: >-
    apologize to _; apologise to _; say sorry to _; offer an apology to _; express regret to _;
    <receive an apology from _; the apology to _ | an apology
  forgive: forgive _; pardon _; grant amnesty to _; absolve _; the pardon of _ | forgiveness; a pardon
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
    the consultation with _ | consultations
  neutral meeting: >-
    meet _ at a third location; meet _ in a third country; meet _ on neutral ground;
    meet with _ at a neutral venue
  negotiate: >-
    talk with _; start negotiations with _; be involved in talks with _ | talks; negotiations; dialogue
  phone: call _; ring _; speak to _ by phone | a phone call
  mediate: >-
    mediate for _; act as a mediator for _; mediate a dispute involving _; broker talks for _;
    act as a go-between for _; serve as an intermediary for _ | mediation; a mediating role
  accept mediation: >-
    accept mediation with _; accept a mediator in its dispute with _; submit to mediation with _;
    let a third party mediate with _
  settle: >-
    settle a dispute with _; resolve its conflict with _; make peace with _; reconcile with _;
    resolve its differences with _; end a quarrel with _
    | a settlement; a peace plan; an agreement to settle the dispute; a peace deal
  sign: strike a deal with _; ink an agreement with _; ratify a treaty with _; sign a contract with _
  cooperate: >-
    cooperate with _; collaborate with _; work together with _; engage in cooperation with _
    | cooperation; collaboration
  diplomacy: >-
    cooperate diplomatically with _; engage in diplomatic cooperation with _; give policy support to _;
    work diplomatically with _; give diplomatic backing to _; strengthen diplomatic ties with _;
    take part in diplomatic cooperation with _; establish diplomatic cooperation with _
    | diplomatic cooperation; diplomatic support; policy support; political backing
  recognize: >-
    grant diplomatic recognition to _; recognize _; recognise _ officially; open an embassy in _;
    establish diplomatic relations with _; recognize _ as a state; the recognition of _ | recognition
  material cooperation: >-
    cooperate materially with _; engage in material cooperation with _; share resources with _;
    collaborate in practical ways with _ | material cooperation; practical cooperation
  economic cooperation: >-
    cooperate economically with _; trade with _; do business with _; expand trade ties with _;
    work with _ on economic matters | economic cooperation; trade ties; a trade deal; economic collaboration
  military cooperation: >-
    cooperate militarily with _; hold joint military exercises with _; work with _ on defence;
    conduct joint drills with _ | military cooperation; defence cooperation; joint military exercises
  judicial cooperation: >-
    cooperate on judicial matters with _; engage in judicial cooperation with _; extradite a suspect to _;
    work with _ on legal cases; give legal assistance to _
    | judicial cooperation; legal cooperation; an extradition; help with a court case
  intelligence: >-
    share intelligence with _; share information with _; cooperate on intelligence with _;
    pass intelligence to _; exchange information with _; tip off _; <get intelligence from _
    | intelligence; information; intelligence cooperation; intelligence sharing
  relations: >-
    maintain relations with _; keep up ties with _ | relations; ties; contacts
  diplomatic relations: >-
    have diplomatic relations with _; keep an ambassador in _ | diplomatic relations; diplomatic ties
  stop relations: downgrade relations with _; distance itself from _; cool ties with _; sever ties with _
  stop diplomatic relations: >-
    recall its ambassador from _; sever diplomatic ties with _; close its embassy in _;
    break diplomatic relations with _; downgrade diplomatic relations with _

  # Aid
  aid: >-
    provide aid to _; help _; assist _; aid _; give assistance to _; <receive aid from _; the aid to _
    | aid; help; assistance
  material aid: >-
    provide material aid to _; send supplies to _; give material support to _; supply _ with equipment
    | material aid; supplies; material assistance; equipment
  economic aid: >-
    provide economic aid to _; give financial assistance to _; send money to _; bail out _;
    help _ financially; <receive financial aid from _
    | economic aid; financial help; economic assistance; money; financial support; development aid
  military aid: >-
    provide military aid to _; send weapons to _; arm _; supply arms to _; give military assistance to _;
    <receive military aid from _ | military aid; weapons; arms; military assistance; arms deliveries
  humanitarian aid: >-
    send food and medicine to _; give disaster relief to _
    | humanitarian aid; humanitarian assistance; relief supplies; emergency relief; food aid
  peacekeeping: >-
    provide military protection to _; send peacekeepers to _; deploy a peacekeeping force in _;
    protect _ with troops; guard _ with soldiers | military protection; peacekeepers; peacekeeping troops
  receive peacekeepers: >-
    receive peacekeepers from _; host peacekeeping troops from _; accept a deployment of peacekeepers from _;
    let in _ 's peacekeepers
  inspectors: receive inspectors from _; let in inspectors from _; admit _ 's inspectors; allow inspections by _
  humanitarian access: allow humanitarian access to _; let aid workers reach _; let relief convoys into _
  involvement: >-
    allow international involvement by _; let in international observers from _; accept outside monitors from _
    | international involvement; international observers; outside monitoring
  asylum: >-
    grant asylum to _; give refuge to _; offer sanctuary to _; shelter _; take in _ as a refugee;
    <receive asylum from _ | asylum

  # Yielding and reform
  yield: >-
    yield to _; give in to _; back down before _; make concessions to _; concede to _; give way to _
    | concessions
  release: release prisoners to _; free captives held from _ | the release of prisoners; the release of persons or property
  return property: >-
    return property to _; give back _ 's belongings; release _ 's assets; hand seized goods back to _
  truce: >-
    declare a truce with _; declare a ceasefire with _; call a ceasefire with _; announce a halt to fighting with _;
    the ceasefire with _
  de-escalate: >-
    de-escalate military engagement with _; scale down the fighting with _; wind down hostilities with _;
    stop fighting _; pull back from military confrontation with _
    | de-escalation; military de-escalation; an end to the fighting; a ceasefire; a troop withdrawal
  surrender: >-
    surrender to _; retreat from _; lay down arms to _; capitulate to _; withdraw its troops from _;
    the surrender to _ | a surrender
  demobilize: demobilize its armed forces for _; disarm for _; disband its troops facing _; stand down its army against _
  leadership change: >-
    change its leadership for _; step down for _; replace its leaders for _; hand over power to _
    | a change in leadership; leadership change; new leaders; a resignation; the leader's removal
  policy change: >-
    change its policy for _; change course on policy towards _; adopt a new policy for _
    | policy change; a change in policy; different policies; a policy shift
  regime change: >-
    change its institutions for _; overhaul the regime for _; change the system of government for _
    | regime change; a change in institutions; institutional change; constitutional change; a new political system
  reform: >-
    institute political reform for _; carry out political reforms for _; reform politically for _
    | political reform; democratic reforms; reforms
  rights: grant rights to _; respect the rights of _; extend civil rights to _ | rights; civil rights; equal rights

  # Pressure
  sanctions: >-
    impose sanctions on _; sanction _; impose an embargo on _; boycott _; put economic sanctions on _;
    embargo _; slap sanctions on _; place _ under a trade embargo; <come under sanctions from _;
    the embargo on _ | sanctions; economic sanctions; an embargo; a boycott; trade sanctions
  administrative sanctions: >-
    impose administrative sanctions on _; take administrative measures against _;
    penalize _ administratively; put administrative restrictions on _
    | administrative sanctions; administrative penalties; administrative restrictions
  tariffs: impose tariffs on _; levy duties on _; put import taxes on _ | tariffs; import duties
  blockade: >-
    blockade _; impose a blockade on _; restrict the movement of _; besiege _; seal off _; lay siege to _;
    the blockade of _ | a blockade; a military blockade; a siege
  curfew: impose a curfew on _; put _ under curfew; order _ to stay indoors at night | a curfew
  martial law: >-
    impose martial law on _; declare a state of emergency in _; put _ under emergency rule
    | martial law; a state of emergency; emergency rule
  repression of freedoms: >-
    restrict the political freedoms of _; curb _ 's civil liberties; censor _; limit _ 's freedom of speech;
    impose restrictions on the political freedoms of _
    | restrictions on political freedoms; curbs on civil liberties; censorship; limits on free speech
  party ban: >-
    ban political parties of _; outlaw _ 's party; bar _ from politics; ban politicians of _
    | a ban on political parties; a ban on politicians; a political ban
  ban: ban _; prohibit _; outlaw _; bar _; the ban on _ | a ban
  coerce: coerce _; pressure _; strong-arm _; use coercion against _; force _ to comply; bully _ | coercion
  repress: >-
    repress _; crack down violently on _; use violent repression against _; brutally suppress _;
    the crackdown on _ | repression; a crackdown; violent repression
  non-force: take non-military measures against _; retaliate without force against _ | non-military measures; non-violent retaliation
  veto: veto _; use its veto against _; block _ 's proposal with a veto; cast a veto against _ | a veto
  defy: defy _; flout _ 's laws; break _ 's rules; defy the norms of _; disobey _; ignore the law against _
  dissent: >-
    engage in political dissent against _; dissent from _; voice political opposition to _
    | political dissent; protests; political opposition; dissent
  protest: >-
    protest against _; demonstrate against _; rally against _; hold a demonstration against _;
    march against _; stage a protest against _; take to the streets against _; the rally against _
  riot: riot against _; protest violently against _; stage violent protests against _; the riot against _
  strike: go on strike against _; strike against _; stage a walkout against _; conduct a strike or boycott against _
  hunger strike: go on hunger strike against _; refuse food in protest at _; fast in protest against _
  obstruct: block _; obstruct _ 's passage; block roads against _; barricade _ 's way; set up roadblocks against _
  expel: >-
    expel _; deport _; throw _ out of the country; kick out _; banish _; exile _; the deportation of _
    | expulsion; deportation
  withdraw staff: withdraw its personnel from _; pull its people out of _; expel or withdraw _
  expel peacekeepers: expel _ 's peacekeepers; withdraw peacekeepers from _; order _ 's peacekeeping troops out

  # Law
  arrest: >-
    arrest _; detain _; take _ into custody; apprehend _; charge _; indict _; jail _; imprison _;
    press charges against _; put _ under arrest; prosecute _; lock up _; the arrest of _; the detention of _
    | arrest; detention
  sue: >-
    sue _; bring a lawsuit against _; take _ to court; file a suit against _; take legal action against _;
    litigate against _; <face a lawsuit from _; the lawsuit against _ | a lawsuit; legal action
  investigate: examine _; inquire into _; scrutinize _; carry out a probe of _ | an investigation
  convict: convict _; sentence _; find _ guilty; the conviction of _
  acquit: acquit _; clear _; find _ innocent; exonerate _
  fine: fine _; impose a fine on _; levy a penalty on _; penalize _; <pay a fine to _ | a fine
  represent: represent _; act for _; be the lawyer of _; be the agent of _; <be a client of _
  regulate: regulate _; oversee _; be the regulator of _
  audit: audit _; check the accounts of _; be the auditor of _; the audit of _ | an audit
  inspect: inspect _; carry out an inspection of _; check _; the inspection of _ | an inspection
  approve: approve _; authorize _; sign off on _; give the go-ahead to _; grant approval to _ | approval
  certify: certify _; accredit _; issue a certificate to _ | certification
  license: license _; grant a licence for _; hold a license for _ | a licence
  confiscate: >-
    confiscate property from _; seize _ 's assets; confiscate _ 's goods; impound _ 's belongings;
    take away _ 's property; freeze the assets of _ | confiscation
  damage property: seize or damage _ 's property; damage _ 's property; vandalize _ 's premises
  destroy property: destroy _ 's property; demolish _ 's buildings; burn down _ 's homes; raze _ 's houses
  rob: rob _; steal from _; burgle _; loot _

  # Force
  show of force: >-
    put on a show of force against _; demonstrate military power to _; flex its military muscle at _;
    display military or police strength towards _
  military alert: >-
    raise its military alert against _; put its troops on alert over _; increase military readiness against _;
    put the army on high alert because of _
  police alert: raise the police alert over _; put police on high alert because of _; increase police readiness against _
  mobilize army: >-
    mobilize troops against _; build up its armed forces against _; send military reinforcements against _;
    mass soldiers near _; deploy extra troops against _
  mobilize police: mobilize police against _; deploy extra police against _; step up the police presence against _
  military force: attack _; attack _ militarily; wage war on _; strike _ with its army | military force; war; a military attack; force
  unconventional violence: carry out a terrorist attack on _; use irregular violence against _
  small arms: fire on _; exchange gunfire with _; have a gun battle with _
  artillery: shell _; fight _ with artillery and tanks; bombard _ with artillery; use tanks against _; fire mortars at _
  air strike: >-
    carry out air strikes on _; bomb _ from the air; employ aerial weapons against _; hit _ with drones;
    launch an air raid on _; attack _ with warplanes; the air strike on _
  bomb: bomb _; set off a bomb against _; carry out a bombing against _; car-bomb _; the bombing of _
  suicide bomb: carry out a suicide bombing against _; send a suicide bomber against _; launch a suicide attack on _
  roadside bomb: hit _ with a roadside bomb; carry out a roadside bombing against _; plant an ied against _
  chemical weapons: use chemical weapons against _; gas _; attack _ with biological weapons; use radiological weapons on _
  nuclear weapons: detonate a nuclear weapon against _; nuke _; drop an atomic bomb on _
  occupy: occupy _; occupy the territory of _; invade _; seize land from _; take over _ 's territory; annex _; the occupation of _
  break truce: violate a ceasefire with _; break the truce with _; breach the ceasefire against _
  abduct: >-
    abduct _; kidnap _; take _ hostage; hijack _; hold _ hostage; seize _ as a captive; the kidnapping of _
  assault: physically assault _; beat up _; assault _; attack _ physically; hit _; rough up _; the assault on _
  rape: sexually assault _; rape _; sexually abuse _; commit sexual violence against _; molest _
  torture: torture _; subject _ to torture; inflict torture on _; the torture of _
  kill: kill _; beat _ to death; murder _; kill _ in a physical assault; slay _; the killing of _
  assassinate: assassinate _; carry out a targeted killing of _; have _ killed; the assassination of _
  try assassinate: make an attempt on the life of _; try to kill _; plot to murder _
  massacre: massacre _; carry out mass killings of _; slaughter _; kill _ en masse; the massacre of _
  mass expulsion: expel _ en masse; carry out a mass expulsion of _; drive out _ in large numbers
  ethnic cleansing: ethnically cleanse _; carry out ethnic cleansing against _; purge _ on ethnic grounds
  human shield: use _ as a human shield; hide behind _ as human shields
  hack: hack _; launch a cyberattack on _; breach _ 's systems; break into _ 's network
  spy: spy on _; surveil _; wiretap _; monitor _; keep _ under surveillance
  rescue: rescue _; save _; evacuate _; the rescue of _

  # Business
  buy: >-
    acquire _; buy _; purchase _; take over _; buy out _; snap up _; be the buyer of _; be the acquirer of _;
    the acquisition of _; the takeover of _; the purchase of _ | an acquisition; a takeover
  sell: sell _; divest _; sell off _; dispose of _; offload _; be the seller of _; the sale of _ | a sale
  supply: >-
    supply _; sell to _; be a supplier of _; provide goods to _; be a vendor to _; <buy from _;
    <be a customer of _; <source from _; <order from _; <purchase from _
  merge: merge with _; combine with _; join forces in a merger with _; the merger with _ | a merger
  spin off: spin off _; split off _; carve out _; the spin-off of _
  invest: >-
    invest in _; put money into _; take a stake in _; be an investor in _; back _ financially;
    buy shares in _; <raise money from _; <receive investment from _; the investment in _ | an investment
  fund: >-
    fund _; finance _; pay for _; give a grant to _; bankroll _; provide funding for _; be a funder of _;
    <get funding from _ | funding; a grant
  sponsor: sponsor _; be a sponsor of _; have a sponsorship deal with _ | sponsorship
  donate: donate to _; give a donation to _; make a gift to _; be a donor to _; <receive a donation from _ | a donation
  lend: lend to _; lend money to _; give a loan to _; extend credit to _; be a creditor of _; <borrow from _; <owe money to _ | a loan
  pay: pay _; make a payment to _; transfer money to _; wire funds to _; <get a payment from _; the payment to _ | payment
  bill: bill _; invoice _; send an invoice to _
  insure: insure _; underwrite _; provide insurance for _; be the insurer of _; cover _
  own: own _; be the owner of _; possess _; hold title to _; <belong to _; <be the property of _ | ownership
  subsidiary: be the parent company of _; <be a subsidiary of _; <be a division of _; <be a unit of _
  found: >-
    found _; establish _; set up _; start _; co-found _; be the founder of _; the founding of _
  close: close _; shut down _; dissolve _; wind up _; the closure of _
  open: open _; inaugurate _; the opening of _
  partner: partner with _; team up with _; form a partnership with _; be a partner of _; ally with _; be an ally of _ | a partnership; an alliance
  compete: compete with _; be a competitor of _; be a rival of _; rival _
  rent: rent _; lease _; be a tenant of _; take a lease on _ | a lease
  let: rent to _; lease to _; be the landlord of _; <rent from _
  make: manufacture _; produce _; make _; be the maker of _; be the manufacturer of _
  launch: launch _; unveil _; introduce _; bring out _; roll out _; the launch of _
  recall: recall _; pull _ from the market; withdraw _ from sale; the recall of _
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
    hold a position at _; <employ _; <be the employer of _; <have _ on its payroll | employment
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
  manage: manage _; supervise _; be the manager of _; be the boss of _; <report to _; <work under _; <answer to _
  advise: advise _; be an adviser to _; consult for _; give advice to _; be the advisor of _
  mentor: mentor _; teach _; tutor _; be the mentor of _; be the teacher of _; <study under _; <be a student of _
  member: >-
    be a member of _; be affiliated with _; be affiliated to _; be associated with _; have an affiliation with _;
    hold membership of _; belong to the ranks of _ | membership
  hold office: hold the office of _; hold the post of _; serve as _; hold the position of _
  assigned: be assigned to _; work on _; be responsible for _; handle _

  # Lives and places
  born: be born in _; have _ as birthplace; come into the world in _; be a native of _; <be the birthplace of _
  die: die in _; pass away in _; have _ as place of death; lose their life in _
  buried: be buried in _; be laid to rest in _; be interred in _
  live: live in _; reside in _; be a resident of _; have a home in _; stay in _
  move: move to _; relocate to _; emigrate to _; settle in _
  citizen: be a citizen of _; hold citizenship of _; be a national of _
  marry: >-
    be married to _; marry _; wed _; be the spouse of _; be the wife of _; be the husband of _;
    tie the knot with _; get married to _; the marriage to _ | marriage
  divorce: divorce _; split up with _; separate from _; get a divorce from _ | a divorce
  date: date _; go out with _; be in a relationship with _
  parent: be the parent of _; be the father of _; be the mother of _; <be the child of _; <be the son of _; <be the daughter of _
  sibling: be a sibling of _; be the brother of _; be the sister of _
  adopt: adopt _; the adoption of _
  inherit: inherit _; be the heir to _
  graduate: >-
    graduate from _; get a degree from _; be an alumnus of _; study at _; be educated at _;
    finish their studies at _; earn a diploma at _; go to school at _; be a graduate of _
  enrol: enrol in _; enroll at _; register for _; sign up for _
  teach at: teach at _; lecture at _; be a professor at _
  win: >-
    win _; win the prize _; be awarded _; receive the award _; be honoured with _; be the winner of _;
    be a recipient of _; take home _; <go to the winner _
  nominated: be nominated for _; be shortlisted for _; be a nominee for _; be in the running for _
  located: be located in _; be based in _; be situated in _; be headquartered in _; have its headquarters in _; lie in _
  capital: be the capital of _; be the seat of government of _
  border: border _; be next to _; be a neighbour of _; adjoin _
  part: be part of _; be a component of _; be included in _; <contain _; <include _
  named: be named after _; take its name from _
  attend: attend _; take part in _; participate in _; be present at _; show up at _
  organize: organize _; organise _; arrange _; be the organizer of _
  speak at: speak at _; give a talk at _; present at _
  arrive: arrive at _; dock at _; land at _; call at _; reach _; put in at _; berth at _
  depart: depart _; sail from _; set off from _; take off from _

  # Works, science and medicine
  create: create _; be the creator of _; come up with _; bring _ into being; be behind _; the creation of _
  write: write _; author _; be the author of _; pen _
  direct: direct _; be the director of _; helm _
  compose: compose _; write the music for _; be the composer of _; score _
  act: act in _; star in _; appear in _; have a role in _; be in the cast of _
  perform: perform at _; play a concert at _; give a performance at _
  record: record _; make a recording of _
  paint: paint _; be the painter of _
  exhibit: exhibit _; display _; put _ on show; show _
  publish: publish _; be the publisher of _; put out _; print _
  edit: edit _; be the editor of _; revise _
  translate: translate _; be the translator of _
  review: review _; referee _; assess _; be a reviewer of _; evaluate _
  cite: cite _; reference _; quote _; refer to _; mention _
  influence: influence _; inspire _; be an influence on _
  design: design _; be the architect of _; be the designer of _
  build: build _; construct _; erect _; put up _; the construction of _
  repair: repair _; fix _; mend _; patch _; resolve _
  restore: restore _; renovate _; refurbish _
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
  deploy: deploy _; install _; put _ into production
  report: report _; flag _; file a report on _
  treat: treat _; give treatment to _; care for _; be the doctor of _; <be a patient of _ | treatment
  diagnosed: be diagnosed with _; suffer from _; get a diagnosis of _; come down with _
  prescribe: prescribe _; write a prescription for _
  admitted: be admitted to _; be hospitalized at _; check into _
  discharged: be discharged from _; be sent home from _
  surgery: operate on _; perform surgery on _
  vaccinate: vaccinate _; immunize _; inoculate _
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
