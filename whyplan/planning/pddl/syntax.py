"""PDDL text as nested lists of lower-case words. Places are worked out only when a message needs one."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from whyplan.errors import InputError
from whyplan.text_files import check_size

MAX_DEPTH = 200

Node = list[Any]
"""A bracketed list of words and nodes."""

_COMMENT = re.compile(r";[^\n\r]*")
_DASH = re.compile("[\u2010-\u2015\u2212]")  # what word processors make of a hyphen
_TOKEN = re.compile(r";[^\n\r]*|([()]|\?[^\s()?;]*|[^\s()?;]+)")


class Mistake(Exception):
    """Bad input at `node[index]`, or at the node's opening bracket."""

    def __init__(self, cause: str, node: Node, index: int | None = None):
        self.cause, self.node, self.index = cause, node, index


class Document:
    def __init__(self, text: str, name: str):
        check_size(text, name)
        self.text, self.name = text.removeprefix("\ufeff"), name
        self.root = self._nest()

    def _nest(self) -> Node:
        spaced = _COMMENT.sub("", self.text).lower().replace("(", " ( ").replace(")", " ) ").replace("?", " ?")
        spaced = spaced if spaced.isascii() else _DASH.sub("-", spaced)
        root: Node = []
        node, enclosing = root, []
        for count, word in enumerate(spaced.split()):
            if word == "(":
                enclosing.append(node)
                node = []
                enclosing[-1].append(node)
                if len(enclosing) > MAX_DEPTH:
                    raise self._error(f"The brackets are nested more than {MAX_DEPTH} levels deep.", count)
            elif word != ")":
                node.append(word)
            elif enclosing:
                node = enclosing.pop()
            else:
                raise self._unbalanced(root, "This ')' closes no bracket.", count)
        if enclosing:
            self.root = root
            raise self._unbalanced(root, "This '(' is never closed.", self._token(node))
        return root

    def _unbalanced(self, root: Node, cause: str, token: int) -> InputError:
        """The count only goes wrong at the end of the file. A section in the wrong place is nearer to the slip."""
        self.root = root
        try:
            check_sections(root)
        except Mistake as mistake:
            return self.place(mistake) or self._error(cause, token)
        return self._error(cause, token)

    def place(self, mistake: Mistake) -> InputError | None:
        """The mistake with its file, line and column, if it lies in this document."""
        if mistake.node is not self.root and not any(item is mistake.node for item in _tokens(self.root)):
            return None
        return self._error(mistake.cause, self._token(mistake.node, mistake.index))

    def span(self, node: Node) -> tuple[int, int]:
        """Where the node starts and ends in the text."""
        return self._offset(self._token(node)), self._offset(self._token(node, len(node))) + 1

    def _token(self, node: Node, index: int | None = None) -> int:
        start = next((count for count, item in enumerate(_tokens(self.root)) if item is node), -1)
        return max(start, 0) if index is None else start + 1 + sum(1 for _ in _tokens(node[:index]))

    def _offset(self, token: int) -> int:
        offsets = (match.start() for match in _TOKEN.finditer(self.text) if match[1])
        return next(islice(offsets, token, None), len(self.text))

    def _error(self, cause: str, token: int) -> InputError:
        offset = self._offset(token)
        line_start = self.text.rfind("\n", 0, offset)
        return InputError(cause, self.name, self.text.count("\n", 0, offset) + 1, offset - line_start)


@contextmanager
def placing(*documents: Document) -> Iterator[None]:
    """Turns a Mistake into an InputError."""
    try:
        yield
    except Mistake as mistake:
        placed = next(filter(None, (document.place(mistake) for document in documents)), None)
        raise placed or InputError(mistake.cause, documents[-1].name) from None
    except (RecursionError, OverflowError):
        files = " or ".join(document.name for document in documents)
        raise InputError("An expression is nested too deeply, or its value is too large.", files) from None


def check_sections(root: Node) -> None:
    """Finds a missing or extra bracket from a keyword such as `:action` that lies too deep or too shallow."""
    for index, item in enumerate(root[1:], 1):
        if _is_keyword(head(item) or item):
            raise Mistake("This lies outside (define ...), so there is one ')' too many before it.", root, index)
    for definition in (item for item in root if head(item) == "define"):
        for index, section in enumerate(definition):
            if _is_keyword(section):
                raise Mistake(f"'{section}' lies outside its section: a ')' too many, or no '('.", definition, index)
            if isinstance(section, list):
                _check_closed(section, section)


def _check_closed(node: Node, section: Node) -> None:
    for index, item in enumerate(node):
        if isinstance(item, list):
            _check_closed(item, section)
        elif node is not section and item[0] == ":":
            raise Mistake(f"A ')' is missing before '{item}', in the section {shown(section[:2])}.", node, index)


def _is_keyword(item: Any) -> bool:
    return isinstance(item, str) and item.startswith(":")


def _tokens(node: Node) -> Iterator[Any]:
    """An item for each token inside the node: a node stands for its opening bracket."""
    for item in node:
        yield item
        if isinstance(item, list):
            yield from _tokens(item)
            yield ")"


def words(node: Node) -> Iterator[str]:
    return (token for token in _tokens(node) if isinstance(token, str))


def head(item: Any) -> str:
    """The first word of a node; empty for anything else."""
    return item[0] if isinstance(item, list) and item and isinstance(item[0], str) else ""


def shown(item: Any, width: int = 60) -> str:
    """A word or node as text for a message."""
    text = item if isinstance(item, str) else f"({' '.join(shown(part, width) for part in item[:width])})"
    return text if len(text) <= width else text[: width - 3] + "..."


def child(node: Node, index: int, expected: str) -> Node:
    if index >= len(node) or isinstance(node[index], str):
        raise unexpected(node, index, f"{expected} in brackets")
    return node[index]


def word(node: Node, index: int, expected: str) -> str:
    if index >= len(node) or not isinstance(node[index], str):
        raise unexpected(node, index, expected)
    return node[index]


def unexpected(node: Node, index: int, expected: str) -> Mistake:
    found = shown(node[index]) if index < len(node) else ")"
    return Mistake(f"Expected {expected}, but found '{found}'.", node, min(index, len(node)))


def check_length(node: Node, count: int) -> None:
    """The node must have `count` items after its first word."""
    if len(node) != count + 1:
        hint = " Join several with (and ...), and check the brackets." if len(node) > count + 1 else ""
        raise Mistake(f"'{node[0]}' takes {count} part{'s' * (count != 1)}, but has {len(node) - 1}.{hint}", node)
