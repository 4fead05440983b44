import asyncio
from typing import List

from dagic import Dagic, Module
from dagic.builtins.float_math import float_math
from dagic.language import compile as compile_program

stored = []
io = Module(name="io", desc="The functions of packages/dagic/src/testing/host.ts.")


class Box:
    def __init__(self, content):
        self.content = content


def terminal(name, kind):
    def keep(value: kind) -> None:
        stored.append(value)

    keep.__name__ = name
    io.register(keep)


terminal("store", float)
terminal("print", str)
terminal("table", List[List[str]])
terminal("floats", List[float])


@io.register
def ping() -> None:
    stored.append("ping")


@io.register
def join(items: List[str], separator: str) -> str:
    return separator.join(items)


@io.register
async def pack(content: str) -> Box:
    return Box(content)


@io.register
def unpack(box: Box) -> str:
    return box.content


@io.register
async def wait(ms: float) -> float:
    return await asyncio.sleep(ms / 1000, ms)


engine = Dagic([float_math, io])


def portable(value):
    if isinstance(value, list):
        return [portable(item) for item in value]
    if isinstance(value, (float, complex)):
        return {"float": repr(value)}
    return value


async def judge(source):
    stored.clear()
    try:
        compile_program(source, engine.registry)
    except Exception:
        return {"verdict": "invalid"}
    try:
        await engine.run(source)
    except Exception:
        # Its other branches would run on, and store their values in the next program's results.
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
        return {"verdict": "failed"}
    return {"verdict": "ran", "stored": portable(stored)}


async def run(source):
    stored.clear()
    await engine.run(source)
