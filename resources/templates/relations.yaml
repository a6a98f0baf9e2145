# How to say that {s} stands in a relation to {o}. Each wording is a core template.
#
#   active:  a verb phrase with its first word in the base form. It names one role, and the other
#            is its grammatical subject.
#   passive: what follows "was". It names one role, and the other is its grammatical subject.
#   nominal: a noun phrase without its article. It names both roles.
#
# No two relations may share a wording. frames.yaml turns wordings into questions.

Make a visit:
  active:
    - visit {o}
    - pay a visit to {o}
    - make a visit to {o}
    - make a trip to see {o}
    - go on a visit to {o}
    - travel to see {o}
    - come to visit {o}
    - make an official visit to {o}
  passive: ["visited by {s}", "paid a visit by {s}"]
  nominal: ["visit of {s} to {o}", "visit by {s} to {o}", "trip made by {s} to see {o}"]

Host a visit:
  active:
    - host {o}
    - host a visit by {o}
    - host a visit from {o}
    - host the visit of {o}
    - receive {o}
    - receive a visit from {o}
    - welcome {o} on a visit
    - play host to {o}
    - receive {o} as a guest
  passive: ["hosted by {s}", "received by {s}", "a guest of {s}"]
  nominal: ["reception of {o} by {s}"]

Express intent to meet or negotiate:
  active:
    - express intent to meet or negotiate with {o}
    - express an intention to meet {o}
    - express the intention to negotiate with {o}
    - want to meet with {o}
    - want to negotiate with {o}
    - wish to meet {o}
    - wish to hold talks with {o}
    - intend to negotiate with {o}
    - announce plans to meet {o}
    - show willingness to negotiate with {o}
    - express interest in meeting {o}
    - plan a meeting with {o}
    - hope to visit {o}
  passive: ["offered talks by {s}"]
  nominal: ["offer by {s} to meet {o}"]

Express intent to cooperate:
  active:
    - express intent to cooperate with {o}
    - express the intention to cooperate with {o}
    - want to cooperate with {o}
    - wish to work with {o}
    - intend to cooperate with {o}
    - show willingness to collaborate with {o}
    - express interest in working together with {o}
    - announce plans to cooperate with {o}
    - seek cooperation with {o}
    - offer to work with {o}
  passive: ["offered cooperation by {s}"]
  nominal: ["offer by {s} to cooperate with {o}"]

Express intent to engage in diplomatic cooperation (such as policy support):
  active:
    - express intent to engage in diplomatic cooperation with {o}
    - express the intention to cooperate diplomatically with {o}
    - want diplomatic cooperation with {o}
    - want to cooperate diplomatically with {o}
    - wish to establish diplomatic cooperation with {o}
    - intend to give policy support to {o}
    - show willingness to work diplomatically with {o}
    - express interest in diplomatic cooperation with {o}
    - announce plans for diplomatic cooperation with {o}
    - seek closer diplomatic ties with {o}
  passive: ["offered diplomatic cooperation by {s}", "promised policy support by {s}"]
  nominal: ["offer of diplomatic cooperation from {s} to {o}"]

Praise or endorse:
  active:
    - praise {o}
    - endorse {o}
    - praise or endorse {o}
    - commend {o}
    - applaud {o}
    - speak highly of {o}
    - express approval of {o}
    - voice support for {o}
    - win praise from {s}
    - receive the endorsement of {s}
  passive: ["praised by {s}", "endorsed by {s}", "commended by {s}"]
  nominal: ["endorsement of {o} by {s}"]

Sign formal agreement:
  active:
    - sign a formal agreement with {o}
    - sign an agreement with {o}
    - sign a deal with {o}
    - sign a treaty with {o}
    - sign an accord with {o}
    - conclude a formal agreement with {o}
    - enter into a formal agreement with {o}
    - sign a pact with {o}
    - put a signature to an agreement with {o}
  nominal:
    - signing of an agreement by {s} with {o}
    - formal agreement that {s} signed with {o}
    - treaty signed by {s} with {o}

Engage in negotiation:
  active:
    - negotiate with {o}
    - engage in negotiation with {o}
    - hold negotiations with {o}
    - hold talks with {o}
    - enter into negotiations with {o}
    - conduct negotiations with {o}
    - bargain with {o}
    - sit down to negotiate with {o}
    - take part in negotiations with {o}
  passive: ["in negotiations with {o}"]
  nominal: ["negotiation of {s} with {o}", "round of talks that {s} held with {o}"]

Make an appeal or request:
  active:
    - appeal to {o}
    - make an appeal to {o}
    - make a request to {o}
    - make an appeal or request to {o}
    - ask {o} for something
    - request something from {o}
    - send a request to {o}
    - plead with {o}
    - receive an appeal from {s}
    - get a request from {s}
  passive: ["appealed to by {s}", "asked for help by {s}"]
  nominal: ["appeal by {s} to {o}", "request from {s} to {o}"]

Criticize or denounce:
  active:
    - criticize {o}
    - criticise {o}
    - denounce {o}
    - criticize or denounce {o}
    - condemn {o}
    - speak out against {o}
    - voice criticism of {o}
    - issue a condemnation of {o}
    - draw criticism from {s}
  passive: ["criticized by {s}", "denounced by {s}", "condemned by {s}"]
  nominal: ["criticism of {o} by {s}", "condemnation of {o} by {s}"]

