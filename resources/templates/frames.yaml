# How a wording becomes a question.
#
# {agent} is the wording's grammatical subject, and the patient is the role that it names. For
# "pay a visit to {o}": {base} is that, {past} is "paid a visit to {o}", the _gap forms lack the
# patient, and {bare} also lacks the {preposition} before it. A frame that needs a part which a
# wording doesn't have is not used for it.
clauses:
  active:
    agent:
      plain: ["{who} {past}", "{who} was it that {past}"]
      ordered:
        - "{who} {order} {past}"
        - "{who} {past} {order}"
        - "{who} was the {order} to {base}"
        - "{who} was the {order} one that {past}"
    patient:
      plain: ["{who} did {agent} {base_gap}", "{preposition} {whom} did {agent} {bare}"]
      ordered:
        - "{who} did {agent} {order} {base_gap}"
        - "{who} did {agent} {base_gap} {order}"
        - "{who} was the {order} that {agent} {past_gap}"
        - "{preposition} {whom} did {agent} {order} {bare}"
    time:
      plain: ["{when} did {agent} {base}", "do you know {when} {agent} {past}"]
      ordered:
        - "{when} did {agent} {order} {base}"
        - "{when} did {agent} {base} for the {order} time"
        - "{when} was the {order} time that {agent} {past}"
        - "can you say {when} {agent} {order} {past}"
  passive:
    agent:
      plain: ["{who} was {base}"]
      ordered: ["{who} was {order} {base}", "{who} was the {order} to be {base}"]
    patient:
      plain: ["{who} {was} {agent} {base_gap}", "{preposition} {whom} {was} {agent} {bare}"]
      ordered:
        - "{who} {was} {agent} {order} {base_gap}"
        - "{preposition} {whom} {was} {agent} {order} {bare}"
    time:
      plain: ["{when} {was} {agent} {base}"]
      ordered:
        - "{when} {was} {agent} {order} {base}"
        - "{when} {was} {agent} {base} for the {order} time"
  nominal:
    time:
      plain: ["{when} was the {base}", "{when} did the {base} take place"]
      ordered: ["{when} was the {order} {base}", "{when} did the {order} {base} take place"]

when:
  day: [when, on what date, on which day]
  month: [in which month, in what month]
  year: [in which year, in what year]

# {link} is "in", "on", "before" or "after". A constraint goes before or after the clause.
constraints:
  date: ["{link} {date}"]
  anchor: ["{link} {anchor}"]
  same: ["{link} the same {unit} as {anchor}"]
  # Only where the clause asks for the agent of an active wording.
  anchor_as_agent: ["{link} {anchor} did"]
