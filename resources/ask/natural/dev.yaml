# Natural wordings for evaluating ask (dev split): questions by section and relation label.
# {s} is the fact's subject, {o} its object, {when} a whole time phrase with its preposition.
# Model-written, without sight of the training wordings.
icews:
  "Abduct, hijack, or take hostage":
    - "Who abducted {o} {when}?"
    - "Who was {o} kidnapped by {when}?"
  "Accede to demands for change in institutions, regime":
    - "Whose demands for regime change did {s} accede to {when}?"
    - "When did {s} bow to pressure from {o} to overhaul its institutions?"
  "Accede to demands for change in leadership":
    - "Whose demands for new leadership did {s} accept {when}?"
    - "{when}, who bowed to pressure from {o} to replace their leader?"
  "Accede to demands for change in policy":
    - "When did {s} accede to {o}'s demands for a policy change?"
    - "When did {s} cave in to {o} and reverse a policy?"
  "Accede to demands for rights":
    - "Who agreed to {o}'s demands for rights {when}?"
    - "Whose calls for civil liberties did {s} give in to {when}?"
  "Accede to requests or demands for political reform":
    - "On what date did {s} accept {o}'s demands for political reform?"
    - "Whose calls for reform did {s} give in to {when}?"
  "Accuse of aggression":
    - "Who did {s} accuse of aggression {when}?"
    - "When did {s} blame {o} for starting hostilities?"
  "Accuse of crime, corruption":
    - "Who did {s} accuse of a crime {when}?"
    - "{when}, who did {s} call corrupt?"
  "Accuse of espionage, treason":
    - "When did {s} accuse {o} of espionage?"
    - "When did {s} brand {o} a traitor?"
  "Accuse of human rights abuses":
    - "Which countries did {s} accuse of abusing human rights {when}?"
    - "Who blamed {o} for violating human rights {when}?"
  "Accuse of war crimes":
    - "Dates of {s}'s war crimes accusations against {o}?"
    - "Who called {o} a war criminal {when}?"
  "Acknowledge or claim responsibility":
    - "When did {s} acknowledge responsibility to {o}?"
    - "When did {s} own up to what it did to {o}?"
  "Allow humanitarian access":
    - "To whom did {s} grant humanitarian access {when}?"
    - "Who opened an aid corridor for {o} {when}?"
  "Apologize":
    - "Who did {s} apologize to {when}?"
    - "Who said sorry to {o} {when}?"
  "Appeal for aid":
    - "When did {s} make an appeal to {o} for aid?"
    - "When did {s} request assistance from {o}?"
  "Appeal for change in institutions, regime":
    - "Who did {s} appeal to for regime change {when}?"
    - "Who asked {o} to overhaul its institutions {when}?"
  "Appeal for change in leadership":
    - "To whom did {s} appeal for new leadership {when}?"
    - "Who did {s} ask to resign {when}?"
  "Appeal for de-escalation of military engagement":
    - "Who appealed to {o} for military de-escalation {when}?"
    - "When did {s} ask {o} for a ceasefire?"
  "Appeal for diplomatic cooperation (such as policy support)":
    - "Who appealed for policy support from {o} {when}?"
    - "{when}, who asked {o} to back their position?"
  "Appeal for easing of administrative sanctions":
    - "Who did {s} ask to ease administrative sanctions {when}?"
    - "Who urged {o} to relax its administrative restrictions {when}?"
  "Appeal for easing of economic sanctions, boycott, or embargo":
    - "Who appealed to {o} to ease economic sanctions {when}?"
    - "Who did {s} ask for relief from trade sanctions {when}?"
  "Appeal for easing of political dissent":
    - "Who did {s} appeal to for an easing of political dissent {when}?"
    - "When did {s} urge {o} to call off the protests?"
  "Appeal for economic aid":
    - "When did {s} appeal to {o} for economic aid?"
    - "Who asked {o} for a bailout {when}?"
  "Appeal for economic cooperation":
    - "When did {s} call for economic cooperation with {o}?"
    - "When did {s} urge {o} to expand trade and investment links?"
  "Appeal for humanitarian aid":
    - "Who requested humanitarian aid from {o} {when}?"
    - "Who pleaded with {o} for disaster relief {when}?"
  "Appeal for intelligence":
    - "When did {s} appeal to {o} for intelligence?"
    - "Who asked {o} to share information {when}?"
  "Appeal for judicial cooperation":
    - "Who appealed to {o} for judicial cooperation {when}?"
    - "Who did {s} ask to extradite a suspect {when}?"
  "Appeal for material cooperation":
    - "Who did {s} appeal to for material cooperation {when}?"
    - "Who urged {o} to collaborate on a material level {when}?"
  "Appeal for military aid":
    - "Who did {s} ask for military aid {when}?"
    - "Who asked {o} for weapons {when}?"
  "Appeal for military cooperation":
    - "When did {s} call for military cooperation with {o}?"
    - "Who did {s} ask for closer defence ties {when}?"
  "Appeal for military protection or peacekeeping":
    - "Who appealed to {o} for a peacekeeping force {when}?"
    - "When did {s} ask {o} to send peacekeepers?"
  "Appeal for policy change":
    - "When did {s} appeal to {o} for a policy change?"
    - "Who did {s} ask to change course {when}?"
  "Appeal for political reform":
    - "When did {s} call on {o} to carry out political reform?"
    - "Who did {s} urge to reform politically {when}?"
  "Appeal for release of persons or property":
    - "Who did {s} appeal to for the release of prisoners {when}?"
    - "When did {s} ask {o} to free the hostages?"
  "Appeal for rights":
    - "When did {s} appeal to {o} for rights?"
    - "Who urged {o} to respect civil liberties {when}?"
  "Appeal for target to allow international involvement (non-mediation)":
    - "When did {s} call on {o} to allow international involvement?"
    - "When did {s} ask {o} to admit international inspectors?"
  "Appeal to engage in or accept mediation":
    - "Who did {s} appeal to to accept mediation {when}?"
    - "When did {s} ask {o} to act as a go-between?"
  "Appeal to others to meet or negotiate":
    - "Who did {s} call on to meet and negotiate {when}?"
    - "Who did {s} ask to come to the table {when}?"
  "Appeal to others to settle dispute":
    - "Who appealed to {o} to settle their dispute {when}?"
    - "Who did {s} urge to resolve their differences {when}?"
  "Appeal to yield":
    - "Who did {s} appeal to to yield {when}?"
    - "When did {s} urge {o} to back down?"
  "Arrest, detain, or charge with legal action":
    - "Who did {s} arrest {when}?"
    - "Who was indicted by {s} {when}?"
  "Assassinate":
    - "Who assassinated {o} {when}?"
    - "Which public figures did {s} murder in a targeted killing {when}?"
  "Attempt to assassinate":
    - "Who was behind the assassination attempt on {o} {when}?"
    - "Who made an attempt on {o}'s life {when}?"
  "Ban political parties or politicians":
    - "When did {s} ban {o} from politics?"
    - "Who did {s} bar from running for office {when}?"
  "Bring lawsuit against":
    - "When did {s} file a lawsuit against {o}?"
    - "Who did {s} sue {when}?"
  "Carry out roadside bombing":
    - "Who carried out a roadside bombing against {o} {when}?"
    - "Who set off a bomb by the road as {o} drove past {when}?"
  "Carry out suicide bombing":
    - "When did {s} carry out a suicide bombing against {o}?"
    - "Who blew themselves up in an attack on {o} {when}?"
  "Coerce":
    - "Who coerced {o} {when}?"
    - "When did {s} bully {o} into complying?"
  "Complain officially":
    - "Who made an official complaint against {o} {when}?"
    - "When did {s} lodge a formal protest with {o}?"
  "Conduct hunger strike":
    - "When did {s} go on hunger strike against {o}?"
    - "Who fasted in protest against {o} {when}?"
  "Conduct strike or boycott":
    - "When did {s} stage a strike or boycott against {o}?"
    - "Who did {s} stage a walkout against {when}?"
  "Conduct strike or boycott for leadership change":
    - "Against whom did {s} strike for a leadership change {when}?"
    - "When did {s} walk off the job to get {o} to resign?"
  "Conduct suicide, car, or other non-military bombing":
    - "When did {s} conduct a non-military bombing against {o}?"
    - "Who planted a bomb targeting {o} {when}?"
  "Confiscate property":
    - "When did {s} confiscate property from {o}?"
    - "When did {s} impound goods belonging to {o}?"
  "Consider policy option":
    - "Who considered policy options regarding {o} {when}?"
    - "Who was mulling what to do about {o} {when}?"
  "Consult":
    - "Who did {s} hold consultations with {when}?"
    - "Who did {s} talk things over with {when}?"
  "Cooperate economically":
    - "When was there economic cooperation by {s} with {o}?"
    - "When did {s} do business with {o}?"
  "Cooperate militarily":
    - "Who did {s} cooperate with militarily {when}?"
    - "Whose armed forces worked alongside {o} {when}?"
  "Declare truce, ceasefire":
    - "When did {s} declare a ceasefire with {o}?"
    - "Who announced a halt to the fighting with {o} {when}?"
  "Decline comment":
    - "When did {s} decline comment about {o}?"
    - "When did {s} refuse to answer questions about {o}?"
  "Defend verbally":
    - "Who did {s} verbally defend {when}?"
    - "When did {s} stand up for {o} against criticism?"
  "Defy norms, law":
    - "When did {s} defy {o}?"
    - "Who did {s} openly disobey {when}?"
  "Demand":
    - "When did {s} demand something from {o}?"
    - "Who did {s} order to take action {when}?"
  "Demand change in institutions, regime":
    - "From whom did {s} demand regime change {when}?"
    - "When did {s} insist that {o} replace its system of government?"
  "Demand change in leadership":
    - "When did {s} demand a change of leadership from {o}?"
    - "Who demanded {o}'s resignation {when}?"
  "Demand de-escalation of military engagement":
    - "When did {s} demand that {o} de-escalate the fighting?"
    - "Who did {s} order to cease fire {when}?"
  "Demand diplomatic cooperation (such as policy support)":
    - "Who did {s} demand diplomatic cooperation from {when}?"
    - "Who insisted that {o} back their position {when}?"
  "Demand easing of administrative sanctions":
    - "From whom did {s} demand an easing of administrative sanctions {when}?"
    - "Who did {s} order to drop administrative penalties {when}?"
  "Demand easing of political dissent":
    - "When did {s} demand an end to dissent from {o}?"
    - "Who did {s} order to stop protesting {when}?"
  "Demand economic aid":
    - "Who demanded economic assistance from {o} {when}?"
    - "Who insisted that {o} bail them out {when}?"
  "Demand economic cooperation":
    - "When did {s} demand economic cooperation from {o}?"
    - "Who did {s} tell it must deepen business ties {when}?"
  "Demand humanitarian aid":
    - "When did {s} demand that {o} provide humanitarian assistance?"
    - "When did {s} insist that {o} send emergency relief?"
  "Demand intelligence cooperation":
    - "Who demanded that {o} cooperate on intelligence {when}?"
    - "Who ordered {o} to share its intel {when}?"
  "Demand judicial cooperation":
    - "When did {s} demand judicial cooperation from {o}?"
    - "Who did {s} order to assist with a court case {when}?"
  "Demand material aid":
    - "When did {s} demand material assistance from {o}?"
    - "When did {s} insist on getting supplies from {o}?"
  "Demand material cooperation":
    - "From whom did {s} demand material cooperation {when}?"
    - "Who insisted that {o} work with them in tangible ways {when}?"
  "Demand mediation":
    - "When did {s} demand mediation from {o}?"
    - "Who insisted that {o} bring in a mediator {when}?"
  "Demand meeting, negotiation":
    - "Who demanded a meeting with {o} {when}?"
    - "Who did {s} insist on talks with {when}?"
  "Demand military aid":
    - "Who demanded military assistance from {o} {when}?"
    - "Who insisted on arms deliveries from {o} {when}?"
  "Demand policy change":
    - "When did {s} demand a policy change from {o}?"
    - "Who insisted that {o} change course {when}?"
  "Demand political reform":
    - "Who demanded political reform from {o} {when}?"
    - "Who did {s} insist must reform politically {when}?"
  "Demand release of persons or property":
    - "From whom did {s} demand the release of prisoners {when}?"
    - "Who ordered {o} to let detainees go {when}?"
  "Demand rights":
    - "Who did {s} demand their rights from {when}?"
    - "Who did {s} tell it must guarantee equal rights {when}?"
  "Demand settling of dispute":
    - "Who demanded that {o} settle a dispute {when}?"
    - "Who did {s} order to resolve their differences {when}?"
  "Demand that target yields":
    - "Who did {s} demand should yield {when}?"
    - "Who demanded concessions from {o} {when}?"
  "Demobilize armed forces":
    - "In the standoff with whom did {s} demobilise its armed forces {when}?"
    - "In the conflict with whom did {s} disband its fighters {when}?"
  "Demonstrate for leadership change":
    - "Who demonstrated for a change in {o}'s leadership {when}?"
    - "When did {s} take to the streets to get {o} to step down?"
  "Demonstrate for policy change":
    - "Who held demonstrations for a change in {o}'s policy {when}?"
    - "When did {s} march against {o}'s policies?"
  "Demonstrate military or police power":
    - "Who was {s}'s display of military or police power aimed at {when}?"
    - "Who staged a show of force against {o} {when}?"
  "Demonstrate or rally":
    - "Who demonstrated against {o} {when}?"
    - "When did {s} march in protest against {o}?"
  "Deny responsibility":
    - "To whom did {s} deny responsibility {when}?"
    - "Who protested their innocence to {o} {when}?"
  "Destroy property":
    - "When did {s} destroy {o}'s property?"
    - "Whose buildings did {s} burn down {when}?"
  "Detonate nuclear weapons":
    - "When did {s} use nuclear weapons on {o}?"
    - "When did {s} set off an atomic bomb against {o}?"
  "Ease administrative sanctions":
    - "Who did {s} ease administrative sanctions on {when}?"
    - "Who lifted administrative penalties on {o} {when}?"
  "Ease ban on political parties or politicians":
    - "Which parties or politicians did {s} lift a ban on {when}?"
    - "Who legalised {o} as a political party {when}?"
  "Ease curfew":
    - "Who eased the curfew on {o} {when}?"
    - "When did {s} relax the stay-indoors order on {o}?"
  "Ease economic sanctions, boycott, embargo":
    - "Who eased the embargo against {o} {when}?"
    - "When did {s} lift trade restrictions on {o}?"
  "Ease military blockade":
    - "When did {s} ease its military blockade of {o}?"
    - "Who lifted the siege of {o} {when}?"
  "Ease political dissent":
    - "When did {s} tone down its dissent against {o}?"
    - "Against whom did {s} call off protests {when}?"
  "Ease restrictions on political freedoms":
    - "For whom did {s} ease restrictions on political freedoms {when}?"
    - "When did {s} relax censorship of {o}?"
  "Ease state of emergency or martial law":
    - "When did {s} ease the state of emergency in {o}?"
    - "Where did {s} roll back emergency powers {when}?"
  "Employ aerial weapons":
    - "When did {s} employ aerial weapons on {o}?"
    - "When did {s} launch a drone strike on {o}?"
  "Engage in diplomatic cooperation":
    - "Who engaged in diplomatic cooperation with {o} {when}?"
    - "When did {s} work with {o} on the diplomatic front?"
  "Engage in ethnic cleansing":
    - "Who did {s} ethnically cleanse {when}?"
    - "Who purged {o} from their land because of their ethnicity {when}?"
  "Engage in judicial cooperation":
    - "When did {s} cooperate with {o} on judicial matters?"
    - "Who did {s} extradite a suspect to {when}?"
  "Engage in mass expulsion":
    - "Who carried out a mass expulsion of {o} {when}?"
    - "When did {s} drive {o} out en masse?"
  "Engage in mass killings":
    - "When did {s} commit mass killings of {o}?"
    - "Who did {s} slaughter {when}?"
  "Engage in material cooperation":
    - "When did {s} cooperate materially with {o}?"
    - "Who did {s} collaborate with in practical, material ways {when}?"
  "Engage in political dissent":
    - "Who showed political dissent against {o} {when}?"
    - "When did {s} engage in civil disobedience against {o}?"
  "Engage in symbolic act":
    - "Toward whom did {s} make a symbolic gesture {when}?"
    - "Who laid a wreath for {o} {when}?"
  "Engage in violent protest for leadership change":
    - "Who protested violently for a change in {o}'s leadership {when}?"
    - "When did {s} riot to force {o} to resign?"
  "Engage in violent protest for policy change":
    - "Against whom did {s} protest violently for a policy change {when}?"
    - "When did {s} riot over {o}'s policies?"
  "Expel or deport individuals":
    - "When did {s} deport {o}?"
    - "Who did {s} send into exile {when}?"
  "Expel or withdraw":
    - "When did {s} withdraw its presence from {o}?"
    - "When did {s} throw out {o}'s mission?"
  "Expel or withdraw peacekeepers":
    - "Who expelled {o}'s peacekeepers {when}?"
    - "Who took their blue helmets out of {o} {when}?"
  "Express accord":
    - "Who did {s} express agreement with {when}?"
    - "Who said they agreed with {o} {when}?"
  "Express intent to accept mediation":
    - "When did {s} say it would accept mediation by {o}?"
    - "Whose offer to act as go-between was {s} willing to take up {when}?"
  "Express intent to allow international involvement (non-mediation)":
    - "To whom did {s} express an intent to allow international involvement {when}?"
    - "Who said they were willing to admit {o}'s inspectors {when}?"
  "Express intent to change institutions, regime":
    - "To whom did {s} express an intention to change the regime {when}?"
    - "Who did {s} promise a constitutional overhaul {when}?"
  "Express intent to change leadership":
    - "When did {s} express to {o} an intent to change its leadership?"
    - "When did {s} offer {o} their resignation?"
  "Express intent to change policy":
    - "Who told {o} they planned a policy change {when}?"
    - "When did {s} promise {o} it would change course?"
  "Express intent to cooperate economically":
    - "Who did {s} plan economic cooperation with {when}?"
    - "Which countries did {s} say it wanted to do more business with {when}?"
  "Express intent to cooperate militarily":
    - "When did {s} express interest in military cooperation with {o}?"
    - "Who did {s} promise closer defence ties {when}?"
  "Express intent to cooperate on intelligence":
    - "Who pledged intelligence cooperation with {o} {when}?"
    - "When did {s} offer to share intel with {o}?"
  "Express intent to cooperate on judicial matters":
    - "To whom did {s} pledge judicial cooperation {when}?"
    - "Who promised to extradite suspects to {o} {when}?"
  "Express intent to de-escalate military engagement":
    - "Who expressed an intent to de-escalate militarily with {o} {when}?"
    - "Who did {s} offer a ceasefire {when}?"
  "Express intent to ease administrative sanctions":
    - "Who said they would ease administrative sanctions on {o} {when}?"
    - "Who offered to lift administrative penalties against {o} {when}?"
  "Express intent to ease economic sanctions, boycott, or embargo":
    - "When did {s} say it intended to ease economic sanctions on {o}?"
    - "Who promised to lift trade restrictions on {o} {when}?"
  "Express intent to engage in material cooperation":
    - "Who expressed an intent to cooperate materially with {o} {when}?"
    - "When did {s} offer to pool resources with {o}?"
  "Express intent to institute political reform":
    - "Who told {o} they would bring in political reform {when}?"
    - "Who pledged to {o} that they would reform politically {when}?"
  "Express intent to mediate":
    - "When did {s} express an intention to mediate for {o}?"
    - "For whom did {s} offer to broker a deal {when}?"
  "Express intent to provide economic aid":
    - "When did {s} announce its intent to give {o} economic aid?"
    - "When did {s} promise {o} a loan?"
  "Express intent to provide humanitarian aid":
    - "Who pledged humanitarian aid to {o} {when}?"
    - "Who promised {o} disaster relief {when}?"
  "Express intent to provide material aid":
    - "When did {s} say it would provide material aid to {o}?"
    - "Who did {s} offer to send supplies to {when}?"
  "Express intent to provide military aid":
    - "When did {s} pledge military aid to {o}?"
    - "Who did {s} promise weapons to {when}?"
  "Express intent to provide military protection or peacekeeping":
    - "Who did {s} say it would provide military protection to {when}?"
    - "Who pledged troops to protect {o} {when}?"
  "Express intent to release persons or property":
    - "Whose property did {s} say it would release {when}?"
    - "Who did {s} offer to let out of captivity {when}?"
  "Express intent to settle dispute":
    - "When did {s} say it wanted to settle its dispute with {o}?"
    - "Who was {s} willing to resolve its differences with {when}?"
  "Express intent to yield":
    - "Who expressed an intention to yield to {o} {when}?"
    - "Who signalled they were ready to give in to {o} {when}?"
  "Forgive":
    - "When did {s} forgive {o}?"
    - "Whose apology did {s} accept {when}?"
  "Give ultimatum":
    - "When did {s} issue an ultimatum to {o}?"
    - "Who did {s} tell to comply or else {when}?"
  "Grant asylum":
    - "Who did {s} grant asylum to {when}?"
    - "Who took {o} in as a political refugee {when}?"
  "Grant diplomatic recognition":
    - "When did {s} grant diplomatic recognition to {o}?"
    - "Which countries recognized {o} as a state {when}?"
  "Halt mediation":
    - "Who halted mediation with {o} {when}?"
    - "When did {s} quit as mediator for {o}?"
  "Halt negotiations":
    - "Who did {s} halt negotiations with {when}?"
    - "Who walked out of talks with {o} {when}?"
  "Impose administrative sanctions":
    - "When did {s} impose administrative sanctions on {o}?"
    - "Who did {s} put under administrative restrictions {when}?"
  "Impose blockade, restrict movement":
    - "Who imposed a blockade on {o} {when}?"
    - "When did {s} seal off {o}?"
  "Impose curfew":
    - "Where did {s} impose a curfew {when}?"
    - "When did {s} order {o} to stay indoors during set hours?"
  "Impose embargo, boycott, or sanctions":
    - "When did {s} impose an embargo on {o}?"
    - "Who did {s} hit with trade restrictions {when}?"
  "Impose restrictions on political freedoms":
    - "When did {s} impose restrictions on the political freedoms of {o}?"
    - "Whose freedom of speech did {s} curb {when}?"
  "Impose state of emergency or martial law":
    - "Who declared a state of emergency in {o} {when}?"
    - "Who invoked emergency powers over {o} {when}?"
  "Increase military alert status":
    - "When did {s} increase its military alert status over {o}?"
    - "Against whom did {s} step up its combat readiness {when}?"
  "Increase police alert status":
    - "When did {s} raise the police alert level because of {o}?"
    - "Over whom did {s} put police on standby {when}?"
  "Investigate crime, corruption":
    - "Who investigated {o} over a crime {when}?"
    - "When did {s} open a bribery probe into {o}?"
  "Investigate human rights abuses":
    - "Whose human rights abuses did {s} investigate {when}?"
    - "Who probed rights violations by {o} {when}?"
  "Investigate military action":
    - "When did {s} investigate military action by {o}?"
    - "When did {s} launch a probe into an air strike by {o}?"
  "Investigate war crimes":
    - "Who did {s} investigate for war crimes {when}?"
    - "When did {s} probe wartime atrocities by {o}?"
  "Kill by physical assault":
    - "Who was killed in an assault by {s} {when}?"
    - "Who did {s} lynch {when}?"
  "Make empathetic comment":
    - "When did {s} express empathy for {o}?"
    - "Who did {s} send condolences to {when}?"
  "Make statement":
    - "Who did {s} make a statement about {when}?"
    - "When did {s} say something about {o}?"
  "Mediate":
    - "When did {s} mediate for {o}?"
    - "Who did {s} broker talks for {when}?"
  "Meet at a 'third' location":
    - "Who met {o} at a third location {when}?"
    - "Who did {s} meet on neutral ground {when}?"
  "Mobilize or increase armed forces":
    - "Who increased their armed forces against {o} {when}?"
    - "When did {s} mass troops against {o}?"
  "Mobilize or increase police power":
    - "Against whom did {s} increase its police presence {when}?"
    - "Who sent in extra police to deal with {o} {when}?"
  "Obstruct passage, block":
    - "Who obstructed {o}'s passage {when}?"
    - "Who did {s} put up barricades against {when}?"
  "Occupy territory":
    - "Who occupied {o} {when}?"
    - "When did {s} take control of land belonging to {o}?"
  "Physically assault":
    - "When did {s} physically assault {o}?"
    - "Who beat up {o} {when}?"
  "Protest violently, riot":
    - "When did {s} protest violently against {o}?"
    - "When did {s}'s demonstrations against {o} turn violent?"
  "Provide aid":
    - "Who gave aid to {o} {when}?"
    - "From whom did {o} get assistance {when}?"
  "Provide economic aid":
    - "Which countries received economic aid from {s} {when}?"
    - "Who gave {o} financial help {when}?"
  "Provide military aid":
    - "Who provided military aid to {o} {when}?"
    - "When did {s} arm {o}?"
  "Provide military protection or peacekeeping":
    - "Who provided peacekeeping forces for {o} {when}?"
    - "When did {s} send troops to protect {o}?"
  "Rally opposition against":
    - "Who did {s} rally opposition to {when}?"
    - "Who lobbied others to turn against {o} {when}?"
  "Rally support on behalf of":
    - "Who rallied support for {o} {when}?"
    - "Who did {s} campaign for {when}?"
  "Receive deployment of peacekeepers":
    - "Who received a deployment of peacekeepers from {o} {when}?"
    - "When did {s} let in {o}'s peacekeeping troops?"
  "Receive inspectors":
    - "When did {s} receive inspectors from {o}?"
    - "Whose monitors did {s} open its facilities to {when}?"
  "Reduce or break diplomatic relations":
    - "Who broke off diplomatic relations with {o} {when}?"
    - "When did {s} close its embassy in {o}?"
  "Reduce or stop economic assistance":
    - "Who reduced economic assistance to {o} {when}?"
    - "When did {s} cut off funding to {o}?"
  "Reduce or stop humanitarian assistance":
    - "To whom did {s} reduce humanitarian aid {when}?"
    - "Who cut food aid to {o} {when}?"
  "Reduce or stop material aid":
    - "When did {s} reduce its material aid to {o}?"
    - "When did {s} scale back shipments of supplies and equipment to {o}?"
  "Reduce or stop military assistance":
    - "Who did {s} reduce military assistance to {when}?"
    - "Who quit sending weapons to {o} {when}?"
  "Reduce relations":
    - "With whom did {s} scale back relations {when}?"
    - "Who did {s} cool its ties with {when}?"
  "Refuse to de-escalate military engagement":
    - "Who refused to de-escalate militarily with {o} {when}?"
    - "When did {s} rule out pulling its troops back from {o}?"
  "Refuse to ease administrative sanctions":
    - "On whom did {s} refuse to ease administrative sanctions {when}?"
    - "Who insisted on keeping administrative penalties against {o} in place {when}?"
  "Refuse to ease economic sanctions, boycott, or embargo":
    - "When did {s} refuse to ease economic sanctions on {o}?"
    - "Who ruled out dropping trade restrictions on {o} {when}?"
  "Refuse to release persons or property":
    - "Who refused to release {o} {when}?"
    - "When did {s} rule out letting {o} out of custody?"
  "Refuse to yield":
    - "Who refused to yield to {o} {when}?"
    - "Who ruled out concessions to {o} {when}?"
  "Reject economic cooperation":
    - "Who did {s} refuse to cooperate with economically {when}?"
    - "Who did {s} decline to do business with {when}?"
  "Reject judicial cooperation":
    - "Who rejected judicial cooperation with {o} {when}?"
    - "When did {s} decline to help {o} with a court case?"
  "Reject material cooperation":
    - "Who refused material cooperation with {o} {when}?"
    - "Who declined to pool resources with {o} {when}?"
  "Reject mediation":
    - "When did {s} reject mediation by {o}?"
    - "Who turned down {o} as a go-between {when}?"
  "Reject military cooperation":
    - "When did {s} refuse to cooperate militarily with {o}?"
    - "Who did {s} rule out defence ties with {when}?"
  "Reject plan, agreement to settle dispute":
    - "Whose plan to settle a dispute did {s} reject {when}?"
    - "Who threw out a peace deal proposed by {o} {when}?"
  "Reject proposal to meet, discuss, or negotiate":
    - "When did {s} reject {o}'s proposal to negotiate?"
    - "Who ruled out talks with {o} {when}?"
  "Reject request for change in institutions, regime":
    - "When did {s} reject a request from {o} for institutional change?"
    - "Whose calls for a new system of government did {s} dismiss {when}?"
  "Reject request for change in leadership":
    - "Who rejected {o}'s calls for new leadership {when}?"
    - "Who refused to step down at {o}'s request {when}?"
  "Reject request for economic aid":
    - "Whose request for economic aid was rejected by {s} {when}?"
    - "Who did {s} turn down for a bailout {when}?"
  "Reject request for humanitarian aid":
    - "Who rejected {o}'s request for humanitarian aid {when}?"
    - "When did {s} decline to send {o} disaster relief?"
  "Reject request for military protection or peacekeeping":
    - "Whose request for military protection did {s} reject {when}?"
    - "Who turned down {o}'s plea for troops to protect them {when}?"
  "Reject request for policy change":
    - "When did {s} reject {o}'s request for a policy change?"
    - "Who dismissed {o}'s calls to change course {when}?"
  "Reject request for rights":
    - "Who rejected {o}'s request for rights {when}?"
    - "Whose calls for civil liberties did {s} dismiss {when}?"
  "Reject request or demand for political reform":
    - "Who rejected {o}'s request for political reform {when}?"
    - "Who turned down the democratic reforms {o} wanted {when}?"
  "Retreat or surrender militarily":
    - "When did {s} surrender to {o}?"
    - "Where did {s} pull its troops back from {when}?"
  "Return, release property":
    - "When did {s} release {o}'s property?"
    - "Whose assets did {s} unfreeze {when}?"
  "Seize or damage property":
    - "Whose property did {s} seize or damage {when}?"
    - "Who ransacked {o}'s offices {when}?"
  "Sexually assault":
    - "Who was sexually assaulted by {s} {when}?"
    - "Against whom did {s} commit sexual violence {when}?"
  "Share intelligence or information":
    - "When did {s} share information with {o}?"
    - "Who did {s} tip off {when}?"
  "Threaten non-force":
    - "Who did {s} threaten with non-force measures {when}?"
    - "Who warned {o} of non-violent reprisals {when}?"
  "Threaten to halt international involvement (non-mediation)":
    - "Whose international involvement did {s} threaten to halt {when}?"
    - "Whose inspectors did {s} warn it might kick out {when}?"
  "Threaten to halt mediation":
    - "Who threatened to halt mediation with {o} {when}?"
    - "Who did {s} warn it might quit as go-between {when}?"
  "Threaten to halt negotiations":
    - "Who threatened to suspend negotiations with {o} {when}?"
    - "When did {s} warn it would walk out of talks with {o}?"
  "Threaten to impose curfew":
    - "Who did {s} threaten with a curfew {when}?"
    - "Who warned {o} that a curfew could be brought in {when}?"
  "Threaten to impose state of emergency or martial law":
    - "When did {s} threaten to impose a state of emergency on {o}?"
    - "When did {s} warn {o} it could invoke emergency powers?"
  "Threaten to reduce or break relations":
    - "Who did {s} threaten to break relations with {when}?"
    - "When did {s} warn it might cut ties with {o}?"
  "Threaten to reduce or stop aid":
    - "Whose aid did {s} threaten to reduce {when}?"
    - "Who warned {o} that its funding could be cut off {when}?"
  "Threaten with administrative sanctions":
    - "Who threatened {o} with administrative sanctions {when}?"
    - "Who did {s} warn of administrative penalties {when}?"
  "Threaten with military force":
    - "Who did {s} threaten with military force {when}?"
    - "Who warned they would go to war with {o} {when}?"
  "Threaten with political dissent, protest":
    - "Who did {s} threaten with political dissent {when}?"
    - "Who warned {o} they would take to the streets {when}?"
  "Threaten with repression":
    - "When did {s} threaten to repress {o}?"
    - "Who did {s} warn of a crackdown {when}?"
  "Threaten with restrictions on political freedoms":
    - "Who threatened {o} with restrictions on political freedoms {when}?"
    - "Who warned {o} that their freedom of assembly could be curbed {when}?"
  "Threaten with sanctions, boycott, embargo":
    - "When did {s} threaten {o} with sanctions?"
    - "Who warned {o} of a trade ban {when}?"
  "Torture":
    - "When was {o} tortured by {s}?"
    - "Who did {s} brutalise under interrogation {when}?"
  "Use as human shield":
    - "Who did {s} use as a human shield {when}?"
    - "Who put {o} in the line of fire to protect themselves {when}?"
  "Use chemical, biological, or radiological weapons":
    - "Who did {s} attack with biological or radiological weapons {when}?"
    - "Who was hit with a nerve agent by {s} {when}?"
  "Use tactics of violent repression":
    - "When did {s} violently repress {o}?"
    - "Who did {s} brutally crack down on {when}?"
  "Veto":
    - "Who vetoed {o} {when}?"
    - "Who refused to sign {o}'s bill into law {when}?"
  "Violate ceasefire":
    - "When did {s} violate the ceasefire with {o}?"
    - "With whom did {s} breach an armistice {when}?"
  "Yield":
    - "Who yielded to {o} {when}?"
    - "When did {s} make concessions to {o}?"
  "fight with artillery and tanks":
    - "Who did {s} fight with artillery and tanks {when}?"
    - "When did {s} shell {o}?"
