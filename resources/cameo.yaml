# Our own short wordings for the event codes of CAMEO (Conflict and Mediation Event Observations, by
# Gerner, Schrodt and others). Two digits name a category. A code of four digits is read as its
# first three, and `subcodes` says how many of those each code has.
labels:
  "01": Speak publicly about
  "010": Issue a statement about
  "011": Give no comment on
  "012": Speak pessimistically of
  "013": Speak optimistically of
  "014": Weigh a policy on
  "015": Take responsibility towards
  "016": Disclaim responsibility towards
  "017": Make a symbolic gesture to
  "018": Voice sympathy for
  "019": Voice agreement with
  "02": Appeal to
  "020": Make a request to
  "021": Ask for material help from
  "022": Ask for diplomatic backing from
  "023": Ask for aid from
  "024": Call for political reform by
  "025": Ask for concessions from
  "026": Call for talks by
  "027": Call for a settlement by
  "028": Call for mediation with
  "03": Offer to cooperate with
  "030": Say it will cooperate with
  "031": Say it will give material help to
  "032": Say it will give diplomatic backing to
  "033": Say it will give aid to
  "034": Promise political reform to
  "035": Say it will yield to
  "036": Say it will meet or negotiate with
  "037": Say it will settle a dispute with
  "038": Say it will accept mediation with
  "039": Say it will mediate for
  "04": Consult with
  "040": Hold consultations with
  "041": Talk by telephone with
  "042": Visit
  "043": Receive a visit from
  "044": Meet elsewhere with
  "045": Mediate for
  "046": Negotiate with
  "05": Cooperate diplomatically with
  "050": Work diplomatically with
  "051": Praise
  "052": Speak in defence of
  "053": Rally support for
  "054": Recognise diplomatically
  "055": Apologise to
  "056": Pardon or forgive
  "057": Sign an agreement with
  "06": Cooperate materially with
  "060": Work materially with
  "061": Cooperate in trade or finance with
  "062": Cooperate in military matters with
  "063": Cooperate in legal matters with
  "064": Share information with
  "07": Give aid to
  "070": Send aid to
  "071": Give economic aid to
  "072": Give military aid to
  "073": Give humanitarian aid to
  "074": Protect militarily
  "075": Give asylum to
  "08": Yield to
  "080": Make a concession to
  "081": Relax restrictions on
  "082": Scale down protest against
  "083": Accept political demands of
  "084": Release or return people or property to
  "085": Relax economic sanctions on
  "086": Admit international involvement by
  "087": Scale down fighting with
  "09": Investigate matters of
  "090": Open an investigation of
  "091": Investigate for crime or corruption
  "092": Investigate for rights abuses
  "093": Investigate the military action of
  "094": Investigate for war crimes
  "10": Make demands of
  "100": Make a demand of
  "101": Demand material help from
  "102": Demand diplomatic backing from
  "103": Demand aid from
  "104": Demand political reform from
  "105": Demand concessions from
  "106": Demand talks with
  "107": Demand a settlement from
  "108": Demand mediation with
  "11": Disapprove of
  "110": Voice disapproval of
  "111": Criticise
  "112": Make an accusation against
  "113": Rally opponents against
  "114": Lodge a complaint against
  "115": Sue
  "116": Find guilty
  "12": Reject or refuse
  "120": Turn down
  "121": Refuse material help to
  "122": Refuse aid to
  "123": Refuse political reform to
  "124": Refuse concessions to
  "125": Refuse to talk with
  "126": Refuse mediation with
  "127": Turn down a settlement with
  "128": Defy the laws or norms of
  "129": Veto a move by
  "13": Make threats against
  "130": Make a threat against
  "131": Threaten sanctions or a boycott against
  "132": Threaten restrictions on
  "133": Threaten protest against
  "134": Threaten to end talks with
  "135": Threaten to end mediation with
  "136": Threaten to end international involvement with
  "137": Threaten to repress
  "138": Threaten to use force on
  "139": Issue an ultimatum to
  "14": Protest against
  "140": Show dissent against
  "141": Demonstrate against
  "142": Go on hunger strike against
  "143": Strike against or boycott
  "144": Block the way of
  "145": Riot against
  "15": Show force to
  "150": Display armed power to
  "151": Put police on alert against
  "152": Put troops on alert against
  "153": Mobilise police against
  "154": Mobilise troops against
  "155": Mobilise cyber forces against
  "16": Cut back relations with
  "160": Downgrade ties with
  "161": Cut diplomatic ties with
  "162": Cut aid to
  "163": Put sanctions on
  "164": Break off talks with
  "165": Break off mediation with
  "166": Expel or withdraw from
  "17": Use coercion on
  "170": Put coercion on
  "171": Seize or damage the property of
  "172": Put restrictions on
  "173": Arrest or charge
  "174": Deport
  "175": Repress violently
  "176": Launch a cyber attack on
  "18": Use violence on
  "180": Attack by irregular means
  "181": Kidnap or take hostage
  "182": Assault bodily
  "183": Bomb by irregular means
  "184": Hide behind as a human shield
  "185": Try to assassinate
  "186": Kill by assassination
  "19": Fight with
  "190": Use military force on
  "191": Blockade
  "192": Occupy the land of
  "193": Fight with small arms against
  "194": Fight with artillery or tanks against
  "195": Attack from the air
  "196": Break a ceasefire with
  "20": Use mass violence on
  "200": Commit mass violence against
  "201": Expel in masses
  "202": Kill in masses
  "203": Cleanse ethnically
  "204": Use weapons of mass destruction on
subcodes:
  "021": 4
  "023": 4
  "024": 4
  "025": 6
  "031": 4
  "033": 4
  "034": 4
  "035": 6
  "081": 4
  "083": 4
  "084": 2
  "086": 3
  "087": 4
  "101": 4
  "103": 4
  "104": 4
  "105": 6
  "112": 5
  "121": 4
  "122": 4
  "123": 4
  "124": 6
  "131": 3
  "132": 4
  "138": 5
  "141": 4
  "142": 4
  "143": 4
  "144": 4
  "145": 4
  "162": 3
  "166": 3
  "171": 2
  "172": 4
  "182": 3
  "183": 4
  "195": 2
  "204": 2
