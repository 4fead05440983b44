import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { computeDrr } from "../drr/compute-drr.js";
import { round, said, user } from "../testing/histories.js";
import { anthropicClient, openAIClient } from "./client.js";

async function provider(reply, status = 200) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: await json(request) });
    response.writeHead(status, { connection: "close" }).end(JSON.stringify(reply));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  return { requests, baseURL: `http://127.0.0.1:${server.address().port}` };
}

const history = [
  user("Tidy up."),
  ...round("1", "archive", { id: "DOC-111" }, "ok"),
  ...round("2", "remove", { id: "DOC-222" }, "ok"),
];
const compressed = [history[0], said("The first document is in the archive.")];
const answer = '```json\n[{"action": "archive", "target": "DOC-111", "rationale": ""}]\n```';

test("with an OpenAI-compatible model, its reading is scored, and it sees only the compressed history", async () => {
  const { requests, baseURL } = await provider({ choices: [{ message: { content: answer } }] });
  const llm = openAIClient({ model: "m", apiKey: "key", baseURL: `${baseURL}/v1/` });
  expect((await computeDrr(history, { compressed })).drrSoft).toBe(0);
  expect((await computeDrr(history, { compressed, llm })).drrSoft).toBe(0.5);
  expect(requests).toMatchObject([
    { url: "/v1/chat/completions", headers: { authorization: "Bearer key" }, body: { model: "m" } },
  ]);
  expect(JSON.stringify(requests)).not.toContain("DOC-");
});

test("an Anthropic model does the same", async () => {
  const { requests, baseURL } = await provider({
    content: [
      { type: "thinking", thinking: "[1]" },
      { type: "text", text: answer },
    ],
  });
  const llm = anthropicClient({ model: "m", apiKey: "key", baseURL });
  expect((await computeDrr(history, { compressed, llm })).drrSoft).toBe(0.5);
  const headers = { "x-api-key": "key", "anthropic-version": "2023-06-01" };
  expect(requests).toMatchObject([
    { url: "/v1/messages", headers, body: { max_tokens: 16_000, messages: [{ role: "user" }] } },
  ]);
});

test.each([
  [{ error: "bad key" }, 401, /answered 401.*bad key/],
  [{ choices: [{ message: { content: "I cannot." } }] }, 200, /did not answer with a JSON list/],
])("a failed answer is an error, and not a score", async (reply, status, message) => {
  const llm = openAIClient({ model: "m", baseURL: (await provider(reply, status)).baseURL });
  await expect(computeDrr(history, { compressed, llm })).rejects.toThrow(message);
});
