# How people say the names that ICEWS writes as "Role (Holder)". Demonyms come from countryinfo.

# What a role is called, where that is not just its own name.
roles:
  Head of Government: [Head of Government, Prime Minister, Premier]
  Member of Parliament: [Member of Parliament, MP]
  Member of Legislative (Govt): [Member of the Legislature]
  Lawmaker: [Lawmaker, Legislator]
  Foreign Affairs: [Foreign Ministry, Ministry of Foreign Affairs, Foreign Minister]
  Domestic Affairs: [Ministry of Domestic Affairs]
  Legislature: [Legislature, Parliament]
  Military: [Military, Armed Forces]
  Naval: [Navy]
  Media Personnel: [Media Personnel, Journalist]
  Businessperson: [Businessperson, Businessman]
  City Mayor: [City Mayor, Mayor]
  Court Judge: [Court Judge, Judge]
  Company - Owner or Operator: [Company Owner, Company Operator]
  Military Personnel - Special: [Special Military Personnel]
  People Associated with the Opposition: [People Associated with the Opposition, Opposition Associate]
  Other Authorities / Officials: [Other Authorities, Other Officials]
  Justice Department/Ministery: [Justice Department, Justice Ministry]
  The Poor: [Poor People]

# Holders that go before the role: "the International Bank".
adjectival_holders: [International]

# Roles that end in one of these words have many holders: "a Thai MP", "Thai citizens".
people: [
  Activist, Associate, Attacker, Attorney, Blogger, Businessman, Citizen, Combatant, Criminal,
  Detainee, Dissident, Economist, Employee, Engineer, Envoy, Extremist, Guerrilla, Immigrant,
  Insurgent, Journalist, Judge, Lawmaker, Lawyer, Legislator, MP, Member, Militant, Official,
  Muslim, Christian, Jew, Settler, Murderer, Kidnapper, Nurse, Farmer, Teacher, Operator,
  Owner, Priest, Professor, Protester, Rebel, Refugee, Rioter, Scholar, Scientist, Separatist,
  Student, Terrorist, Tourist, Villager, Worker,
]

# Words that keep their capital in a common noun phrase.
proper: [
  Aborigine, African, Anglican, Arab, Baptist, Buddhist, Catholic, Christian, Christianity, Coptic,
  Hindu, Islam, Islamic, Islamist, Jesuit, Jew, Jewish, Kurd, Kurdish, Maoist, Marxist, Methodist,
  Muslim, Nazi, Orthodox, Protestant, Roman, Shia, Shiite, Sikh, Sunni,
]

# Nouns that take "were", besides those in -s.
plurals: [Children, Men, People, Personnel, Police, Women]
singulars: [Affairs, Business, Congress, Press]

# A name with one of these words takes "the".
definite: [
  Administration, Agency, Alliance, Army, Assembly, Association, Authority, Bahamas, Bank, Bureau,
  Center, Centre, Coalition, Commission, Committee, Community, Comoros, Conference, Congress,
  Corps, Council, Court, Department, East, Emirates, Federation, Force, Forces, Forum, Foundation,
  Front, Fund, Gambia, Government, Institute, Islands, Kingdom, League, Maldives, Ministry,
  Movement, Nations, Navy, Netherlands, Office, Organisation, Organization, Parliament, Party,
  Philippines, Police, Republic, Senate, Service, Seychelles, States, Territory, Tribunal, Union,
]

# Where countryinfo lacks a country's name, or gives the noun for a person or a rare spelling.
adjectives:
  Botswana: Botswanan
  Iceland: Icelandic
  Kyrgyzstan: Kyrgyz
  Lesotho: Lesotho
  Luxembourg: Luxembourg
  New Zealand: New Zealand
  Palestinian Territory, Occupied: Palestinian
  Philippines: Philippine
  Saudi Arabia: Saudi
  Tajikistan: Tajik
