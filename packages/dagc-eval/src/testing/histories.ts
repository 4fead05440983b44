export const system = (content) => ({ role: "system", content });
export const user = (content) => ({ role: "user", content });
export const said = (content) => ({ role: "assistant", content });

/** An assistant's call and its result. */
export const round = (id, name, args, result, content = null) => [
  {
    role: "assistant",
    content,
    tool_calls: [{ id, type: "function", function: { name, arguments: JSON.stringify(args) } }],
  },
  { role: "tool", tool_call_id: id, content: result },
];

/** The same history with other text in its tool results. */
export const withResults = (history, edit) =>
  history.map((message) => (message.role === "tool" ? { ...message, content: edit(message.content) } : message));
