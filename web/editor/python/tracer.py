"""The part of the tracer that must live inside Python. crates/runner/src/python.rs is the rest.

It counts the steps of the learner's own code, and calls the host only at those that it asks for.
The interpreter's memory is put back after every run, so nothing here needs to clean up.
"""

import ast
import builtins
import importlib
import io
import json
import os
import random
import sys
import threading
from collections.abc import Callable, Iterator
from inspect import CO_OPTIMIZED
from itertools import islice
from types import CodeType, FrameType, TracebackType
from typing import Any, NoReturn

import values

FILE = "main.py"
TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events
DEEPEST = 50_000
WRITES_IN_A_BATCH = 1000

host: Callable[[str], str] = str
"""Set by the worker. It takes an event and gives the answer, both as JSON."""

steps = 0
next_stop = 0
watched_depth = 0
call_count = 0
recursion_limit = 1000
is_halted = False
breakpoints: set[int] = set()
stack: list[tuple[FrameType, int]] = []
"""Each call that is under way, and its first step."""
traced: set[CodeType] = set()
one_line_loops: dict[tuple[CodeType, int], int] = {}
"""The line of each jump that closes such a loop."""
writes: list[tuple[int, str]] = []
program_globals: dict[str, Any] = {"__name__": "__main__"}


class Halt(BaseException):
    """Ends the run. A program that catches it meets it again on its next line."""


def halt() -> NoReturn:
    global is_halted, next_stop
    is_halted, next_stop = True, 0
    raise Halt


def tell(event: object) -> Any:
    answer = None if is_halted else json.loads(host(json.dumps(event, ensure_ascii=False)))
    return halt() if answer is None else answer


def flush() -> None:
    if writes:
        batch = writes[:]
        writes.clear()
        tell({"print": batch})


def stop(line: int | None) -> None:
    global next_stop, watched_depth
    flush()
    breakpoints.discard(line)
    next_stop, watched_depth, first, last = tell({"stop": [steps, line, len(stack), call_count]})
    breakpoints.update(range(first, last))


def answer(question: str, first: Any, budget: int) -> str:
    """What the host asks while the program stands at a step."""
    result: object
    if question == "first_steps":
        result = [first_step for _, first_step in stack[-first:]]
    elif question == "calls":
        result = values.calls(stack[max(first, 1) - 1 :], budget)
    else:
        only = {first: program_globals[first]} if first in program_globals else {}
        result = values.variables(only if first else program_globals, budget)
    return json.dumps(result, ensure_ascii=False)


def on_line(_code: CodeType, line: int) -> None:
    global steps
    if steps >= next_stop or line in breakpoints:
        stop(line)
    steps += 1


def on_jump(code: CodeType, source: int, target: int) -> object:
    """A loop that stays on one line takes a step each time round, although Python reports no new line."""
    line = one_line_loops.get((code, source))
    if line is None:
        lines = [line for start, end, line in code.co_lines() if start <= source < end or start <= target < end]
        if target > source or lines[0] is None or lines[0] != lines[-1]:
            return sys.monitoring.DISABLE
        line = one_line_loops[code, source] = lines[0]
    on_line(code, line)
    return None


def on_enter(code: CodeType, _offset: int, thrown: object = None) -> None:
    global call_count, next_stop
    if thrown is not None and code not in traced:
        return
    depth = len(stack)
    if depth >= recursion_limit:
        raise RecursionError("maximum recursion depth exceeded")
    stack.append((sys._getframe(1), steps))
    call_count += depth > 0
    if depth < watched_depth:
        next_stop = 0


def on_leave(_code: CodeType, _offset: int, _result: object) -> None:
    global next_stop
    if stack and stack[-1][0] is sys._getframe(1):
        stack.pop()
        if len(stack) < watched_depth:
            next_stop = 0


def functions_in(code: CodeType) -> Iterator[CodeType]:
    """Class bodies and generator expressions are code too, but nobody thinks of them as calls."""
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            if inner.co_flags & CO_OPTIMIZED and inner.co_name not in ("<genexpr>", "__annotate__"):
                yield inner
            yield from functions_in(inner)


