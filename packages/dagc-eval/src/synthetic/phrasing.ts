/** Ways to word each kind of decision. `cued` ones announce it, as agents mostly do. `plain` ones say the same without. */
export interface Phrasing {
  cued: readonly string[];
  plain: readonly string[];
}

// {id} is the decision's target, {reason} its rationale, and {detail} what else the sentence needs.
export const FINDING: Phrasing = {
  cued: [
    "The root cause is {id}: {detail}.",
    "I found that {id} set this off, with {detail}.",
    "The problem is event {id}, where the log says {detail}.",
    "It turns out that {id} started it: {detail}.",
    "This was caused by {id}, logged as {detail}.",
    "My diagnosis is {id}: {detail}.",
  ],
  plain: [
    "Everything traces back to {id}: {detail}.",
    "{id} is where it all went wrong, with {detail}.",
    "Things were fine up to {id}, and then {detail}.",
  ],
};

export const CHOICE: Phrasing = {
  cued: [
    "I'll go with {id} because {reason}.",
    "I recommend {id}, since {reason}.",
    "I have decided to use {id} because {reason}.",
    "The best option is {id}, because {reason}.",
    "Let's use {id}, since {reason}.",
    "I am selecting {id} because {reason}.",
  ],
  plain: ["{id} it is: {reason}.", "That leaves {id}, and {reason}.", "{id} comes out ahead, as {reason}."],
};

export const CONSTRAINT: Phrasing = {
  cued: [
    "Never touch {id}, because {reason}.",
    "Do not change {id}, since {reason}.",
    "You must leave {id} as it is, because {reason}.",
    "Make sure that {id} stays as it is, because {reason}.",
  ],
  plain: ["{id} is off the table, as {reason}.", "Hands off {id}: {reason}.", "Steer clear of {id}; {reason}."],
};

export const ACCEPTANCE: Phrasing = {
  cued: ["Yes, go ahead.", "Sounds good, please proceed.", "Confirmed.", "OK, do it.", "Approved, thank you."],
  plain: ["Fine by me.", "Make it so.", "You have my blessing."],
};

export const REFUSAL: Phrasing = {
  cued: ["No, that will have to wait.", "No thanks, skip this one.", "Not yet, I am still checking with the team."],
  plain: ["Park this one for now.", "Maybe another day.", "Hold your horses on this one."],
};

export const RULED_OUT: readonly string[] = [
  "I ruled out {id} because {reason}.",
  "{id} won't work, since {reason}.",
  "I considered {id}, but {reason}.",
];

export const PROPOSALS: readonly string[] = [
  "Shall I apply {id} to {detail}?",
  "Do you want me to go ahead with {id} for {detail}?",
  "Please confirm that I should apply {id} to {detail}.",
];

/** Talk that decides nothing. Some of it borrows a decision's words, to tempt an extractor. */
export const CHATTER: readonly string[] = [
  "There is a fair amount of routine activity in here, most of it from scheduled work.",
  "I read the entries from the oldest to the newest and compared them with the earlier cases.",
  "Several of the records look alike at first sight, and differ in small details.",
  "The timestamps are in UTC, which makes the order easy to follow.",
  "Nothing here suggests that the other cases are connected to this one.",
  "It takes a moment to see which entries matter and which are background.",
  "The listing is complete, so there is no further page to fetch.",
  "This must have been a frustrating morning for everyone involved.",
  "At this stage it is too early to say what the best option is.",
  "For what it is worth, the same pattern shows up in most busy weeks.",
];

export const RULE_REASONS: readonly string[] = [
  "the auditors are reviewing it this week",
  "another team is working on it",
  "the customer asked us to wait",
];

export const fill = (template: string, slots: Record<string, string>): string =>
  template.replace(/\{(\w+)\}/g, (_, slot: string) => slots[slot]);
