import { runRecallTool, type Session } from "@dagc/rescue";

/** Answers a call of the recall tool. A failure is an answer too, which tells the model what to do. */
export function recaller(session: Session): (input: unknown) => Promise<string> {
  return async (input) => (await runRecallTool(session, input)).text;
}
