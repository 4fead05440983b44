import logging

import headroom

# Each process would say which content detector it was told to use.
logging.getLogger("headroom.transforms.content_router").addFilter(lambda note: "pure-Python" not in note.getMessage())


def compress(history, _reduction=None):
    """It takes no target. Its model is off, which is its fastest setting."""
    # Agents without tool calls get their observations as user messages, which Headroom skips unless told.
    observed_as_user = not any(message["role"] == "tool" for message in history)
    return headroom.compress(
        history,
        model="gpt-4o",
        kompress_model="disabled",
        compress_system_messages=False,
        compress_user_messages=observed_as_user,
    ).messages


def store():
    from headroom.cache.compression_store import get_compression_store

    return get_compression_store()


def keep(texts):
    return [store().store(text, "") for text in texts]


def recall(key):
    return store().retrieve(key).original_content
