import { runRecallTool, type Session } from "@dagc/rescue";
import { check, EXPECT } from "@dagc/types";

/** Answers a call of the recall tool. A failure is an answer too, which tells the model what to do. */
export function recaller(session: Session): (input: unknown) => Promise<string> {
  check("recallTool's argument", session, EXPECT.having("recall", "a session, such as an adapter's .session"));
  return async (input) => (await runRecallTool(session, input)).text;
}
