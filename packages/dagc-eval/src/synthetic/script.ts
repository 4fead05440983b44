import type { Decision } from "@dagc/types";

/** A Chat Completions message. */
export interface ChatMessage {
  role: "system" | "user" | "assistant" | "tool";
  content: string | null;
  tool_calls?: { id: string; type: "function"; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

export interface RuledOutOption {
  alternative: string;
  reason: string;
  messageIndex: number;
}

export type Stated = Omit<Decision, "messageIndex">;

/** A conversation being written, with the decisions that each message states. */
export class Script {
  readonly messages: ChatMessage[] = [];
  readonly decisions: Decision[] = [];
  readonly ruledOut: RuledOutOption[] = [];

  say(role: "system" | "user" | "assistant", content: string, ...decisions: Stated[]): void {
    this.#add({ role, content }, decisions);
  }

  /** The first argument is the call's target. `decisions` are those stated in `content`. */
  call(
    name: string,
    args: Record<string, string>,
    result: string,
    content: string | null,
    ...decisions: Stated[]
  ): void {
    const id = `call_${this.messages.length}`;
    const values = Object.values(args);
    const call = { id, type: "function", function: { name, arguments: JSON.stringify(args) } } as const;
    this.#add({ role: "assistant", content, tool_calls: [call] }, [
      ...decisions,
      { kind: "action", action: name, target: values[0], values },
    ]);
    this.messages.push({ role: "tool", tool_call_id: id, content: result });
  }

  #add(message: ChatMessage, decisions: readonly Stated[]): void {
    const messageIndex = this.messages.push(message) - 1;
    this.decisions.push(...decisions.map((decision) => ({ ...decision, messageIndex })));
  }
}