Make optimistic comment:
  active:
    - make an optimistic comment about {o}
    - make optimistic comments on {o}
    - make optimistic remarks about {o}
    - speak optimistically about {o}
    - express optimism about {o}
    - comment hopefully on {o}
    - voice confidence in {o}
    - give an upbeat assessment of {o}
    - receive an optimistic comment from {s}
  passive: ["optimistic about {o}", "spoken of optimistically by {s}"]
  nominal: ["optimistic comment by {s} about {o}"]

Make pessimistic comment:
  active:
    - make a pessimistic comment about {o}
    - make pessimistic comments on {o}
    - make pessimistic remarks about {o}
    - speak pessimistically about {o}
    - express pessimism about {o}
    - comment gloomily on {o}
    - voice doubts about {o}
    - give a bleak assessment of {o}
    - receive a pessimistic comment from {s}
  passive: ["pessimistic about {o}", "spoken of pessimistically by {s}"]
  nominal: ["pessimistic comment by {s} about {o}"]

Accuse:
  active:
    - accuse {o}
    - blame {o}
    - make an accusation against {o}
    - level accusations at {o}
    - make allegations against {o}
    - point the finger at {o}
    - lay the blame on {o}
    - face accusations from {s}
  passive: ["accused by {s}", "blamed by {s}"]
  nominal: ["accusation by {s} against {o}", "allegation made by {s} against {o}"]

Investigate:
  active:
    - investigate {o}
    - probe {o}
    - look into {o}
    - open an investigation into {o}
    - conduct an investigation of {o}
    - launch an inquiry into {o}
    - put {o} under investigation
    - come under investigation by {s}
  passive: ["investigated by {s}", "probed by {s}"]
  nominal: ["investigation of {o} by {s}", "inquiry by {s} into {o}"]

Reject:
  active:
    - reject {o}
    - refuse {o}
    - rebuff {o}
    - turn down {o}
    - say no to {o}
    - decline an offer from {o}
    - give a refusal to {o}
    - meet with a refusal from {s}
  passive: ["rejected by {s}", "turned down by {s}", "refused by {s}"]
  nominal: ["rejection of {o} by {s}"]

Threaten:
  active:
    - threaten {o}
    - make threats against {o}
    - issue a threat to {o}
    - direct a threat at {o}
    - try to intimidate {o}
    - menace {o}
    - receive a threat from {s}
    - face threats from {s}
  passive: ["threatened by {s}", "menaced by {s}"]
  nominal: ["threat by {s} against {o}", "threat from {s} to {o}"]

Discuss by telephone:
  active:
    - telephone {o}
    - phone {o}
    - call {o} on the phone
    - speak by telephone with {o}
    - talk on the phone to {o}
    - discuss matters by telephone with {o}
    - have a telephone conversation with {o}
    - hold a phone call with {o}
    - have a discussion by phone with {o}
    - take a phone call from {s}
  passive: ["telephoned by {s}"]
  nominal: ["phone call from {s} to {o}", "telephone discussion of {s} with {o}"]

Use conventional military force:
  active:
    - use conventional military force against {o}
    - use conventional force on {o}
    - use military force against {o}
    - attack {o} with conventional forces
    - launch a conventional military attack on {o}
    - take military action against {o}
    - send conventional forces against {o}
    - suffer a conventional military attack by {s}
    - face conventional military force from {s}
  passive: ["attacked with conventional military force by {s}", "hit in a military strike by {s}"]
  nominal: ["conventional military attack by {s} on {o}"]

Use unconventional violence:
  active:
    - use unconventional violence against {o}
    - use unconventional force on {o}
    - attack {o} with unconventional violence
    - attack {o} by unconventional means
    - resort to unconventional violence against {o}
    - inflict unconventional violence on {o}
    - launch an unconventional attack on {o}
    - suffer unconventional violence from {s}
    - fall victim to unconventional violence by {s}
  passive: ["subjected to unconventional violence by {s}", "attacked unconventionally by {s}"]
  nominal: ["act of unconventional violence by {s} against {o}"]

fight with small arms and light weapons:
  active:
    - fight {o} with small arms and light weapons
    - fight {o} with small arms
    - attack {o} with light weapons
    - use small arms and light weapons against {o}
    - use small arms against {o}
    - fire light weapons at {o}
    - open fire with small arms on {o}
    - shoot at {o}
    - come under small-arms fire from {s}
  passive: ["attacked with small arms and light weapons by {s}", "shot at by {s}"]
  nominal: ["small-arms attack by {s} on {o}"]

Provide humanitarian aid:
  active:
    - provide humanitarian aid to {o}
    - give humanitarian assistance to {o}
    - send humanitarian aid to {o}
    - deliver relief supplies to {o}
    - supply {o} with humanitarian aid
    - extend humanitarian help to {o}
    - receive humanitarian aid from {s}
    - get humanitarian assistance from {s}
  passive: ["provided with humanitarian aid by {s}", "sent relief supplies by {s}"]
  nominal: ["delivery of humanitarian aid by {s} to {o}", "humanitarian donation from {s} to {o}"]

Return, release person(s):
  active:
    - release {o}
    - free {o}
    - return or release {o}
    - set {o} free
    - let {o} go
    - hand back {o}
    - release {o} from custody
    - send {o} back home
  passive: ["released by {s}", "freed by {s}", "returned by {s}"]
  nominal: ["release of {o} by {s}"]
