# Natural wordings for evaluating ask (test split): questions by section and relation label.
# {s} is the fact's subject, {o} its object, {when} a whole time phrase with its preposition.
# Model-written, without sight of the training wordings.
icews:
  "Abduct, hijack, or take hostage":
    - "When did {s} take {o} hostage?"
    - "Who did {s} kidnap {when}?"
  "Accede to demands for change in institutions, regime":
    - "When did {s} accept {o}'s demands for institutional change?"
    - "Who gave in to {o}'s calls for a new system of government {when}?"
  "Accede to demands for change in leadership":
    - "Who acceded to {o}'s demands for a leadership change {when}?"
    - "When did {s} give in to calls from {o} to step down?"
  "Accede to demands for change in policy":
    - "Who met {o}'s demands for a change in policy {when}?"
    - "Whose pressure to change course on policy did {s} give in to {when}?"
  "Accede to demands for rights":
    - "Whose demands for rights did {s} accede to {when}?"
    - "When did {s} grant {o} the rights they were calling for?"
  "Accede to requests or demands for political reform":
    - "Who acceded to requests from {o} for political reform {when}?"
    - "Who bowed to {o}'s push for political reforms {when}?"
  "Accuse of aggression":
    - "When was {o} accused of aggression by {s}?"
    - "Who called {o} an aggressor {when}?"
  "Accuse of crime, corruption":
    - "Who accused {o} of corruption {when}?"
    - "When did {s} allege that {o} took bribes?"
  "Accuse of espionage, treason":
    - "Who was accused of treason by {s} {when}?"
    - "Who claimed {o} was spying {when}?"
  "Accuse of human rights abuses":
    - "Who accused {o} of human rights abuses {when}?"
    - "When did {s} allege rights violations by {o}?"
  "Accuse of war crimes":
    - "Who did {s} accuse of war crimes {when}?"
    - "Who did {s} say had committed wartime atrocities {when}?"
  "Acknowledge or claim responsibility":
    - "Who claimed responsibility for something done to {o} {when}?"
    - "To whom did {s} admit being at fault {when}?"
  "Allow humanitarian access":
    - "Who allowed humanitarian access for {o} {when}?"
    - "When did {s} let relief workers from {o} in?"
  "Apologize":
    - "When did {o} get an apology from {s}?"
    - "Who did {s} ask for forgiveness {when}?"
  "Appeal for aid":
    - "Who appealed to {o} for aid {when}?"
    - "Who did {s} ask for help {when}?"
  "Appeal for change in institutions, regime":
    - "Who appealed to {o} for institutional change {when}?"
    - "When did {s} urge {o} to adopt a different system of government?"
  "Appeal for change in leadership":
    - "When did {s} appeal to {o} for a change in leadership?"
    - "Who urged {o} to step down {when}?"
  "Appeal for de-escalation of military engagement":
    - "When did {s} call on {o} to de-escalate militarily?"
    - "Who did {s} urge to stop fighting {when}?"
  "Appeal for diplomatic cooperation (such as policy support)":
    - "Who did {s} appeal to for diplomatic cooperation {when}?"
    - "When did {s} seek {o}'s diplomatic backing?"
  "Appeal for easing of administrative sanctions":
    - "When did {s} appeal to {o} to ease administrative sanctions?"
    - "Who did {s} ask to lift administrative penalties {when}?"
  "Appeal for easing of economic sanctions, boycott, or embargo":
    - "When did {s} appeal to {o} to end the embargo?"
    - "When did {s} urge {o} to drop its trade ban?"
  "Appeal for easing of political dissent":
    - "Who appealed to {o} to tone down their dissent {when}?"
    - "Who asked {o} to stop demonstrating {when}?"
  "Appeal for economic aid":
    - "Which countries did {s} ask for economic aid {when}?"
    - "From whom did {s} request financial help {when}?"
  "Appeal for economic cooperation":
    - "Who appealed to {o} for economic cooperation {when}?"
    - "Who did {s} ask for closer trade ties {when}?"
  "Appeal for humanitarian aid":
    - "To whom did {s} appeal for humanitarian aid {when}?"
    - "When did {s} ask {o} for food and medicine?"
  "Appeal for intelligence":
    - "Who did {s} request intelligence from {when}?"
    - "Who did {s} ask for intel {when}?"
  "Appeal for judicial cooperation":
    - "When did {s} request judicial cooperation from {o}?"
    - "When did {s} seek {o}'s help with a court case?"
  "Appeal for material cooperation":
    - "Who called on {o} for material cooperation {when}?"
    - "When did {s} ask {o} to work together in practical, material ways?"
  "Appeal for military aid":
    - "When did {s} appeal to {o} for military aid?"
    - "{when}, who did {s} request arms supplies from?"
  "Appeal for military cooperation":
    - "Who appealed to {o} for military cooperation {when}?"
    - "When did {s} urge {o} to hold joint military exercises?"
  "Appeal for military protection or peacekeeping":
    - "Who did {s} appeal to for military protection {when}?"
    - "Who begged {o} for troops to protect them {when}?"
  "Appeal for policy change":
    - "Who did {s} call on to change policy {when}?"
    - "Who urged {o} to rethink its policies {when}?"
  "Appeal for political reform":
    - "Who appealed to {o} for political reform {when}?"
    - "When did {s} encourage {o} to make democratic reforms?"
  "Appeal for release of persons or property":
    - "Who appealed to {o} to release seized property {when}?"
    - "Who urged {o} to let detainees go {when}?"
  "Appeal for rights":
    - "To whom did {s} make an appeal for rights {when}?"
    - "Who did {s} ask for greater rights and freedoms {when}?"
  "Appeal for target to allow international involvement (non-mediation)":
    - "Who appealed to {o} to allow international involvement {when}?"
    - "Who did {s} urge to let in foreign observers {when}?"
  "Appeal to engage in or accept mediation":
    - "Who appealed to {o} to mediate {when}?"
    - "Who urged {o} to agree to an outside mediator {when}?"
  "Appeal to others to meet or negotiate":
    - "When did {s} appeal to {o} to negotiate?"
    - "Who urged {o} to hold talks {when}?"
  "Appeal to others to settle dispute":
    - "When did {s} call on {o} to settle a dispute?"
    - "When did {s} ask {o} to patch up the quarrel?"
  "Appeal to yield":
    - "Who called on {o} to yield {when}?"
    - "Who asked {o} to make concessions {when}?"
  "Arrest, detain, or charge with legal action":
    - "When was {o} detained by {s}?"
    - "Who locked up {o} {when}?"
  "Assassinate":
    - "Date of the assassination of {o} by {s}?"
    - "When did {s} kill {o} in a political hit?"
  "Attempt to assassinate":
    - "Who did {s} attempt to assassinate {when}?"
    - "When did {s} try to kill {o}?"
  "Ban political parties or politicians":
    - "Which political parties did {s} ban {when}?"
    - "Who outlawed {o} as a party {when}?"
  "Bring lawsuit against":
    - "Who brought a lawsuit against {o} {when}?"
    - "When did {s} take {o} to court?"
  "Carry out roadside bombing":
    - "Who did {s} target in a roadside bombing {when}?"
    - "When did {s} hit {o} with an IED on the road?"
  "Carry out suicide bombing":
    - "Who was the target of a suicide bombing by {s} {when}?"
    - "Who did {s} send a suicide attacker against {when}?"
  "Coerce":
    - "When did {s} use coercion against {o}?"
    - "Who did {s} strong-arm {when}?"
  "Complain officially":
    - "Who did {s} officially complain about {when}?"
    - "Who filed a grievance against {o} {when}?"
  "Conduct hunger strike":
    - "Who did {s} hold a hunger strike against {when}?"
    - "Who was {s} protesting against by refusing food {when}?"
  "Conduct strike or boycott":
    - "Who went on strike against {o} {when}?"
    - "When did {s} down tools in protest at {o}?"
  "Conduct strike or boycott for leadership change":
    - "Who held a boycott to force a change in {o}'s leadership {when}?"
    - "Who staged a work stoppage to oust {o} {when}?"
  "Conduct suicide, car, or other non-military bombing":
    - "Who did {s} attack with a car bomb {when}?"
    - "Who was hit in a terrorist bomb attack by {s} {when}?"
  "Confiscate property":
    - "Who confiscated {o}'s property {when}?"
    - "Whose assets did {s} expropriate {when}?"
  "Consider policy option":
    - "Who did {s} consider a policy option on {when}?"
    - "When did {s} weigh its options on {o}?"
  "Consult":
    - "When did {s} consult {o}?"
    - "Who conferred with {o} {when}?"
  "Cooperate economically":
    - "Who cooperated economically with {o} {when}?"
    - "Which countries did {s} trade with {when}?"
  "Cooperate militarily":
    - "Who engaged in military cooperation with {o} {when}?"
    - "When did {s} hold joint drills with {o}?"
  "Declare truce, ceasefire":
    - "With whom did {s} call a truce {when}?"
    - "Who did {s} announce an armistice with {when}?"
  "Decline comment":
    - "Who declined to comment on {o} {when}?"
    - "Who did {s} stay tight-lipped about {when}?"
  "Defend verbally":
    - "Who spoke in defence of {o} {when}?"
    - "Who stuck up for {o} {when}?"
  "Defy norms, law":
    - "Whose laws or norms did {s} defy {when}?"
    - "Who flouted {o}'s rules {when}?"
  "Demand":
    - "Who made demands of {o} {when}?"
    - "When did {s} insist that {o} do something?"
  "Demand change in institutions, regime":
    - "Who demanded institutional change from {o} {when}?"
    - "Who insisted on an overhaul of {o}'s institutions {when}?"
  "Demand change in leadership":
    - "Who did {s} demand new leadership from {when}?"
    - "Who did {s} say must step down {when}?"
  "Demand de-escalation of military engagement":
    - "Who demanded military de-escalation from {o} {when}?"
    - "When did {s} insist that {o} pull back its troops?"
  "Demand diplomatic cooperation (such as policy support)":
    - "Who demanded policy support from {o} {when}?"
    - "When did {s} insist on {o}'s diplomatic backing?"
  "Demand easing of administrative sanctions":
    - "When did {s} demand that {o} ease administrative sanctions?"
    - "Who insisted that {o} lift its administrative restrictions {when}?"
  "Demand easing of political dissent":
    - "Who demanded that {o} ease off their political dissent {when}?"
    - "When did {s} insist that {o} call off the demonstrations?"
  "Demand economic aid":
    - "Who did {s} demand economic aid from {when}?"
    - "When did {s} insist on financial help from {o}?"
  "Demand economic cooperation":
    - "From whom did {s} demand cooperation on the economy {when}?"
    - "Who insisted that {o} open up trade with them {when}?"
  "Demand humanitarian aid":
    - "Who demanded humanitarian aid from {o} {when}?"
    - "From whom did {s} demand food and medical supplies {when}?"
  "Demand intelligence cooperation":
    - "Who did {s} demand intelligence cooperation from {when}?"
    - "When did {s} insist that {o} hand over information?"
  "Demand judicial cooperation":
    - "From whom did {s} demand cooperation on judicial matters {when}?"
    - "Who insisted that {o} extradite a suspect {when}?"
  "Demand material aid":
    - "Who demanded material aid from {o} {when}?"
    - "Who did {s} insist should send supplies and equipment {when}?"
  "Demand material cooperation":
    - "Who demanded that {o} cooperate materially {when}?"
    - "When did {s} insist on practical, material collaboration from {o}?"
  "Demand mediation":
    - "Who did {s} demand should mediate {when}?"
    - "Who did {s} insist must act as go-between {when}?"
  "Demand meeting, negotiation":
    - "When did {s} demand negotiations with {o}?"
    - "When did {s} tell {o} it must come to the table?"
  "Demand military aid":
    - "Who did {s} demand military aid from {when}?"
    - "When did {s} insist that {o} send weapons?"
  "Demand policy change":
    - "Who did {s} demand a change of policy from {when}?"
    - "Who was told by {s} that they must reverse their policies {when}?"
  "Demand political reform":
    - "When did {s} demand that {o} carry out political reforms?"
    - "When did {s} insist on democratic reforms from {o}?"
  "Demand release of persons or property":
    - "Who demanded that {o} release seized property {when}?"
    - "When did {s} insist that {o} free the hostages?"
  "Demand rights":
    - "When did {s} demand rights from {o}?"
    - "Who insisted that {o} respect their civil liberties {when}?"
  "Demand settling of dispute":
    - "When did {s} demand a settlement of the dispute from {o}?"
    - "When did {s} insist that {o} end the quarrel?"
  "Demand that target yields":
    - "Who demanded that {o} yield {when}?"
    - "When did {s} insist that {o} back down?"
  "Demobilize armed forces":
    - "When did {s} demobilize its forces facing {o}?"
    - "Who stood down their troops in the conflict with {o} {when}?"
  "Demonstrate for leadership change":
    - "When did {s} demonstrate against {o} for new leadership?"
    - "Whose resignation did {s} march for {when}?"
  "Demonstrate for policy change":
    - "Against whom did {s} demonstrate for a policy change {when}?"
    - "Who took to the streets to get {o} to drop a policy {when}?"
  "Demonstrate military or police power":
    - "When did {s} demonstrate its military power to {o}?"
    - "Who did {s} flex its military muscle at {when}?"
  "Demonstrate or rally":
    - "When did {s} hold a rally against {o}?"
    - "Who did {s} hold a street protest against {when}?"
  "Deny responsibility":
    - "Who denied responsibility for what happened to {o} {when}?"
    - "When did {s} deny {o}'s allegations?"
  "Destroy property":
    - "Whose property was destroyed by {s} {when}?"
    - "Who demolished {o}'s homes {when}?"
  "Detonate nuclear weapons":
    - "Who detonated a nuclear weapon against {o} {when}?"
    - "Who did {s} nuke {when}?"
  "Ease administrative sanctions":
    - "Who eased administrative sanctions against {o} {when}?"
    - "When did {s} relax its administrative restrictions on {o}?"
  "Ease ban on political parties or politicians":
    - "When did {s} ease the political ban on {o}?"
    - "Who did {s} let back into politics {when}?"
  "Ease curfew":
    - "When did {s} ease the curfew for {o}?"
    - "Where did {s} lift a curfew {when}?"
  "Ease economic sanctions, boycott, embargo":
    - "Which countries did {s} ease economic sanctions on {when}?"
    - "Who gave {o} relief from financial sanctions {when}?"
  "Ease military blockade":
    - "Where did {s} ease a blockade {when}?"
    - "For whom did {s} reopen army-sealed crossings {when}?"
  "Ease political dissent":
    - "Who eased their political dissent against {o} {when}?"
    - "When did {s} end its strike against {o}?"
  "Ease restrictions on political freedoms":
    - "Who loosened restrictions on {o}'s political freedoms {when}?"
    - "Who gave {o} more freedom of speech and assembly {when}?"
  "Ease state of emergency or martial law":
    - "Where did {s} lift martial law {when}?"
    - "Who ended emergency rule over {o} {when}?"
  "Employ aerial weapons":
    - "Who used aerial weapons against {o} {when}?"
    - "Who did {s} hit with air strikes {when}?"
  "Engage in diplomatic cooperation":
    - "Who did {s} cooperate with diplomatically {when}?"
    - "Who strengthened diplomatic ties with {o} {when}?"
  "Engage in ethnic cleansing":
    - "When did {s} engage in ethnic cleansing of {o}?"
    - "Which ethnic group did {s} try to wipe out of a region {when}?"
  "Engage in judicial cooperation":
    - "Who engaged in judicial cooperation with {o} {when}?"
    - "When did {s} work with {o} on a criminal case?"
  "Engage in mass expulsion":
    - "Who was subjected to mass expulsion by {s} {when}?"
    - "Who forced {o} from their homes in huge numbers {when}?"
  "Engage in mass killings":
    - "Who were the victims of mass killings by {s} {when}?"
    - "Who massacred {o} {when}?"
  "Engage in material cooperation":
    - "Who engaged in material cooperation with {o} {when}?"
    - "When did {s} pool resources with {o}?"
  "Engage in political dissent":
    - "Against whom did {s} engage in political dissent {when}?"
    - "Who acted as a dissident against {o} {when}?"
  "Engage in symbolic act":
    - "When did {s} perform a symbolic act for {o}?"
    - "Who did {s} honour with a ceremonial gesture {when}?"
  "Engage in violent protest for leadership change":
    - "When did {s} stage violent protests against {o} for new leadership?"
    - "Who did {s} riot to oust {when}?"
  "Engage in violent protest for policy change":
    - "Who held violent protests to change {o}'s policy {when}?"
    - "Who rioted to get {o} to drop a policy {when}?"
  "Expel or deport individuals":
    - "Which individuals were expelled by {s} {when}?"
    - "Who kicked {o} out of the country {when}?"
  "Expel or withdraw":
    - "Who expelled or withdrew from {o} {when}?"
    - "Where did {s} pull its staff out of {when}?"
  "Expel or withdraw peacekeepers":
    - "Where did {s} withdraw peacekeepers from {when}?"
    - "When did {s} pull its peacekeeping troops out of {o}?"
  "Express accord":
    - "When did {s} express accord with {o}?"
    - "Who did {s} see eye to eye with {when}?"
  "Express intent to accept mediation":
    - "Who expressed an intent to accept mediation with {o} {when}?"
    - "When did {s} signal it was open to a mediator in its row with {o}?"
  "Express intent to allow international involvement (non-mediation)":
    - "Who told {o} they would allow international involvement {when}?"
    - "When did {s} promise to let in observers from {o}?"
  "Express intent to change institutions, regime":
    - "When did {s} tell {o} it intended to change its institutions?"
    - "Who promised {o} a new system of government {when}?"
  "Express intent to change leadership":
    - "Who told {o} they intended to change leadership {when}?"
    - "Who did {s} promise that they would step down {when}?"
  "Express intent to change policy":
    - "To whom did {s} express an intention to change policy {when}?"
    - "Who pledged to revise their policies for {o} {when}?"
  "Express intent to cooperate economically":
    - "When did {s} express an intent to cooperate economically with {o}?"
    - "Who pledged to boost trade with {o} {when}?"
  "Express intent to cooperate militarily":
    - "Who said they intended to cooperate militarily with {o} {when}?"
    - "When did {s} announce plans for joint drills with {o}?"
  "Express intent to cooperate on intelligence":
    - "Who did {s} intend to cooperate with on intelligence {when}?"
    - "Who promised to swap security information with {o} {when}?"
  "Express intent to cooperate on judicial matters":
    - "When did {s} say it would cooperate with {o} on judicial matters?"
    - "Who did {s} offer to help with a court case {when}?"
  "Express intent to de-escalate military engagement":
    - "When did {s} say it would de-escalate the fighting with {o}?"
    - "When did {s} promise to pull its troops back from {o}?"
  "Express intent to ease administrative sanctions":
    - "On whom did {s} intend to ease administrative sanctions {when}?"
    - "When did {s} promise to relax administrative restrictions on {o}?"
  "Express intent to ease economic sanctions, boycott, or embargo":
    - "Against whom did {s} plan to ease an embargo {when}?"
    - "Who did {s} offer relief from financial sanctions {when}?"
  "Express intent to engage in material cooperation":
    - "When did {s} pledge material cooperation with {o}?"
    - "Who did {s} promise practical, material collaboration {when}?"
  "Express intent to institute political reform":
    - "To whom did {s} express an intent to institute political reform {when}?"
    - "When did {s} promise {o} democratic reforms?"
  "Express intent to mediate":
    - "Who did {s} offer to mediate for {when}?"
    - "Who volunteered to act as a go-between for {o} {when}?"
  "Express intent to provide economic aid":
    - "Who said they would provide economic aid to {o} {when}?"
    - "Who did {s} pledge money to {when}?"
  "Express intent to provide humanitarian aid":
    - "Who did {s} intend to provide humanitarian aid to {when}?"
    - "When did {s} offer to send {o} food and medicine?"
  "Express intent to provide material aid":
    - "To whom did {s} pledge material aid {when}?"
    - "Who promised {o} supplies and equipment {when}?"
  "Express intent to provide military aid":
    - "Who expressed an intent to give {o} military aid {when}?"
    - "When did {s} offer to arm {o}?"
  "Express intent to provide military protection or peacekeeping":
    - "Who offered a peacekeeping force to {o} {when}?"
    - "When did {s} promise to send peacekeepers to {o}?"
  "Express intent to release persons or property":
    - "When did {s} say it intended to release {o}?"
    - "Who promised to free {o} {when}?"
  "Express intent to settle dispute":
    - "Who expressed an intent to settle a dispute with {o} {when}?"
    - "When did {s} pledge to make peace with {o}?"
  "Express intent to yield":
    - "Who did {s} say it would yield to {when}?"
    - "When did {s} offer {o} concessions?"
  "Forgive":
    - "Who was forgiven by {s} {when}?"
    - "Who pardoned {o} {when}?"
  "Give ultimatum":
    - "Who gave {o} an ultimatum {when}?"
    - "When did {s} set {o} a deadline to comply or face the consequences?"
  "Grant asylum":
    - "Which country gave {o} asylum {when}?"
    - "When did {s} give refuge to {o}?"
  "Grant diplomatic recognition":
    - "Who did {s} recognise diplomatically {when}?"
    - "Who did {s} establish formal relations with {when}?"
  "Halt mediation":
    - "When did {s} halt its mediation efforts with {o}?"
    - "For whom did {s} stop acting as a go-between {when}?"
  "Halt negotiations":
    - "Who suspended negotiations with {o} {when}?"
    - "When did {s} break off talks with {o}?"
  "Impose administrative sanctions":
    - "Who was placed under administrative sanctions by {s} {when}?"
    - "Who slapped administrative penalties on {o} {when}?"
  "Impose blockade, restrict movement":
    - "When did {s} restrict {o}'s movement?"
    - "Which places did {s} lay siege to {when}?"
  "Impose curfew":
    - "Who put {o} under curfew {when}?"
    - "Who ordered {o} off the streets during set hours {when}?"
  "Impose embargo, boycott, or sanctions":
    - "Which countries did {s} impose sanctions on {when}?"
    - "Who banned trade with {o} {when}?"
  "Impose restrictions on political freedoms":
    - "Who restricted {o}'s political freedoms {when}?"
    - "When did {s} censor {o}?"
  "Impose state of emergency or martial law":
    - "Where did {s} impose martial law {when}?"
    - "When did {s} place {o} under emergency rule?"
  "Increase military alert status":
    - "Because of whom did {s} raise its military alert level {when}?"
    - "Who put their troops on high alert against {o} {when}?"
  "Increase police alert status":
    - "Who increased the police alert status over {o} {when}?"
    - "When did {s} put its police officers on heightened watch for {o}?"
  "Investigate crime, corruption":
    - "Who did {s} investigate for corruption {when}?"
    - "Who looked into fraud by {o} {when}?"
  "Investigate human rights abuses":
    - "When did {s} investigate {o} for human rights abuses?"
    - "Whose human rights record did {s} open an inquiry into {when}?"
  "Investigate military action":
    - "Who investigated {o}'s military action {when}?"
    - "Whose army operations did {s} look into {when}?"
  "Investigate war crimes":
    - "Who opened a war crimes investigation into {o} {when}?"
    - "Who looked into whether {o} was a war criminal {when}?"
  "Kill by physical assault":
    - "When did {s} kill {o} in a physical assault?"
    - "Who beat {o} to death {when}?"
  "Make empathetic comment":
    - "Who made an empathetic comment about {o} {when}?"
    - "When did {s} voice sympathy for {o}?"
  "Make statement":
    - "Who issued a statement on {o} {when}?"
    - "Who spoke publicly about {o} {when}?"
  "Mediate":
    - "Whose dispute was mediated by {s} {when}?"
    - "Who acted as a go-between for {o} {when}?"
  "Meet at a 'third' location":
    - "When did {s} meet {o} in a third country?"
    - "When did {s} get together with {o} at a neutral venue?"
  "Mobilize or increase armed forces":
    - "Against whom did {s} mobilize its armed forces {when}?"
    - "Who carried out a military build-up aimed at {o} {when}?"
  "Mobilize or increase police power":
    - "When did {s} mobilize police against {o}?"
    - "Who did {s} call in police reinforcements against {when}?"
  "Obstruct passage, block":
    - "When did {s} block {o}'s way?"
    - "When did {s} shut down a road in protest against {o}?"
  "Occupy territory":
    - "Whose territory did {s} occupy {when}?"
    - "Whose forces captured and held parts of {o} {when}?"
  "Physically assault":
    - "Who was assaulted by {s} {when}?"
    - "Who did {s} rough up {when}?"
  "Protest violently, riot":
    - "Who rioted against {o} {when}?"
    - "Who did {s} go on a rampage against {when}?"
  "Provide aid":
    - "Who did {s} provide aid to {when}?"
    - "When did {s} help {o} out?"
  "Provide economic aid":
    - "When did {s} provide economic aid to {o}?"
    - "Who did {s} lend money to {when}?"
  "Provide military aid":
    - "When did {o} receive military aid from {s}?"
    - "Who did {s} supply with weapons {when}?"
  "Provide military protection or peacekeeping":
    - "Who did {s} provide military protection to {when}?"
    - "Whose soldiers guarded {o} {when}?"
  "Rally opposition against":
    - "When did {s} rally opposition against {o}?"
    - "Who did {s} whip up resistance to {when}?"
  "Rally support on behalf of":
    - "When did {s} rally support on behalf of {o}?"
    - "When did {s} drum up backing for {o}?"
  "Receive deployment of peacekeepers":
    - "Whose peacekeepers did {s} receive {when}?"
    - "Who hosted blue helmets from {o} {when}?"
  "Receive inspectors":
    - "Whose inspectors did {s} receive {when}?"
    - "Who let {o} in to inspect their sites {when}?"
  "Reduce or break diplomatic relations":
    - "When did {s} reduce diplomatic relations with {o}?"
    - "Where did {s} recall its ambassador from {when}?"
  "Reduce or stop economic assistance":
    - "Who did {s} stop economic assistance to {when}?"
    - "Who froze financial aid to {o} {when}?"
  "Reduce or stop humanitarian assistance":
    - "When did {s} stop humanitarian assistance to {o}?"
    - "Where did {s} suspend relief deliveries {when}?"
  "Reduce or stop material aid":
    - "Who stopped material aid to {o} {when}?"
    - "Who did {s} cut off supplies to {when}?"
  "Reduce or stop military assistance":
    - "Who stopped military aid to {o} {when}?"
    - "When did {s} suspend arms deliveries to {o}?"
  "Reduce relations":
    - "When did {s} reduce relations with {o}?"
    - "Who distanced themselves from {o} {when}?"
  "Refuse to de-escalate military engagement":
    - "When did {s} refuse to de-escalate the fighting with {o}?"
    - "Whose ceasefire call did {s} turn down {when}?"
  "Refuse to ease administrative sanctions":
    - "Who refused to lift administrative sanctions on {o} {when}?"
    - "When did {s} rule out relaxing administrative restrictions on {o}?"
  "Refuse to ease economic sanctions, boycott, or embargo":
    - "Against whom did {s} refuse to lift an embargo {when}?"
    - "Who did {s} deny relief from financial sanctions {when}?"
  "Refuse to release persons or property":
    - "When did {s} refuse to release {o}'s property?"
    - "Who did {s} decline to set free {when}?"
  "Refuse to yield":
    - "Who did {s} refuse to yield to {when}?"
    - "When did {s} stand firm against {o}?"
  "Reject economic cooperation":
    - "When did {s} reject economic cooperation with {o}?"
    - "Who turned down a trade deal with {o} {when}?"
  "Reject judicial cooperation":
    - "When did {s} refuse to cooperate with {o} on judicial matters?"
    - "Whose extradition request did {s} turn down {when}?"
  "Reject material cooperation":
    - "With whom did {s} reject material cooperation {when}?"
    - "When did {s} turn down practical, material collaboration with {o}?"
  "Reject mediation":
    - "Whose mediation did {s} reject {when}?"
    - "Whose offer to broker a deal did {s} spurn {when}?"
  "Reject military cooperation":
    - "Who rejected military cooperation with {o} {when}?"
    - "When did {s} turn down joint drills with {o}?"
  "Reject plan, agreement to settle dispute":
    - "Who rejected a settlement agreement with {o} {when}?"
    - "When did {s} turn down {o}'s peace plan?"
  "Reject proposal to meet, discuss, or negotiate":
    - "Whose proposal to meet did {s} reject {when}?"
    - "Who did {s} refuse to sit down with {when}?"
  "Reject request for change in institutions, regime":
    - "Who rejected {o}'s request for regime change {when}?"
    - "When did {s} turn down {o}'s call to overhaul its institutions?"
  "Reject request for change in leadership":
    - "Whose request for a change in leadership did {s} reject {when}?"
    - "When did {s} brush off {o}'s calls to resign?"
  "Reject request for economic aid":
    - "When did {s} reject {o}'s request for economic aid?"
    - "Who refused {o} a loan {when}?"
  "Reject request for humanitarian aid":
    - "When did {s} refuse humanitarian aid to {o}?"
    - "Whose plea for food and medicine did {s} turn down {when}?"
  "Reject request for military protection or peacekeeping":
    - "Who rejected {o}'s request for a peacekeeping force {when}?"
    - "When did {s} decline to send peacekeepers to {o}?"
  "Reject request for policy change":
    - "Whose calls for a change in policy did {s} reject {when}?"
    - "Whose push to rethink its policies did {s} rebuff {when}?"
  "Reject request for rights":
    - "When did {s} reject a demand for rights from {o}?"
    - "When did {s} deny {o} the rights they asked for?"
  "Reject request or demand for political reform":
    - "Whose demand for political reform did {s} reject {when}?"
    - "When did {s} brush aside {o}'s calls for reform?"
  "Retreat or surrender militarily":
    - "Who did {s}'s forces retreat from {when}?"
    - "Who laid down their arms to {o} {when}?"
  "Return, release property":
    - "Who returned property to {o} {when}?"
    - "When did {s} give {o} their belongings back?"
  "Seize or damage property":
    - "Who damaged {o}'s property {when}?"
    - "When did {s} vandalise {o}'s premises?"
  "Sexually assault":
    - "When did {s} sexually assault {o}?"
    - "Who raped {o} {when}?"
  "Share intelligence or information":
    - "Who shared intelligence with {o} {when}?"
    - "When did {s} pass intel to {o}?"
  "Threaten non-force":
    - "Who made a non-military threat against {o} {when}?"
    - "When did {s} warn {o} of consequences short of force?"
  "Threaten to halt international involvement (non-mediation)":
    - "When did {s} threaten {o} with halting international involvement?"
    - "Who threatened to throw out {o}'s observers {when}?"
  "Threaten to halt mediation":
    - "When did {s} threaten to stop mediating for {o}?"
    - "When did {s} warn {o} it would give up its role as mediator?"
  "Threaten to halt negotiations":
    - "Who did {s} threaten to halt negotiations with {when}?"
    - "Who warned {o} they might break off talks {when}?"
  "Threaten to impose curfew":
    - "When did {s} threaten to impose a curfew on {o}?"
    - "Who did {s} warn it might order to stay indoors {when}?"
  "Threaten to impose state of emergency or martial law":
    - "Who threatened {o} with martial law {when}?"
    - "Who did {s} warn it might put under emergency rule {when}?"
  "Threaten to reduce or break relations":
    - "Who threatened to reduce relations with {o} {when}?"
    - "Who warned {o} they could sever links {when}?"
  "Threaten to reduce or stop aid":
    - "When did {s} threaten to stop aid to {o}?"
    - "Who did {s} warn it would withhold assistance from {when}?"
  "Threaten with administrative sanctions":
    - "When was {o} threatened with administrative sanctions by {s}?"
    - "When did {s} warn {o} it could face administrative restrictions?"
  "Threaten with military force":
    - "Who threatened military action against {o} {when}?"
    - "When did {s} threaten to invade {o}?"
  "Threaten with political dissent, protest":
    - "When did {s} threaten {o} with protests?"
    - "Who did {s} threaten to go on strike against {when}?"
  "Threaten with repression":
    - "Who threatened {o} with repression {when}?"
    - "When did {s} vow to crack down on {o}?"
  "Threaten with restrictions on political freedoms":
    - "Whose political freedoms did {s} threaten to restrict {when}?"
    - "When did {s} threaten to censor {o}?"
  "Threaten with sanctions, boycott, embargo":
    - "Who did {s} threaten to boycott {when}?"
    - "Which countries did {s} warn could face trade penalties {when}?"
  "Torture":
    - "Who tortured {o} {when}?"
    - "When did {s} inflict severe pain on {o} in custody?"
  "Use as human shield":
    - "Who used {o} as human shields {when}?"
    - "When did {s} hide behind {o} to deter an attack?"
  "Use chemical, biological, or radiological weapons":
    - "When did {s} use chemical weapons against {o}?"
    - "Who used poison gas on {o} {when}?"
  "Use tactics of violent repression":
    - "Who used violent repression against {o} {when}?"
    - "When did {s} use tear gas and batons to disperse {o}?"
  "Veto":
    - "Whose proposal did {s} veto {when}?"
    - "When did {s} use its blocking vote against {o}?"
  "Violate ceasefire":
    - "Against whom did {s} commit a ceasefire violation {when}?"
    - "Who broke the truce with {o} {when}?"
  "Yield":
    - "When did {s} yield to {o}?"
    - "Who did {s} give in to {when}?"
  "fight with artillery and tanks":
    - "Who used artillery against {o} {when}?"
    - "Who pounded {o} with mortars and heavy guns {when}?"
