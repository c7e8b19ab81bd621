"""Writes a program's variables as the JSON of `Value` in crates/tracer/src/value.rs.

It calls none of the program's own methods, since looking must not change the run.
"""

import math
from collections import deque
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import partial
from inspect import CO_VARARGS, CO_VARKEYWORDS
from itertools import islice, takewhile
from operator import is_
from types import FrameType, ModuleType
from typing import Any

Json = dict[str, Any]

DEEPEST = 12
CELLS_FOR_A_VALUE = 6
"""Of a list of lists, this many cells are looked at for each value of the budget."""
KINDS: list[tuple[Any, str]] = [
    (list, "Sequence"),
    (deque, "Sequence"),
    (tuple, "Tuple"),
    (set, "Set"),
    (frozenset, "Set"),
]
UNREAD = {"Other": "…"}

# The host sets these.
brief_budget = 0
longest_list = 0


class Writer:
    def __init__(self, budget: int) -> None:
        self.budget = budget

    def value(self, value: Any, depth: int = 0) -> Json:
        self.budget -= 1
        kind = type(value)
        if kind is int:
            if -(2**31) <= value < 2**31:
                return {"Int": value}
            return {"Number": str(value)} if value.bit_length() < 3 * longest_list else UNREAD
        if kind is bool:
            return {"Bool": value}
        if kind is str:
            return {"Text": value[:longest_list]}
        if kind in (float, Decimal, Fraction):
            return {"Number": str(value)[:longest_list]}
        if value is None or kind in (range, complex):
            return {"Other": repr(value)}
        if depth >= DEEPEST or self.budget < 0:
            return UNREAD
        if issubclass(kind, dict):
            return self.items("Map", dict.items(value), dict.__len__(value), depth)
        for base, name in KINDS:
            if issubclass(kind, base):
                return self.items(name, base.__iter__(value), base.__len__(value), depth)
        if kind.__module__ == "__main__" and kind.__dictoffset__:
            fields = object.__getattribute__(value, "__dict__").items()
            return {"Record": [[str(name), self.value(field, depth + 1)] for name, field in fields]}
        return {"Other": f"<{kind.__name__}>"}

    def items(self, kind: str, source: Iterable[Any], length: int, depth: int) -> Json:
        cells = CELLS_FOR_A_VALUE * (self.budget + 10)
        items = list(islice(source, min(longest_list, cells)))
        if items and type(items[0]) is list:
            del items[max(1, cells // max(1, len(items[0]))) :]
        known = len(items)
        # Equal items at the end are written once. Most are the very same object, which is quick to see.
        if items:
            del items[known + 1 - len(list(takewhile(partial(is_, items[-1]), reversed(items)))) :]
        written = [self.value(item, depth + 1) for item in takewhile(lambda _: self.budget > 0, items)]
        if len(written) < len(items):
            known = len(written)
        while len(written) > 1 and written[-1] == written[-2]:
            written.pop()
        return {"List": {"kind": kind, "items": written, "known": known, "length": length}}


def is_variable(name: object, value: object) -> bool:
    """Functions, modules and what `from math import *` brings are names too, but hold none of the program's state."""
    if not isinstance(name, str) or name.startswith("__"):
        return False
    return not (callable(value) or type(value) is ModuleType or vars(math).get(name, math) is value)


def variables(names: Mapping[str, object], budget: int, always: Iterable[str] = ()) -> list[Json]:
    shown = {name: names.get(name) for name in always}
    shown |= {name: value for name, value in names.items() if is_variable(name, value)}
    return [{"name": name, "value": Writer(budget).value(value)} for name, value in shown.items()]


def call(frame: FrameType, first_step: int, budget: int) -> Json:
    code = frame.f_code
    count = code.co_argcount + code.co_kwonlyargcount + (code.co_flags & (CO_VARARGS | CO_VARKEYWORDS)).bit_count()
    # At the top level the locals are the globals, apart from those of a comprehension.
    names = {} if frame.f_locals is frame.f_globals else frame.f_locals
    return {
        "name": code.co_name,
        "first_step": first_step,
        "line": frame.f_lineno or 0,
        "locals": variables(names, budget, code.co_varnames[:count]),
        "argument_count": count,
    }


def calls(stack: list[tuple[FrameType, int]], budget: int) -> list[Json]:
    return [call(*entry, budget if entry is stack[-1] else brief_budget) for entry in stack]
