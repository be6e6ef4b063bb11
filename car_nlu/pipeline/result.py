"""The answer to one utterance."""

from dataclasses import asdict, dataclass, field
from typing import Any

from car_nlu.catalog.command import KEYS, Command
from car_nlu.errors import Fallback
from car_nlu.text.clauses import Clause, Pick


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
    selection: int | None = None
    """The item that the speaker picked from a list: 2 for 第二个, and -1 for 最后一个."""
    context: str = field(default="", compare=False, repr=False)
    """Opaque. Pass it with the next utterance."""
    pick: Pick | None = None
    """A selection that has no number: 下一页, or 最近的那个."""
    choices: tuple[Command, ...] = ()
    """What a clause may have meant. Ask which, and do none: the answer makes the command."""
    own_schema: bool = False
    """The model was trained on a user's own labels, so there are clauses and never commands."""

    def to_dict(self) -> dict[str, Any]:
        """The result as JSON types. A command has its `notation`, and only the keys that apply."""
        return asdict(self) | {key: list(map(_command_dict, getattr(self, key))) for key in ("commands", "choices")}


def _command_dict(command: Command) -> dict[str, Any]:
    absent = set(KEYS).difference(dict(command.pairs)) | ({"vss", "vhal"} if command.vss is None else set())
    fields = {name: value for name, value in asdict(command).items() if name not in absent}
    return {"notation": command.notation, **fields}