yago:
  "wasBornIn":
    - "Which people were born in {o} {when}?"
    - "When was {s} born in {o}?"
    - "Whose birth took place in {o} {when}?"
    - "What is the date of {s}'s birth in {o}?"
  "diedIn":
    - "When did {s} die in {o}?"
    - "Who died in {o} {when}?"
    - "What is the date of {s}'s death in {o}?"
    - "What was {s}'s place of death {when}?"
  "worksAt":
    - "Which people were working for {o} {when}?"
    - "Who worked at {o} {when}?"
    - "When did {s} have a job at {o}?"
    - "When was {s} employed by {o}?"
  "playsFor":
    - "When did {s} play for {o}?"
    - "Which team did {s} play for {when}?"
    - "Which footballers turned out for {o} {when}?"
    - "When was {s} on the roster of {o}?"
  "hasWonPrize":
    - "Which prize did {s} win {when}?"
    - "What prizes were won by {s} {when}?"
    - "Who was awarded {o} {when}?"
    - "When was {o} awarded to {s}?"
  "isMarriedTo":
    - "When was {s} married to {o}?"
    - "When did {s} marry {o}?"
    - "Who was {s}'s husband or wife {when}?"
    - "Who did {s} wed {when}?"
  "owns":
    - "When did {s} own {o}?"
    - "Who owned {o} {when}?"
    - "What were {s}'s holdings {when}?"
    - "Who was the proprietor of {o} {when}?"
  "graduatedFrom":
    - "Who graduated from {o} {when}?"
    - "Who were the graduates of {o} {when}?"
    - "When did {s} finish their studies at {o}?"
    - "Who earned a degree at {o} {when}?"
  "isAffiliatedTo":
    - "Who was affiliated with {o} {when}?"
    - "Which organisation was {s} affiliated to {when}?"
    - "Which party was {s} a member of {when}?"
    - "When was {s} a member of {o}?"
  "created":
    - "What did {s} create {when}?"
    - "When was {o} created by {s}?"
    - "Who made {o} {when}?"
    - "Who authored {o} {when}?"
