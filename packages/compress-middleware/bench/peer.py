"""Runs pyagent-compress on the cases given on standard input, and prints its results and its CPU time."""

import json
import sys
import time

from pyagent_compress import AgentPruner, InteractionPruner, MessageCompressor
from pyagent_patterns.base import Message

cases = json.load(sys.stdin)


def timed(work, inputs):
    best = float("inf")
    for _ in range(3):
        start = time.process_time()
        results = [work(it) for it in inputs]
        best = min(best, time.process_time() - start)
    return {"results": results, "ms": best * 1000}


def prune(debate):
    pruner = AgentPruner()
    messages = [Message.assistant(it["content"], name=it["name"]) for it in debate["messages"]]
    return pruner.should_prune(pruner.score_agents(messages, debate["task"]))


json.dump(
    {
        "compressed": [
            timed(lambda text: MessageCompressor(target_ratio=step / 50).compress(text).compressed, cases["texts"])
            for step in range(10, 36)
        ],
        "consensus": timed(lambda outputs: InteractionPruner().has_consensus(outputs, 2), cases["rounds"]),
        "pruned": timed(prune, cases["echoed"]),
    },
    sys.stdout,
)
