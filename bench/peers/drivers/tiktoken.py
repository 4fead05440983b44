import tiktoken

encoding = tiktoken.get_encoding("o200k_base")


def count(texts):
    return [len(encoding.encode_ordinary(text)) for text in texts]
