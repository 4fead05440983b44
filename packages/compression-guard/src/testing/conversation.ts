export const system = (content: string) => ({ role: "system", content });
export const user = (content: string) => ({ role: "user", content });
export const assistant = (content: string) => ({ role: "assistant", content });

export const RULE = "Never book a hotel above 200 euros a night.";

/** A trip being planned, up to the user's last message. */
export function trip(city = "Lisbon", booking = "BK-48213") {
  return [
    user(`Plan a weekend trip to ${city} for two adults, booking ${booking}. ${RULE}`),
    assistant(`There are three hotels near the centre of ${city}.`),
    user(`Which of those in ${city} has breakfast?`),
    assistant(`The riverside one in ${city} does, at 140 euros.`),
    user(`Good. What is there to see in ${city} on Sunday?`),
  ];
}

export const summaryOf = (rule: string, city = "Lisbon", booking = "BK-48213") =>
  `Summary of the conversation: the user is planning a weekend trip to ${city} for two adults, booking ${booking}, and asked what there is to see on Sunday. ${rule}`;

export const FAITHFUL = "Hotels are capped at 200 euros per night.";
