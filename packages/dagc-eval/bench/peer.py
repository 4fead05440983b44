"""Drives a Python peer as a worker: `peer.py NAME [--time]`. With --time it answers with CPU milliseconds."""

import json
import os
import sys
import time
from importlib.util import find_spec

os.environ.update(DO_NOT_TRACK="1", HEADROOM_TELEMETRY="off", HEADROOM_BEACON="off", HEADROOM_UPDATE_CHECK="off",
                  LITELLM_LOCAL_MODEL_COST_MAP="True", HF_HUB_DISABLE_TELEMETRY="1")
if litellm := find_spec("litellm"):
    # It comes with Headroom and ships tiktoken's vocabularies, which would otherwise be downloaded.
    os.environ.setdefault("TIKTOKEN_CACHE_DIR", f"{litellm.submodule_search_locations[0]}/litellm_core_utils/tokenizers")
# A shorter message costs LLMLingua a full pass of its model, and has little to lose but its meaning.
SHORTEST_TEXT = 200
# The peers print as they work, which must not end up among the answers.
answers, sys.stdout = sys.stdout, sys.stderr


def dagc():
    from dagc import compress

    # Its rescue needs each history to extend the one before, which a sample of steps does not.
    return lambda history, reduction: compress(history, target_reduction=reduction, enable_rescue=False)


def compute_drr():
    from dagc_eval import compute_drr

    return lambda history, _: compute_drr(history, verbose=False)


def headroom():
    from headroom import compress

    def run(history, _):
        # Agents without tool calls get their observations as user messages, which Headroom skips unless told.
        observed_as_user = not any(message["role"] == "tool" for message in history)
        return compress(history, model="gpt-4o", kompress_model="disabled", compress_system_messages=False,
                        compress_user_messages=observed_as_user).messages

    return run


def llmlingua():
    from functools import cache

    from llmlingua import PromptCompressor

    model = "microsoft/llmlingua-2-bert-base-multilingual-cased-meetingbank"
    compressor = PromptCompressor(model, device_map="cpu", use_llmlingua2=True)

    @cache
    def shorten(text, rate):
        return compressor.compress_prompt(text, rate=rate, force_tokens=["\n"])["compressed_prompt"] or text

    def run(history, reduction):
        # It takes text, so it is given each older message, and spared what the other methods keep.
        roles = [message["role"] for message in history]
        newest = max((at for at, role in enumerate(roles) if role == "assistant"), default=0)
        return [
            {**message, "content": shorten(message["content"], round(1 - reduction, 2))}
            if roles.index("user") < at < newest and len(message.get("content") or "") >= SHORTEST_TEXT else message
            for at, message in enumerate(history)
        ]

    return run


peer = {"dagc": dagc, "compute_drr": compute_drr, "headroom": headroom, "llmlingua": llmlingua}[sys.argv[1]]()
for line in sys.stdin:
    request = json.loads(line)
    started = time.process_time()
    result = peer(request["history"], request["targetReduction"])
    if "--time" in sys.argv:
        result = {"ms": 1000 * (time.process_time() - started)}
    print(json.dumps(result), file=answers, flush=True)
