from pyagent_compress import AgentPruner, InteractionPruner, MessageCompressor
from pyagent_patterns.base import Message


def compress(text, ratio=0.5):
    return MessageCompressor(target_ratio=ratio).compress(text).compressed


def has_consensus(outputs):
    return InteractionPruner().has_consensus(outputs, 2)


def prune(debate):
    pruner = AgentPruner()
    messages = [Message.assistant(it["content"], name=it["name"]) for it in debate["messages"]]
    return pruner.should_prune(pruner.score_agents(messages, debate["task"]))
