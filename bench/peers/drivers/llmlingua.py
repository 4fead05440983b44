"""For the leaderboard. It takes seconds a message, so the speed benchmark leaves it out."""

from functools import cache

from llmlingua import PromptCompressor

# A shorter message costs a full pass of the model, and has little to lose but its meaning.
SHORTEST_TEXT = 200
MODEL = "microsoft/llmlingua-2-bert-base-multilingual-cased-meetingbank"

compressor = PromptCompressor(MODEL, device_map="cpu", use_llmlingua2=True)


@cache
def shorten(text, rate):
    return compressor.compress_prompt(text, rate=rate, force_tokens=["\n"])["compressed_prompt"] or text


def compress(history, reduction):
    # It takes text, so it is given each older message, and spared what the other methods keep.
    roles = [message["role"] for message in history]
    newest = max((at for at, role in enumerate(roles) if role == "assistant"), default=0)
    return [
        {**message, "content": shorten(message["content"], round(1 - reduction, 2))}
        if roles.index("user") < at < newest and len(message.get("content") or "") >= SHORTEST_TEXT
        else message
        for at, message in enumerate(history)
    ]