other:
  "reports_to":
    - "Who reported to {o} {when}?"
    - "Who was {s}'s manager {when}?"
    - "When did {s} report to {o}?"
  "acquired":
    - "Who bought out {o} {when}?"
    - "Which companies did {s} acquire {when}?"
    - "When was {o} taken over by {s}?"
  "investedIn":
    - "Who invested in {o} {when}?"
    - "Which startups did {s} put money into {when}?"
    - "When did {s} make an investment in {o}?"
  "CEO of":
    - "Who ran {o} as chief executive {when}?"
    - "Which company was {s} CEO of {when}?"
    - "When was {s} the boss of {o}?"
  "SUPPLIES":
    - "Who were {o}'s vendors {when}?"
    - "Who did {s} supply {when}?"
    - "When was {o} supplied by {s}?"
  "audited_by":
    - "Which firms were audited by {o} {when}?"
    - "Who checked {s}'s books {when}?"
    - "When did {o} audit {s}?"
  "headquarteredIn":
    - "Which companies were headquartered in {o} {when}?"
    - "Where was {s}'s head office {when}?"
    - "When was {s} based in {o}?"
  "cites":
    - "Which papers cited {o} {when}?"
    - "What did {s} reference {when}?"
    - "When was {o} cited by {s}?"
  "discovered":
    - "Who discovered {o} {when}?"
    - "What did {s} find {when}?"
    - "Date of the discovery of {o} by {s}?"
  "published_in":
    - "Which articles appeared in {o} {when}?"
    - "Which journal was {s} published in {when}?"
    - "When did {s} come out in {o}?"
  "doctoral advisor of":
    - "Who supervised {o}'s PhD {when}?"
    - "Who were {s}'s doctoral students {when}?"
    - "When was {s} the doctoral advisor of {o}?"
  "diagnosed_with":
    - "Which patients were diagnosed with {o} {when}?"
    - "What condition was {s} found to have {when}?"
    - "When did {s} get a diagnosis of {o}?"
  "PRESCRIBED":
    - "Who prescribed {o} {when}?"
    - "Which drugs did {s} put patients on {when}?"
    - "When did {s} write a prescription for {o}?"
  "admittedTo":
    - "Who was hospitalised at {o} {when}?"
    - "Which ward was {s} admitted to {when}?"
    - "When was {s} admitted to {o}?"
  "vaccinated_against":
    - "Who got a shot for {o} {when}?"
    - "What was {s} vaccinated against {when}?"
    - "When was {s} immunised against {o}?"
  "dependsOn":
    - "Which packages depended on {o} {when}?"
    - "Which libraries did {s} require {when}?"
    - "When was {o} a dependency of {s}?"
  "fixed_bug":
    - "Who fixed {o} {when}?"
    - "Which bugs did {s} resolve {when}?"
    - "When did {s} patch {o}?"
  "DEPLOYED_TO":
    - "Which services were deployed to {o} {when}?"
    - "Where was {s} rolled out {when}?"
    - "When did {s} go live on {o}?"
  "forked from":
    - "Which projects were forked from {o} {when}?"
    - "{when}, which repository did {s} branch off from?"
    - "When was {s} forked from {o}?"
  "coached":
    - "Who was {o}'s trainer {when}?"
    - "Which team did {s} coach {when}?"
    - "When was {o} coached by {s}?"
  "defeated":
    - "Who beat {o} {when}?"
    - "Which opponents did {s} defeat {when}?"
    - "When did {o} lose to {s}?"
  "transferred_to":
    - "Which players moved to {o} {when}?"
    - "Which club was {s} transferred to {when}?"
    - "When did {s}'s transfer to {o} happen?"
  "sponsorOf":
    - "Who sponsored {o} {when}?"
    - "Which teams did {s} have a sponsorship deal with {when}?"
    - "When was {s} a sponsor of {o}?"
  "docked_at":
    - "Which ships docked at {o} {when}?"
    - "Where did {s} berth {when}?"
    - "When did {s} tie up at {o}?"
  "CHARTERED":
    - "Who chartered {o} {when}?"
    - "Which vessels did {s} hire {when}?"
    - "When was {o} chartered by {s}?"
  "insuredBy":
    - "What did {o} insure {when}?"
    - "Who was {s}'s insurer {when}?"
    - "When was {s} covered by a policy from {o}?"
  "directed":
    - "Who was the director of {o} {when}?"
    - "Which films did {s} direct {when}?"
    - "When did {s} helm {o}?"
  "exhibited_at":
    - "Whose work was on show at {o} {when}?"
    - "Where did {s} exhibit {when}?"
    - "When did {s} have an exhibition at {o}?"
  "translated":
    - "Who translated {o} {when}?"
    - "Which books did {s} render into another language {when}?"
    - "When did {s} do the translation of {o}?"
  "signedToLabel":
    - "Which artists were signed to {o} {when}?"
    - "What was {s}'s record company {when}?"
    - "When did {s} have a record deal with {o}?"
  "tenant of":
    - "Who rented {o} {when}?"
    - "Which building was {s} a tenant of {when}?"
    - "When did {s} lease {o}?"
  "renovated":
    - "Who refurbished {o} {when}?"
    - "Which properties did {s} renovate {when}?"
    - "When did {s} do up {o}?"
  "FORECLOSED_ON":
    - "Which bank foreclosed on {o} {when}?"
    - "Which homes did {s} repossess {when}?"
    - "When did {s} foreclose on {o}?"
  "enrolled_in":
    - "Who signed up for {o} {when}?"
    - "Which courses was {s} enrolled in {when}?"
    - "When did {s} register for {o}?"
  "fined":
    - "Which regulator fined {o} {when}?"
    - "Who did {s} order to pay a penalty {when}?"
    - "When did {o} get a fine from {s}?"
  "recalledProduct":
    - "Which manufacturer recalled {o} {when}?"
    - "What did {s} pull from the shelves {when}?"
    - "When did {s} issue a recall for {o}?"
  "harvested":
    - "Which farms harvested {o} {when}?"
    - "What crops did {s} bring in {when}?"
    - "When was {o} harvested by {s}?"
  "flew_to":
    - "Who took a flight to {o} {when}?"
    - "Where did {s} fly {when}?"
    - "When did {s} fly to {o}?"
  "donated to":
    - "Who were the donors to {o} {when}?"
    - "Which charities did {s} give to {when}?"
    - "When did {s} donate to {o}?"
  "CALIBRATED":
    - "Which technician calibrated {o} {when}?"
    - "{when}, which instruments did {s} calibrate?"
    - "When did {s} adjust {o} against a reference standard?"
