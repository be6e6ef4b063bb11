"""What the guard reads in the clauses beside a request, since a model may have cut them apart wrongly."""

from dataclasses import dataclass
from itertools import takewhile

from car_nlu.resolve.numerals import read_amount
from car_nlu.resolve.outline import outline, pattern, without_names
from car_nlu.resolve.request import Request
from car_nlu.text.clauses import OTHER, UNDOING_NOTHING, Domain, Mood, Reason, Relation
from car_nlu.text.normalising import normalise

_ACTING = (Domain.VEHICLE, Domain.PHONE)


@dataclass(frozen=True)
class Neighbours:
    """An utterance's requests, each with its text from `with_slots`. The methods take the index of one."""

    requests: list[Request]
    texts: list[str]
    idle: list[bool]
    """Which came to nothing before the guard ran, and are about nothing of their own."""

    @classmethod
    def of(cls, requests: list[Request], texts: list[str]) -> "Neighbours":
        idle = [
            (one.reason is not None or one.is_open) and one.clause.relation in UNDOING_NOTHING and not one.clause.slots
            for one in requests
        ]
        return cls(requests, texts, idle)

    def text_around(self, index: int) -> str:
        """Its text with what was cut off it: a model may take 十分钟后 or 就免了 for a clause of its own."""
        texts, after = self.texts, index + 1
        before = texts[index - 1] if index and self.idle[index - 1] else self._cut_off_start(index)
        goes_on = after < len(texts) and (self.idle[after] or self._completes(index))
        return before + texts[index] + (texts[after] if goes_on else "")

    def shares_a_verb(self, index: int) -> bool:
        """Whether it leans on another clause, or on the turn before. In 车门和童锁都锁上, none suits 车门."""
        requests, request = self.requests, self.requests[index]
        if request.follows_up or request.clause.relation is not Relation.NEW or self._is_joined(index):
            return True
        later = range(index + 1, len(requests))
        suits = pattern("[VOQ!]|{quitting}" if request.action == "off" else "[VO]")
        return any(
            "A" in (text := outline(self.texts[at], request))
            or (requests[at].action == request.action and suits.search(text))
            for at in takewhile(lambda at: requests[at].clause.relation is Relation.CONTINUES, later)
        )

    def is_retracted(self, index: int) -> bool:
        """The next clause takes it back or narrows it (开空调，就后排的), and the model did not notice."""
        if index + 1 == len(self.requests):
            return False
        request, following, text = self.requests[index], self.requests[index + 1], self.texts[index + 1]
        same = (following.target, following.action) == (request.target, request.action)
        same = same and following.options in ([], request.options)
        narrows = same and following.names_a_zone and not request.zones and pattern("{narrowing}").match(text)
        turns = following.target is request.target and following.action != request.action and not following.clause.slots
        takes_back = pattern("{retraction}|{after_all}" if turns else "{retraction}").match(text)
        return following.clause.relation in UNDOING_NOTHING and bool(narrows or takes_back)

    def is_dictated(self, index: int) -> bool:
        """An earlier clause opens a message, a note or a song's line, and nothing has closed it."""
        for at in reversed(range(index)) if self.requests[index].clause.domain in _ACTING else ():
            if pattern("{moving_on}").match(self.texts[at + 1]):
                return False
            unread = self._is_unknown(at) or self.requests[at].reason is Reason.UNSURE
            if pattern("{dictating}|{quoting}" if unread else "{quoting}").search(self.texts[at]):
                return True
        return False

    def is_an_alternative(self, index: int) -> bool:
        """Either half of 现在是内循环还是外循环."""
        asks = pattern("{alternatives}").search
        pairs = (self.texts[first : second + 1] for first, second in self._pairs(index))
        return bool(asks(self.texts[index])) or any(asks(";".join(two)) and not any(map(asks, two)) for two in pairs)

    def doubt(self, index: int) -> str | None:
        """What in its neighbours shows that a request for the car may have been misread."""
        if len(self.texts) == 1 or self.requests[index].clause.domain is not Domain.VEHICLE:
            return None
        checks = {
            "its name runs together with an unknown function's": self._may_be_one_name,
            "the verb of its list says the opposite": self._contradicts_its_list,
            "it may be the end of the title before it": self._may_end_a_title,
            "its amount may be that of another device": self._has_the_others_amount,
            "it names no device, and goes on from another": self._strays,
            "the zone after it may be its own": self._may_have_lost_its_zone,
            "its zone may be that of the clause before": self._may_have_taken_a_zone,
            "the clause after it is in doubt, and may limit it": self._may_be_limited,
            "its zone may be one that the clause before leaves out": self._follows_an_exception,
            "the clause after it may name the device that is meant": self._may_be_replaced,
            "the clause after it may spare one of its zones": self._may_spare_a_zone,
            "the clause after it may forbid one of its zones": self._may_be_forbidden_in_part,
            "it may be the value of the setting before it": self._may_be_a_setting,
            "its device is that of the modes before it": self._only_holds_the_modes,
        }
        return next((why for why, check in checks.items() if check(index)), None)

    def _may_be_one_name(self, index: int) -> bool:
        """关闭头枕屏蓝牙."""
        return any(
            (self._is_unknown(first) or self._is_unknown(second))
            and pattern("{one_name}").fullmatch(f"{self.texts[first]};{self.texts[second]}")
            for first, second in self._pairs(index)
        )

    def _contradicts_its_list(self, index: int) -> bool:
        """The 吹脸 of 吹脸和吹脚都关掉, read as on, or the 门锁 of 关上车窗和门锁, read as off."""
        request = self.requests[index]
        is_a_lock = request.target and request.target.verb_decides
        if not (request.action == "on" or is_a_lock) or pattern("{verb}").search(self.texts[index]):
            return False
        listed = (first + second - index for first, second in self._pairs(index) if self._are_listed(first, second))
        verbs = (pattern("{switching}").search(self.texts[other]) for other in listed)
        return {outline(verb[0], request) for verb in verbs if verb} == {"Z"}

    def _pairs(self, index: int) -> list[tuple[int, int]]:
        return [(first, first + 1) for first in (index - 1, index) if 0 <= first < len(self.texts) - 1]

    def _are_listed(self, first: int, second: int) -> bool:
        alike = self.requests[first].target is self.requests[second].target
        return self.requests[second].clause.relation is Relation.CONTINUES or (alike and self._is_joined(second))

    def _may_end_a_title(self, index: int) -> bool:
        """The 有点凉 of 放一首小风有点凉, or what follows a singer's 的."""
        clause, before = self.requests[index].clause, self.requests[index - 1].clause
        runs_on = index > 0 and any(clause.start - slot.end in (0, 1) for slot in before.named("song", "singer"))
        return runs_on and clause.mood is Mood.COMPLAINT and not clause.slots

    def _has_the_others_amount(self, index: int) -> bool:
        """In 空调开到最低风量最高温度 each amount is for the name after it, wherever the model has cut the words."""
        request = self.requests[index]
        if not (request.target and request.target.climate):
            return False
        found = pattern("{amounts_first}").search("".join(without_names(one.clause) for one in self.requests))
        pairs = (found.group(1, 2), found.group(3, 4)) if found else ()
        amounts = {request.target.is_called(name): read_amount(amount) for amount, name in pairs}
        return len(amounts) > 1 and request.amount != amounts[True] and request.amount in (None, amounts[False])

    def _strays(self, index: int) -> bool:
        """打开后视镜加热，调到最大挡, read as the seat's heating. Degrees can only be a temperature."""
        request, before = self.requests[index], self.requests[index - 1].target
        if not (index and before and request.target and request.clause.relation is Relation.CONTINUES):
            return False
        related = before is request.target or request.target.name in before.passes_to or before.climate
        only_an_amount = pattern("[^DM]*O[^DM]*").fullmatch(self.texts[index])
        return bool(only_an_amount) and not related and "celsius" not in request.target.units

    def _may_have_lost_its_zone(self, index: int) -> bool:
        """开一下侧窗副驾下一首: the next clause has no use for 副驾. In 关车窗后排的开空调, either may have it."""
        request = self.requests[index]
        if index + 1 == len(self.texts) or request.zones or not (request.target and request.target.zones):
            return False
        following = self.requests[index + 1]
        start = "{trailing_zone}" if following.clause.domain is Domain.VEHICLE else "{leading_zone}|L的"
        return following.clause.start == request.clause.end and bool(pattern(start).match(self.texts[index + 1]))

    def _may_have_taken_a_zone(self, index: int) -> bool:
        return index > 0 and self._may_have_lost_its_zone(index - 1)

    def _may_be_limited(self, index: int) -> bool:
        """The 一半就好 of 窗户降下来，别降到底，一半就好."""
        if index + 1 == len(self.texts):
            return False
        request, following = self.requests[index : index + 2]
        adds = (following.amount and not request.amount) or (following.names_a_zone and not request.zones)
        unsure = following.reason is Reason.UNSURE and following.target is request.target
        apart = "[DM也]|{joint}" if request.clause.slots else "也|{joint}"  # A bare verb has yet to get its device.
        return bool(adds and unsure and not pattern(apart).search(self.texts[index + 1]))

    def _may_be_replaced(self, index: int) -> bool:
        """亮度调低一些，抬头显示的."""
        after = self.requests[index + 1 : index + 2]
        another = after and after[0].target is not self.requests[index].target
        return bool(another and pattern("{instead}").fullmatch(self.texts[index + 1]))

    def _may_be_forbidden_in_part(self, index: int) -> bool:
        """门都解锁，左后门不要解, where the model reads another target in the second."""
        if index + 1 == len(self.texts):
            return False
        request, following = self.requests[index : index + 2]
        ours, theirs = (set(pattern("{verb}").findall(text)) for text in self.texts[index : index + 2])
        forbids = following.mood is Mood.PROHIBITION and following.names_a_zone
        return forbids and request.zones == ["all"] and following.target is not request.target and bool(ours & theirs)

    def _may_spare_a_zone(self, index: int) -> bool:
        """车门全部解锁，左后门除外, where the model reads no exception to it in the second."""
        if index + 1 == len(self.texts) or not pattern("[LX].*(?:{sparing})").search(self.texts[index + 1]):
            return False
        request, following = self.requests[index : index + 2]
        read = following.clause.relation is Relation.EXCEPTS and following.target is request.target
        related = following.target is request.target or request.zones == ["all"]
        return related and not (read or request.names_a_zone)

    def _follows_an_exception(self, index: int) -> bool:
        """按摩除了, and then 主驾都关掉."""
        return index > 0 and bool(pattern("{leaving_out};L").search(";".join(self.texts[index - 1 : index + 1])))

    def _only_holds_the_modes(self, index: int) -> bool:
        """The 空调 of 吹脸的那个空调关掉."""
        request, before = self.requests[index], self.requests[index - 1]
        if not (index and before.target and request.target) or request.action != before.action:
            return False
        verbless = "M" in self.texts[index - 1] and not pattern("{switching}|D").search(self.texts[index - 1])
        together = before.target.climate and request.target.climate and "M" not in self.texts[index]
        return verbless and together and bool(pattern("{of_that}").match(self.texts[index]))

    def _may_be_a_setting(self, index: int) -> bool:
        """The 只开主驾门 of 遥控解锁改成只开主驾门."""
        unread = index > 0 and self.requests[index - 1].reason in (Reason.UNSUPPORTED, Reason.UNSURE)
        return unread and self.requests[index].moves and bool(pattern("{only}").match(self.texts[index]))

    def _is_unknown(self, index: int) -> bool:
        request = self.requests[index]
        return request.clause.target == OTHER and request.target is None

    def _is_joined(self, index: int) -> bool:
        return bool(pattern("{joint}").match(self.texts[index]))

    def _cut_off_start(self, index: int) -> str:
        """The clause before, if it came to nothing and is only a number, a zone or the start of a name."""
        request, before, text = self.requests[index], self.requests[index - 1], self.texts[index - 1]
        if not index or before.reason is None or request.clause.relation is not Relation.NEW:
            return ""
        if pattern("O{span_of_time}?").fullmatch(text) or normalise(before.clause.text).text.isdecimal():
            return without_names(before.clause)
        if not self.texts[index].startswith("D"):
            return ""
        if text == "D":  # 流媒体后视镜 and 屏幕 are one name.
            return "U" if before.target is not request.target else ""
        lacks_it = before.names_a_zone and not request.zones
        unfinished = pattern("{bare}").fullmatch(text) and not pattern("{verb}").search(text)
        return "U" if lacks_it and (unfinished or self.texts[index] == "D") else ""

    def _completes(self, index: int) -> bool:
        """The next clause is the rest of a number, what the request is changed into, or only its delay."""
        following = self.requests[index + 1]
        same = following.target is self.requests[index].target and following.clause.relation is not Relation.CORRECTS
        text = self.texts[index + 1]
        delays = following.mood is Mood.CONDITION and not (following.clause.slots or pattern("{verb}").search(text))
        return same and bool(delays or pattern("{completion}").fullmatch(text))
