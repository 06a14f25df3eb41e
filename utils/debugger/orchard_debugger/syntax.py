"""Parses the expressions of Objective-C. Anything else, such as C++'s, is Unsupported."""

import codecs
import re
from typing import Callable, NamedTuple, Optional

from .host import Type, Unsupported


class Node(NamedTuple):
    """`kind` is an operator, with a `u` before a unary one, or a word such as `name` or `send`."""

    kind: str
    text: str = ""
    parts: tuple["Node", ...] = ()
    type: Optional[Type] = None


_TOKEN = re.compile(r"""\s*(
    "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])+'
  | 0[xX][0-9a-fA-F]+[uUlL]* | (?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?[uUlLfF]*
  | \$+\w* | \w+
  | \+\+ | -- | -> | <<=? | >>=? | && | \|\| | [-+*/%&|^<>=!]= | \S)""", re.VERBOSE)

_LEVELS = ["||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"]
_PRECEDENCE = {operator: level for level, row in enumerate(_LEVELS) for operator in row.split()}
_ASSIGNMENTS = "= += -= *= /= %= &= |= ^= <<= >>=".split()
_IGNORED_IN_TYPES = ("const volatile struct union enum __bridge __bridge_retained __strong __weak "
                     "__bridge_transfer __unsafe_unretained __kindof _Nullable _Nonnull").split()

# From a type's name and its number of stars to the type, if it is one.
FindType = Callable[[str, int], Optional[Type]]


def _is_name(token: str) -> bool:
    return token.isidentifier() or token.startswith("$")


def _unquote(token: str) -> str:
    try:
        escaped = codecs.decode(token[1:-1].encode(), "unicode_escape")
        return escaped.encode("latin-1").decode()
    except UnicodeError:
        raise Unsupported(f"Cannot read the escapes in {token}.") from None


class _Parser:
    def __init__(self, text: str, find_type: FindType) -> None:
        self.tokens: list[str] = _TOKEN.findall(text.strip().rstrip(";"))
        self.position = 0
        self.find_type = find_type

    def peek(self, ahead: int = 0) -> str:
        index = self.position + ahead
        return self.tokens[index] if index < len(self.tokens) else ""

    def take(self) -> str:
        self.position += 1
        return self.peek(-1)

    def accept(self, token: str) -> bool:
        found = self.peek() == token
        self.position += found
        return found

    def unexpected(self) -> Unsupported:
        return Unsupported(f"Did not expect {self.peek() or 'the end'} in the expression.")

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.unexpected()

    def name(self) -> str:
        if not _is_name(self.peek()):
            raise self.unexpected()
        return self.take()

    def expression(self) -> Node:
        left = self.binary(0)
        if self.accept("?"):
            chosen = left if self.peek() == ":" else self.expression()
            self.expect(":")
            return Node("?", parts=(left, chosen, self.expression()))
        if self.peek() in _ASSIGNMENTS and left.kind in ("name", ".", "->", "index", "u*"):
            return Node("=", self.take()[:-1], (left, self.expression()))
        return left

    def binary(self, lowest: int) -> Node:
        left = self.unary()
        while (level := _PRECEDENCE.get(self.peek(), -1)) >= lowest:
            left = Node(self.take(), parts=(left, self.binary(level + 1)))
        return left

    def unary(self) -> Node:
        if self.peek() in ("-", "+", "!", "~", "*", "&"):
            return Node("u" + self.take(), parts=(self.unary(),))
        if self.accept("sizeof"):
            described = self.type_in_parentheses()
            return Node("sizeof", parts=() if described else (self.unary(),), type=described)
        start = self.position
        if described := self.type_in_parentheses():
            return Node("cast", " ".join(self.tokens[start:self.position]), (self.unary(),),
                        described)
        return self.postfix(self.primary())

    def type_in_parentheses(self) -> Optional[Type]:
        """Takes nothing if there is no type here."""
        start, words, stars = self.position, [], 0
        if self.accept("("):
            while self.peek().isidentifier() or self.peek() in ("*", "<"):
                token = self.take()
                if token == "<":
                    self.skip_angle_brackets()
                elif token == "*":
                    stars += 1
                elif token not in _IGNORED_IN_TYPES:
                    words.append("*" if stars else token)  # a name after a star: it multiplies
            if words and "*" not in words and self.accept(")"):
                if described := self.find_type(" ".join(words), stars):
                    return described
        self.position = start
        return None

    def skip_angle_brackets(self) -> None:
        """Protocols and type arguments, which change nothing at run time."""
        depth = 1
        while depth > 0 and self.peek():
            token = self.take()
            depth += (token == "<") - (token == ">") - 2 * (token == ">>")

    def items(self, end: str, in_pairs: bool = False) -> tuple[Node, ...]:
        found = []
        while not self.accept(end):
            found.append(self.expression())
            if in_pairs:
                self.expect(":")
                found.append(self.expression())
            if self.peek() != end:
                self.expect(",")
        return tuple(found)

    def postfix(self, node: Node) -> Node:
        while True:
            if self.peek() in (".", "->"):
                node = Node(self.take(), self.name(), (node,))
            elif self.accept("("):
                node = Node("call", parts=(node, *self.items(")")))
            elif self.accept("["):
                node = Node("index", parts=(node, self.expression()))
                self.expect("]")
            else:
                return node

    def primary(self) -> Node:
        token = self.peek()
        if self.accept("("):
            node = self.expression()
            self.expect(")")
            return node
        if self.accept("["):
            return self.send()
        if self.accept("@"):
            return self.literal()
        if len(token) > 1 and token[0] == '"':
            return Node("string", _unquote(self.take()))
        if len(token) > 1 and token[0] == "'" and len(_unquote(token)) == 1:
            return Node("character", _unquote(self.take()))
        if re.match(r"\.?\d", token):
            return Node("number", self.take())
        return Node("name", self.name())

    def send(self) -> Node:
        parts, selector = [self.expression()], ""
        if self.peek(1) == "]":
            selector = self.name()
        while self.peek() != "]":
            if not (selector and self.accept(",")):
                selector += ("" if self.peek() == ":" else self.name()) + ":"
                self.expect(":")
            parts.append(self.expression())
        if not selector:
            raise self.unexpected()
        self.expect("]")
        return Node("send", selector, tuple(parts))

    def literal(self) -> Node:
        if self.accept("["):
            return Node("@array", parts=self.items("]"))
        if self.accept("{"):
            return Node("@dictionary", parts=self.items("}", in_pairs=True))
        if self.peek() in ("selector", "protocol"):
            kind, text = "@" + self.take(), ""
            self.expect("(")
            while not self.accept(")"):
                text += ":" if self.accept(":") else self.name()
            return Node(kind, text)
        if self.accept("-"):
            return Node("@box", parts=(Node("u-", parts=(self.primary(),)),))
        return Node("@box", parts=(self.primary(),))


def parse(text: str, find_type: FindType) -> Node:
    parser = _Parser(text, find_type)
    try:
        node = parser.expression()
    except RecursionError:
        raise Unsupported("The expression is nested too deeply.") from None
    parser.expect("")
    return node