yago:
  "wasBornIn":
    - "Who was born in {o} {when}?"
    - "Where was {s} born {when}?"
    - "What is the birthplace recorded for {s} {when}?"
    - "In which city did {s} come into the world {when}?"
  "diedIn":
    - "{when}, in which city did {s} die?"
    - "Where did {s} die {when}?"
    - "When did {s} pass away in {o}?"
    - "Who passed away in {o} {when}?"
  "worksAt":
    - "When did {s} work at {o}?"
    - "Where did {s} work {when}?"
    - "Who was on the staff of {o} {when}?"
    - "Who was {s}'s employer {when}?"
  "playsFor":
    - "{when}, who was {s} playing for?"
    - "Who played for {o} {when}?"
    - "What was {s}'s club {when}?"
    - "Who was in the {o} squad {when}?"
  "hasWonPrize":
    - "When did {s} win {o}?"
    - "Who won {o} {when}?"
    - "Who were the recipients of {o} {when}?"
    - "Which honours did {s} receive {when}?"
  "isMarriedTo":
    - "Who did {s} marry {when}?"
    - "Who was married to {o} {when}?"
    - "When did {s} tie the knot with {o}?"
    - "Who had {o} as their spouse {when}?"
  "owns":
    - "What did {s} own {when}?"
    - "Which companies were owned by {s} {when}?"
    - "Who did {o} belong to {when}?"
    - "When was {o} the property of {s}?"
  "graduatedFrom":
    - "When did {s} graduate from {o}?"
    - "Which university did {s} graduate from {when}?"
    - "Where did {s} get a degree {when}?"
    - "When did {s} receive a diploma from {o}?"
  "isAffiliatedTo":
    - "When was {s} affiliated with {o}?"
    - "What was {s}'s affiliation {when}?"
    - "When was {s} associated with {o}?"
    - "Who were the members of {o} {when}?"
  "created":
    - "When did {s} create {o}?"
    - "Who created {o} {when}?"
    - "Which works did {s} produce {when}?"
    - "When did {s} come up with {o}?"