def monitor(program: CodeType) -> None:
    callbacks: dict[int, Callable[..., object]] = {
        EVENTS.LINE: on_line,
        EVENTS.JUMP: on_jump,
        **dict.fromkeys([EVENTS.PY_START, EVENTS.PY_RESUME, EVENTS.PY_THROW], on_enter),
        **dict.fromkeys([EVENTS.PY_RETURN, EVENTS.PY_YIELD, EVENTS.PY_UNWIND], on_leave),
    }
    sys.monitoring.use_tool_id(TOOL, "quay-lui")
    for event, callback in callbacks.items():
        sys.monitoring.register_callback(TOOL, event, callback)
    # Python reports these two for all code or for none.
    everywhere = EVENTS.PY_THROW | EVENTS.PY_UNWIND
    sys.monitoring.set_events(TOOL, everywhere)
    for code in [program, *functions_in(program)]:
        traced.add(code)
        sys.monitoring.set_local_events(TOOL, code, sum(callbacks) - everywhere)


class Output(io.RawIOBase):
    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        writes.append((max(steps - 1, 0), bytes(data).decode(errors="replace")))
        if len(writes) >= WRITES_IN_A_BATCH or len(data) >= WRITES_IN_A_BATCH:
            flush()
        return len(data)


def act_as_a_judge(text: str) -> None:
    """A file that the program reads is its input, and a file that it writes is its output."""

    def open_file(_name: object, mode: str = "r", *_rest: object, **_options: object) -> Any:
        file: Any = io.BytesIO(text.encode()) if "r" in mode else Output()
        return file if "b" in mode else io.TextIOWrapper(file, encoding="utf-8", write_through=True)

    def set_recursion_limit(limit: int) -> None:
        global recursion_limit
        recursion_limit = min(limit, DEEPEST)

    sys.stdin, sys.stdout, sys.stderr = open_file(0), open_file(1, "w"), io.StringIO()
    # The limit is checked in `on_enter`, so that the tracer's own calls do not count towards it.
    sys.setrecursionlimit(3 * DEEPEST)
    random.seed(1)
    replacements: list[tuple[object, str, object]] = [
        (builtins, "open", open_file),
        (os, "read", lambda _file, _size: sys.stdin.buffer.read()),
        (sys, "setrecursionlimit", set_recursion_limit),
        # Programs start a thread only to get a larger stack.
        (threading, "stack_size", lambda _size=0: 0),
        (threading.Thread, "start", threading.Thread.run),
        (threading.Thread, "join", lambda *_: None),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)


def failed_subscript(source: str, place: TracebackType) -> tuple[int, int] | None:
    """The index and the size, found by working out both sides of `a[i]` again."""
    frame = place.tb_frame
    span = next(islice(frame.f_code.co_positions(), place.tb_lasti // 2, None))
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Subscript) and span == (
            node.lineno,
            node.end_lineno,
            node.col_offset,
            node.end_col_offset,
        ):
            calls = [ast.unparse(inner.func) for inner in ast.walk(node) if isinstance(inner, ast.Call)]
            if set(calls) <= {"len", "int", "ord", "abs"}:
                names = {**frame.f_globals, **frame.f_locals}
                return int(eval(ast.unparse(node.slice), names)), len(eval(ast.unparse(node.value), names))
    return None


def describe(error: BaseException, source: str) -> dict[str, object]:
    place, last = error.__traceback__, None
    while place:
        last = place if place.tb_frame.f_code.co_filename == FILE else last
        place = place.tb_next
    facts: dict[str, object] = {"name": type(error).__name__, "step": max(steps - 1, 0) if last else None}
    if last is None and isinstance(error, SyntaxError):
        return {**facts, "message": error.msg, "line": error.lineno}
    facts |= {"message": "", "line": last and last.tb_lineno}
    try:
        facts["message"] = str(error)[:1000]
        facts["subscript"] = failed_subscript(source, last) if last and isinstance(error, IndexError) else None
    except Exception:  # The program's own objects may fail again, and the error is then told without them.
        pass
    return facts


def run_to_end(source: str) -> None:
    try:
        program = compile(source, FILE, "exec")
        monitor(program)
        exec(program, program_globals)
    except SystemExit:
        pass
    except Halt:
        raise
    except BaseException as error:
        sys.monitoring.clear_tool_id(TOOL)
        flush()
        tell({"fail": describe(error, source)})
    stop(None)


def run() -> None:
    source, text, values.brief_budget, values.longest_list = tell("start")
    act_as_a_judge(text)
    try:
        run_to_end(source)
    except Halt:
        pass


def use_functools_without_c() -> None:
    """A call through C's `lru_cache` takes so much of the browser's stack that 400 of them fill it."""
    modules: dict[str, Any] = sys.modules
    modules["_functools"] = None
    del modules["functools"]
    importlib.import_module("functools")


use_functools_without_c()
