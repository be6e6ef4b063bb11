"""The answer to one utterance."""

from dataclasses import asdict, dataclass
from typing import Any

from car_nlu.commands.command import KEYS, Command
from car_nlu.errors import Fallback
from car_nlu.language.clauses import Clause


@dataclass(frozen=True)
class ParseResult:
    text: str
    model: str
    """The model that answered."""
    commands: tuple[Command, ...] = ()
    """What to do, in order."""
    clauses: tuple[Clause, ...] = ()
    """What was said. Each clause made a command or has a reason."""
    intents: tuple[str, ...] = ()
    """The utterance's intents, CADS's and our extra ones, sorted."""
    label: str = ""
    """CADS's intents alone, joined with `#`; empty when there are none."""
    fallback: Fallback | None = None
    """Why SDJN answered in place of Auto-HPIF; None when the first choice did."""

    def to_dict(self) -> dict[str, Any]:
        """The result as JSON types. A command has its `notation`, and only the keys that apply."""
        return asdict(self) | {"commands": [_command_dict(command) for command in self.commands]}


def _command_dict(command: Command) -> dict[str, Any]:
    present = dict(command.pairs)
    fields = {name: value for name, value in asdict(command).items() if name in present or name not in KEYS}
    return {"notation": command.notation, **fields}