other:
  "merged_with":
    - "Who merged with {o} {when}?"
    - "Which company did {s} combine with {when}?"
    - "When was {s}'s merger with {o}?"
  "founded":
    - "Who started {o} {when}?"
    - "Which companies did {s} found {when}?"
    - "When was {o} set up by {s}?"
  "boardMemberOf":
    - "Who sat on the board of {o} {when}?"
    - "Which companies was {s} a board member of {when}?"
    - "When did {s} hold a directorship at {o}?"
  "subsidiary of":
    - "What were the subsidiaries of {o} {when}?"
    - "Who was {s}'s parent company {when}?"
    - "When was {s} a subsidiary of {o}?"
  "INVOICED":
    - "Who billed {o} {when}?"
    - "Which customers did {s} invoice {when}?"
    - "When did {s} send {o} an invoice?"
  "laid_off":
    - "Which employer laid off {o} {when}?"
    - "Who did {s} make redundant {when}?"
    - "When was {o} let go by {s}?"
  "listedOn":
    - "Which companies were listed on {o} {when}?"
    - "On which exchange did {s}'s shares trade {when}?"
    - "When did {s} have a listing on {o}?"
  "patented":
    - "Who patented {o} {when}?"
    - "Which inventions did {s} get a patent for {when}?"
    - "When was {o} patented by {s}?"
  "coauthored_with":
    - "Who wrote a paper with {o} {when}?"
    - "Who were {s}'s co-authors {when}?"
    - "When did {s} co-author something with {o}?"
  "SEQUENCED":
    - "Which lab sequenced {o} {when}?"
    - "Which organisms did {s} read the genome of {when}?"
    - "When did {s} sequence {o}?"
  "fundedBy":
    - "Which projects did {o} fund {when}?"
    - "Who paid for {s} {when}?"
    - "When did {s} get a grant from {o}?"
  "operated on":
    - "Which surgeon operated on {o} {when}?"
    - "Who did {s} perform surgery on {when}?"
    - "When did {o} have an operation done by {s}?"
  "tested_positive_for":
    - "Who tested positive for {o} {when}?"
    - "What did {s}'s lab test detect {when}?"
    - "When did {s} have a positive result for {o}?"
  "referredTo":
    - "Which patients were referred to {o} {when}?"
    - "Which specialist was {s} sent on to {when}?"
    - "When did {s} get a referral to {o}?"
  "DISCHARGED_FROM":
    - "Who was sent home from {o} {when}?"
    - "Which hospital was {s} discharged from {when}?"
    - "When did {o} discharge {s}?"
  "maintainer of":
    - "Who maintained {o} {when}?"
    - "Which packages did {s} look after {when}?"
    - "When was {s} the maintainer of {o}?"
  "reviewed_pr":
    - "Who reviewed {o} {when}?"
    - "Which pull requests did {s} look over {when}?"
    - "When did {s} do a code review of {o}?"
  "migratedTo":
    - "Which systems were migrated to {o} {when}?"
    - "Which platform did {s} switch to {when}?"
    - "When did {s} move over to {o}?"
  "LOGGED_INTO":
    - "Which users signed in to {o} {when}?"
    - "Which servers did {s} log into {when}?"
    - "When did {s} log on to {o}?"
  "captain of":
    - "Who captained {o} {when}?"
    - "Which side did {s} skipper {when}?"
    - "When was {s} captain of {o}?"
  "scored_against":
    - "Who scored against {o} {when}?"
    - "Which teams did {s} get a goal against {when}?"
    - "When did {o} concede a goal to {s}?"
  "drafted":
    - "Which franchise drafted {o} {when}?"
    - "Who did {s} pick in the draft {when}?"
    - "When was {o} drafted by {s}?"
  "refereed":
    - "Who officiated {o} {when}?"
    - "Which matches did {s} referee {when}?"
    - "When was {s} the referee for {o}?"
  "departedFrom":
    - "Which vessels left {o} {when}?"
    - "Which port did {s} depart from {when}?"
    - "When did {s} set sail from {o}?"
  "CARRIED_CARGO":
    - "Which ships transported {o} {when}?"
    - "What cargo did {s} carry {when}?"
    - "When did {s} have {o} on board?"
  "collided_with":
    - "Which vessel collided with {o} {when}?"
    - "What did {s} crash into {when}?"
    - "When did {s} run into {o}?"
  "composed":
    - "Who wrote the music for {o} {when}?"
    - "Which pieces did {s} compose {when}?"
    - "When was {o} composed by {s}?"
  "starredIn":
    - "Who starred in {o} {when}?"
    - "Which movies did {s} act in {when}?"
    - "When did {s} play the lead in {o}?"
  "performed_at":
    - "Which bands played {o} {when}?"
    - "Where did {s} perform {when}?"
    - "When did {s} give a concert at {o}?"
  "auctioned":
    - "Which house auctioned {o} {when}?"
    - "What did {s} put under the hammer {when}?"
    - "When did {s} sell {o} at auction?"
  "architect of":
    - "Who designed {o} {when}?"
    - "Which buildings was {s} the architect of {when}?"
    - "When did {s} draw up the plans for {o}?"
  "APPRAISED":
    - "Who valued {o} {when}?"
    - "Which properties did {s} appraise {when}?"
    - "When did {s} carry out an appraisal of {o}?"
  "evicted":
    - "Which landlord evicted {o} {when}?"
    - "Who did {s} throw out of their home {when}?"
    - "When was {o} evicted by {s}?"
  "inherited":
    - "Who inherited {o} {when}?"
    - "What was left to {s} in a will {when}?"
    - "When did {s} inherit {o}?"
  "teaches_course":
    - "Who taught {o} {when}?"
    - "Which classes did {s} give {when}?"
    - "When was {s} the instructor for {o}?"
  "legalCounselFor":
    - "Who was {o}'s lawyer {when}?"
    - "Which clients did {s} represent in court {when}?"
    - "When did {s} act as legal counsel for {o}?"
  "subscribed to":
    - "Who subscribed to {o} {when}?"
    - "{when}, which plans did {s} have a subscription to?"
    - "When did {s} become a subscriber of {o}?"
  "BORROWED":
    - "Who checked {o} out of the library {when}?"
    - "Which books did {s} borrow {when}?"
    - "When did {s} have {o} on loan?"
  "repaired":
    - "Which mechanic repaired {o} {when}?"
    - "What did {s} mend {when}?"
    - "When did {s} carry out repairs on {o}?"
  "interviewed":
    - "Who interviewed {o} {when}?"
    - "{when}, who did {s} do a Q&A with?"
    - "When did {o} give an interview to {s}?"
