from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Action(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ACTION_UNSPECIFIED: _ClassVar[Action]
    ACTION_ON: _ClassVar[Action]
    ACTION_OFF: _ClassVar[Action]
    ACTION_OPEN: _ClassVar[Action]
    ACTION_CLOSE: _ClassVar[Action]
    ACTION_TILT: _ClassVar[Action]
    ACTION_SET: _ClassVar[Action]
    ACTION_UP: _ClassVar[Action]
    ACTION_DOWN: _ClassVar[Action]
    ACTION_MUTE: _ClassVar[Action]
    ACTION_UNMUTE: _ClassVar[Action]
    ACTION_GO: _ClassVar[Action]
    ACTION_SEARCH: _ClassVar[Action]
    ACTION_START: _ClassVar[Action]
    ACTION_STOP: _ClassVar[Action]
    ACTION_HELP: _ClassVar[Action]
    ACTION_VIEW: _ClassVar[Action]
    ACTION_ZOOM_IN: _ClassVar[Action]
    ACTION_ZOOM_OUT: _ClassVar[Action]
    ACTION_PLAY: _ClassVar[Action]
    ACTION_PAUSE: _ClassVar[Action]
    ACTION_NEXT: _ClassVar[Action]
    ACTION_PREVIOUS: _ClassVar[Action]
    ACTION_ADD: _ClassVar[Action]
    ACTION_MOVE: _ClassVar[Action]
    ACTION_FORWARD: _ClassVar[Action]
    ACTION_REWIND: _ClassVar[Action]
    ACTION_RESTART: _ClassVar[Action]
    ACTION_REMOVE: _ClassVar[Action]
    ACTION_OVERVIEW: _ClassVar[Action]
    ACTION_SWITCH: _ClassVar[Action]
    ACTION_MAIN_ROAD: _ClassVar[Action]
    ACTION_SIDE_ROAD: _ClassVar[Action]
    ACTION_REMOVE_STOP: _ClassVar[Action]
    ACTION_SAVE: _ClassVar[Action]
    ACTION_CALL: _ClassVar[Action]
    ACTION_ANSWER: _ClassVar[Action]
    ACTION_HANG_UP: _ClassVar[Action]
    ACTION_REDIAL: _ClassVar[Action]
    ACTION_HOME: _ClassVar[Action]
    ACTION_BACK: _ClassVar[Action]
    ACTION_GET: _ClassVar[Action]

class Direction(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DIRECTION_UNSPECIFIED: _ClassVar[Direction]
    DIRECTION_FORWARD: _ClassVar[Direction]
    DIRECTION_BACKWARD: _ClassVar[Direction]
    DIRECTION_UP: _ClassVar[Direction]
    DIRECTION_DOWN: _ClassVar[Direction]
    DIRECTION_LEFT: _ClassVar[Direction]
    DIRECTION_RIGHT: _ClassVar[Direction]

class Zone(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ZONE_UNSPECIFIED: _ClassVar[Zone]
    ZONE_DRIVER: _ClassVar[Zone]
    ZONE_PASSENGER: _ClassVar[Zone]
    ZONE_FRONT: _ClassVar[Zone]
    ZONE_REAR: _ClassVar[Zone]
    ZONE_REAR_LEFT: _ClassVar[Zone]
    ZONE_REAR_RIGHT: _ClassVar[Zone]
    ZONE_LEFT: _ClassVar[Zone]
    ZONE_RIGHT: _ClassVar[Zone]
    ZONE_THIRD_ROW: _ClassVar[Zone]
    ZONE_ALL: _ClassVar[Zone]
    ZONE_SPEAKER: _ClassVar[Zone]
    ZONE_THIRD_LEFT: _ClassVar[Zone]
    ZONE_THIRD_RIGHT: _ClassVar[Zone]

class Seat(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SEAT_UNSPECIFIED: _ClassVar[Seat]
    SEAT_DRIVER: _ClassVar[Seat]
    SEAT_PASSENGER: _ClassVar[Seat]
    SEAT_REAR_LEFT: _ClassVar[Seat]
    SEAT_REAR_RIGHT: _ClassVar[Seat]
    SEAT_THIRD_LEFT: _ClassVar[Seat]
    SEAT_THIRD_RIGHT: _ClassVar[Seat]

class Call(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CALL_UNSPECIFIED: _ClassVar[Call]
    CALL_RINGING: _ClassVar[Call]
    CALL_ACTIVE: _ClassVar[Call]

class Source(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SOURCE_UNSPECIFIED: _ClassVar[Source]
    SOURCE_MUSIC: _ClassVar[Source]
    SOURCE_RADIO: _ClassVar[Source]
    SOURCE_VIDEO: _ClassVar[Source]

class Gear(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    GEAR_UNSPECIFIED: _ClassVar[Gear]
    GEAR_PARK: _ClassVar[Gear]
    GEAR_REVERSE: _ClassVar[Gear]
    GEAR_NEUTRAL: _ClassVar[Gear]
    GEAR_DRIVE: _ClassVar[Gear]

class Pick(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PICK_UNSPECIFIED: _ClassVar[Pick]
    PICK_NEXT_PAGE: _ClassVar[Pick]
    PICK_PREVIOUS_PAGE: _ClassVar[Pick]
    PICK_NEAREST: _ClassVar[Pick]
    PICK_CHEAPEST: _ClassVar[Pick]
    PICK_BEST_RATED: _ClassVar[Pick]

class Verdict(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    VERDICT_UNSPECIFIED: _ClassVar[Verdict]
    VERDICT_ALLOW: _ClassVar[Verdict]
    VERDICT_CONFIRM: _ClassVar[Verdict]

class Missing(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MISSING_UNSPECIFIED: _ClassVar[Missing]
    MISSING_AMOUNT: _ClassVar[Missing]
    MISSING_MODE: _ClassVar[Missing]
    MISSING_PLACE: _ClassVar[Missing]
    MISSING_DEVICE: _ClassVar[Missing]
    MISSING_DIRECTION: _ClassVar[Missing]
    MISSING_NAME: _ClassVar[Missing]

class Extent(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    EXTENT_UNSPECIFIED: _ClassVar[Extent]
    EXTENT_MIN: _ClassVar[Extent]
    EXTENT_MID: _ClassVar[Extent]
    EXTENT_MAX: _ClassVar[Extent]
    EXTENT_LITTLE: _ClassVar[Extent]

class Route(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ROUTE_UNSPECIFIED: _ClassVar[Route]
    ROUTE_AVOID_HIGHWAY: _ClassVar[Route]
    ROUTE_PREFER_HIGHWAY: _ClassVar[Route]
    ROUTE_AVOID_CONGESTION: _ClassVar[Route]
    ROUTE_AVOID_TOLL: _ClassVar[Route]
    ROUTE_SHORTEST: _ClassVar[Route]
    ROUTE_FASTEST: _ClassVar[Route]
    ROUTE_AVOID_ELEVATED: _ClassVar[Route]

class Item(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ITEM_UNSPECIFIED: _ClassVar[Item]
    ITEM_BATTERY: _ClassVar[Item]
    ITEM_RANGE: _ClassVar[Item]
    ITEM_FUEL: _ClassVar[Item]
    ITEM_TYRE_PRESSURE: _ClassVar[Item]
    ITEM_ODOMETER: _ClassVar[Item]
    ITEM_OUTSIDE_TEMPERATURE: _ClassVar[Item]
    ITEM_CABIN_TEMPERATURE: _ClassVar[Item]
    ITEM_LOCATION: _ClassVar[Item]
    ITEM_ETA: _ClassVar[Item]
    ITEM_DISTANCE: _ClassVar[Item]
    ITEM_TRAFFIC: _ClassVar[Item]
    ITEM_NOW_PLAYING: _ClassVar[Item]

class Relation(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    RELATION_UNSPECIFIED: _ClassVar[Relation]
    RELATION_NEW: _ClassVar[Relation]
    RELATION_CONTINUES: _ClassVar[Relation]
    RELATION_CORRECTS: _ClassVar[Relation]
    RELATION_CANCELS: _ClassVar[Relation]
    RELATION_EXCEPTS: _ClassVar[Relation]

class Mood(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MOOD_UNSPECIFIED: _ClassVar[Mood]
    MOOD_REQUEST: _ClassVar[Mood]
    MOOD_COMPLAINT: _ClassVar[Mood]
    MOOD_QUESTION: _ClassVar[Mood]
    MOOD_PROHIBITION: _ClassVar[Mood]
    MOOD_CONDITION: _ClassVar[Mood]
    MOOD_REPORT: _ClassVar[Mood]
    MOOD_CHAT: _ClassVar[Mood]

class Domain(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DOMAIN_UNSPECIFIED: _ClassVar[Domain]
    DOMAIN_VEHICLE: _ClassVar[Domain]
    DOMAIN_NAVIGATION: _ClassVar[Domain]
    DOMAIN_MUSIC: _ClassVar[Domain]
    DOMAIN_PHONE: _ClassVar[Domain]
    DOMAIN_WEATHER: _ClassVar[Domain]
    DOMAIN_RADIO: _ClassVar[Domain]
    DOMAIN_VIDEO: _ClassVar[Domain]
    DOMAIN_OTHER: _ClassVar[Domain]
    DOMAIN_CHAT: _ClassVar[Domain]
    DOMAIN_APP: _ClassVar[Domain]
    DOMAIN_EMERGENCY: _ClassVar[Domain]

class Reason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    REASON_UNSPECIFIED: _ClassVar[Reason]
    REASON_UNSUPPORTED: _ClassVar[Reason]
    REASON_UNSURE: _ClassVar[Reason]
    REASON_INCOMPLETE: _ClassVar[Reason]
    REASON_OUT_OF_RANGE: _ClassVar[Reason]
    REASON_QUESTION: _ClassVar[Reason]
    REASON_PROHIBITION: _ClassVar[Reason]
    REASON_CONDITION: _ClassVar[Reason]
    REASON_REPORT: _ClassVar[Reason]
    REASON_CHAT: _ClassVar[Reason]
    REASON_CORRECTED: _ClassVar[Reason]
    REASON_CANCELLED: _ClassVar[Reason]
    REASON_EXCEPTION: _ClassVar[Reason]
    REASON_MERGED: _ClassVar[Reason]
    REASON_NOT_EQUIPPED: _ClassVar[Reason]
    REASON_REFUSED: _ClassVar[Reason]
    REASON_NO_CONTEXT: _ClassVar[Reason]
    REASON_SELECTION: _ClassVar[Reason]
    REASON_PARTIAL: _ClassVar[Reason]
    REASON_OVERHEARD: _ClassVar[Reason]
    REASON_DICTATED: _ClassVar[Reason]
    REASON_AMBIGUOUS: _ClassVar[Reason]
    REASON_PHRASE: _ClassVar[Reason]
    REASON_NEEDS_DRIVER: _ClassVar[Reason]

class Fallback(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    FALLBACK_UNSPECIFIED: _ClassVar[Fallback]
    FALLBACK_LOADING: _ClassVar[Fallback]
    FALLBACK_UNPREPARED: _ClassVar[Fallback]
    FALLBACK_MISSING: _ClassVar[Fallback]
    FALLBACK_DAMAGED: _ClassVar[Fallback]
    FALLBACK_NEWER_FORMAT: _ClassVar[Fallback]
    FALLBACK_ERROR: _ClassVar[Fallback]
    FALLBACK_TIMEOUT: _ClassVar[Fallback]
    FALLBACK_BUSY: _ClassVar[Fallback]
    FALLBACK_DEADLINE: _ClassVar[Fallback]
ACTION_UNSPECIFIED: Action
ACTION_ON: Action
ACTION_OFF: Action
ACTION_OPEN: Action
ACTION_CLOSE: Action
ACTION_TILT: Action
ACTION_SET: Action
ACTION_UP: Action
ACTION_DOWN: Action
ACTION_MUTE: Action
ACTION_UNMUTE: Action
ACTION_GO: Action
ACTION_SEARCH: Action
ACTION_START: Action
ACTION_STOP: Action
ACTION_HELP: Action
ACTION_VIEW: Action
ACTION_ZOOM_IN: Action
ACTION_ZOOM_OUT: Action
ACTION_PLAY: Action
ACTION_PAUSE: Action
ACTION_NEXT: Action
ACTION_PREVIOUS: Action
ACTION_ADD: Action
ACTION_MOVE: Action
ACTION_FORWARD: Action
ACTION_REWIND: Action
ACTION_RESTART: Action
ACTION_REMOVE: Action
ACTION_OVERVIEW: Action
ACTION_SWITCH: Action
ACTION_MAIN_ROAD: Action
ACTION_SIDE_ROAD: Action
ACTION_REMOVE_STOP: Action
ACTION_SAVE: Action
ACTION_CALL: Action
ACTION_ANSWER: Action
ACTION_HANG_UP: Action
ACTION_REDIAL: Action
ACTION_HOME: Action
ACTION_BACK: Action
ACTION_GET: Action
DIRECTION_UNSPECIFIED: Direction
DIRECTION_FORWARD: Direction
DIRECTION_BACKWARD: Direction
DIRECTION_UP: Direction
DIRECTION_DOWN: Direction
DIRECTION_LEFT: Direction
DIRECTION_RIGHT: Direction
ZONE_UNSPECIFIED: Zone
ZONE_DRIVER: Zone
ZONE_PASSENGER: Zone
ZONE_FRONT: Zone
ZONE_REAR: Zone
ZONE_REAR_LEFT: Zone
ZONE_REAR_RIGHT: Zone
ZONE_LEFT: Zone
ZONE_RIGHT: Zone
ZONE_THIRD_ROW: Zone
ZONE_ALL: Zone
ZONE_SPEAKER: Zone
ZONE_THIRD_LEFT: Zone
ZONE_THIRD_RIGHT: Zone
SEAT_UNSPECIFIED: Seat
SEAT_DRIVER: Seat
SEAT_PASSENGER: Seat
SEAT_REAR_LEFT: Seat
SEAT_REAR_RIGHT: Seat
SEAT_THIRD_LEFT: Seat
SEAT_THIRD_RIGHT: Seat
CALL_UNSPECIFIED: Call
CALL_RINGING: Call
CALL_ACTIVE: Call
SOURCE_UNSPECIFIED: Source
SOURCE_MUSIC: Source
SOURCE_RADIO: Source
SOURCE_VIDEO: Source
GEAR_UNSPECIFIED: Gear
GEAR_PARK: Gear
GEAR_REVERSE: Gear
GEAR_NEUTRAL: Gear
GEAR_DRIVE: Gear
PICK_UNSPECIFIED: Pick
PICK_NEXT_PAGE: Pick
PICK_PREVIOUS_PAGE: Pick
PICK_NEAREST: Pick
PICK_CHEAPEST: Pick
PICK_BEST_RATED: Pick
VERDICT_UNSPECIFIED: Verdict
VERDICT_ALLOW: Verdict
VERDICT_CONFIRM: Verdict
MISSING_UNSPECIFIED: Missing
MISSING_AMOUNT: Missing
MISSING_MODE: Missing
MISSING_PLACE: Missing
MISSING_DEVICE: Missing
MISSING_DIRECTION: Missing
MISSING_NAME: Missing
EXTENT_UNSPECIFIED: Extent
EXTENT_MIN: Extent
EXTENT_MID: Extent
EXTENT_MAX: Extent
EXTENT_LITTLE: Extent
ROUTE_UNSPECIFIED: Route
ROUTE_AVOID_HIGHWAY: Route
ROUTE_PREFER_HIGHWAY: Route
ROUTE_AVOID_CONGESTION: Route
ROUTE_AVOID_TOLL: Route
ROUTE_SHORTEST: Route
ROUTE_FASTEST: Route
ROUTE_AVOID_ELEVATED: Route
ITEM_UNSPECIFIED: Item
ITEM_BATTERY: Item
ITEM_RANGE: Item
ITEM_FUEL: Item
ITEM_TYRE_PRESSURE: Item
ITEM_ODOMETER: Item
ITEM_OUTSIDE_TEMPERATURE: Item
ITEM_CABIN_TEMPERATURE: Item
ITEM_LOCATION: Item
ITEM_ETA: Item
ITEM_DISTANCE: Item
ITEM_TRAFFIC: Item
ITEM_NOW_PLAYING: Item
RELATION_UNSPECIFIED: Relation
RELATION_NEW: Relation
RELATION_CONTINUES: Relation
RELATION_CORRECTS: Relation
RELATION_CANCELS: Relation
RELATION_EXCEPTS: Relation
MOOD_UNSPECIFIED: Mood
MOOD_REQUEST: Mood
MOOD_COMPLAINT: Mood
MOOD_QUESTION: Mood
MOOD_PROHIBITION: Mood
MOOD_CONDITION: Mood
MOOD_REPORT: Mood
MOOD_CHAT: Mood
DOMAIN_UNSPECIFIED: Domain
DOMAIN_VEHICLE: Domain
DOMAIN_NAVIGATION: Domain
DOMAIN_MUSIC: Domain
DOMAIN_PHONE: Domain
DOMAIN_WEATHER: Domain
DOMAIN_RADIO: Domain
DOMAIN_VIDEO: Domain
DOMAIN_OTHER: Domain
DOMAIN_CHAT: Domain
DOMAIN_APP: Domain
DOMAIN_EMERGENCY: Domain
REASON_UNSPECIFIED: Reason
REASON_UNSUPPORTED: Reason
REASON_UNSURE: Reason
REASON_INCOMPLETE: Reason
REASON_OUT_OF_RANGE: Reason
REASON_QUESTION: Reason
REASON_PROHIBITION: Reason
REASON_CONDITION: Reason
REASON_REPORT: Reason
REASON_CHAT: Reason
REASON_CORRECTED: Reason
REASON_CANCELLED: Reason
REASON_EXCEPTION: Reason
REASON_MERGED: Reason
REASON_NOT_EQUIPPED: Reason
REASON_REFUSED: Reason
REASON_NO_CONTEXT: Reason
REASON_SELECTION: Reason
REASON_PARTIAL: Reason
REASON_OVERHEARD: Reason
REASON_DICTATED: Reason
REASON_AMBIGUOUS: Reason
REASON_PHRASE: Reason
REASON_NEEDS_DRIVER: Reason
FALLBACK_UNSPECIFIED: Fallback
FALLBACK_LOADING: Fallback
FALLBACK_UNPREPARED: Fallback
FALLBACK_MISSING: Fallback
FALLBACK_DAMAGED: Fallback
FALLBACK_NEWER_FORMAT: Fallback
FALLBACK_ERROR: Fallback
FALLBACK_TIMEOUT: Fallback
FALLBACK_BUSY: Fallback
FALLBACK_DEADLINE: Fallback

class ParseRequest(_message.Message):
    __slots__ = ("text", "seat", "speed", "context", "partial", "overheard", "names", "signals", "call", "dictating", "playing", "navigating", "gear", "screen", "explain")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    SPEED_FIELD_NUMBER: _ClassVar[int]
    CONTEXT_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_FIELD_NUMBER: _ClassVar[int]
    OVERHEARD_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    SIGNALS_FIELD_NUMBER: _ClassVar[int]
    CALL_FIELD_NUMBER: _ClassVar[int]
    DICTATING_FIELD_NUMBER: _ClassVar[int]
    PLAYING_FIELD_NUMBER: _ClassVar[int]
    NAVIGATING_FIELD_NUMBER: _ClassVar[int]
    GEAR_FIELD_NUMBER: _ClassVar[int]
    SCREEN_FIELD_NUMBER: _ClassVar[int]
    EXPLAIN_FIELD_NUMBER: _ClassVar[int]
    text: str
    seat: Seat
    speed: float
    context: str
    partial: bool
    overheard: bool
    names: Names
    signals: bool
    call: Call
    dictating: bool
    playing: Source
    navigating: bool
    gear: Gear
    screen: _containers.RepeatedScalarFieldContainer[str]
    explain: bool
    def __init__(self, text: _Optional[str] = ..., seat: _Optional[_Union[Seat, str]] = ..., speed: _Optional[float] = ..., context: _Optional[str] = ..., partial: bool = ..., overheard: bool = ..., names: _Optional[_Union[Names, _Mapping]] = ..., signals: bool = ..., call: _Optional[_Union[Call, str]] = ..., dictating: bool = ..., playing: _Optional[_Union[Source, str]] = ..., navigating: bool = ..., gear: _Optional[_Union[Gear, str]] = ..., screen: _Optional[_Iterable[str]] = ..., explain: bool = ...) -> None: ...

class Names(_message.Message):
    __slots__ = ("places", "singers", "titles", "contacts")
    PLACES_FIELD_NUMBER: _ClassVar[int]
    SINGERS_FIELD_NUMBER: _ClassVar[int]
    TITLES_FIELD_NUMBER: _ClassVar[int]
    CONTACTS_FIELD_NUMBER: _ClassVar[int]
    places: _containers.RepeatedScalarFieldContainer[str]
    singers: _containers.RepeatedScalarFieldContainer[str]
    titles: _containers.RepeatedScalarFieldContainer[str]
    contacts: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, places: _Optional[_Iterable[str]] = ..., singers: _Optional[_Iterable[str]] = ..., titles: _Optional[_Iterable[str]] = ..., contacts: _Optional[_Iterable[str]] = ...) -> None: ...

class ParseResponse(_message.Message):
    __slots__ = ("model", "commands", "clauses", "label", "intents", "fallback", "selection", "context", "pick", "choices", "own_schema")
    MODEL_FIELD_NUMBER: _ClassVar[int]
    COMMANDS_FIELD_NUMBER: _ClassVar[int]
    CLAUSES_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    INTENTS_FIELD_NUMBER: _ClassVar[int]
    FALLBACK_FIELD_NUMBER: _ClassVar[int]
    SELECTION_FIELD_NUMBER: _ClassVar[int]
    CONTEXT_FIELD_NUMBER: _ClassVar[int]
    PICK_FIELD_NUMBER: _ClassVar[int]
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    OWN_SCHEMA_FIELD_NUMBER: _ClassVar[int]
    model: str
    commands: _containers.RepeatedCompositeFieldContainer[Command]
    clauses: _containers.RepeatedCompositeFieldContainer[Clause]
    label: str
    intents: _containers.RepeatedScalarFieldContainer[str]
    fallback: Fallback
    selection: int
    context: str
    pick: Pick
    choices: _containers.RepeatedCompositeFieldContainer[Command]
    own_schema: bool
    def __init__(self, model: _Optional[str] = ..., commands: _Optional[_Iterable[_Union[Command, _Mapping]]] = ..., clauses: _Optional[_Iterable[_Union[Clause, _Mapping]]] = ..., label: _Optional[str] = ..., intents: _Optional[_Iterable[str]] = ..., fallback: _Optional[_Union[Fallback, str]] = ..., selection: _Optional[int] = ..., context: _Optional[str] = ..., pick: _Optional[_Union[Pick, str]] = ..., choices: _Optional[_Iterable[_Union[Command, _Mapping]]] = ..., own_schema: bool = ...) -> None: ...

class GetInfoRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetInfoResponse(_message.Message):
    __slots__ = ("version", "models", "profile")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    MODELS_FIELD_NUMBER: _ClassVar[int]
    PROFILE_FIELD_NUMBER: _ClassVar[int]
    version: str
    models: _containers.RepeatedCompositeFieldContainer[ModelInfo]
    profile: str
    def __init__(self, version: _Optional[str] = ..., models: _Optional[_Iterable[_Union[ModelInfo, _Mapping]]] = ..., profile: _Optional[str] = ...) -> None: ...

class ModelInfo(_message.Message):
    __slots__ = ("name", "ready", "fault", "version", "device", "threshold", "intents", "slots", "targets", "media_threshold")
    NAME_FIELD_NUMBER: _ClassVar[int]
    READY_FIELD_NUMBER: _ClassVar[int]
    FAULT_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    DEVICE_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    INTENTS_FIELD_NUMBER: _ClassVar[int]
    SLOTS_FIELD_NUMBER: _ClassVar[int]
    TARGETS_FIELD_NUMBER: _ClassVar[int]
    MEDIA_THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    name: str
    ready: bool
    fault: Fallback
    version: str
    device: str
    threshold: float
    intents: _containers.RepeatedScalarFieldContainer[str]
    slots: _containers.RepeatedScalarFieldContainer[str]
    targets: _containers.RepeatedScalarFieldContainer[str]
    media_threshold: float
    def __init__(self, name: _Optional[str] = ..., ready: bool = ..., fault: _Optional[_Union[Fallback, str]] = ..., version: _Optional[str] = ..., device: _Optional[str] = ..., threshold: _Optional[float] = ..., intents: _Optional[_Iterable[str]] = ..., slots: _Optional[_Iterable[str]] = ..., targets: _Optional[_Iterable[str]] = ..., media_threshold: _Optional[float] = ...) -> None: ...

class Command(_message.Message):
    __slots__ = ("target", "action", "notation", "confidence", "clause", "zone", "mode", "celsius", "level", "percent", "extent", "relative", "destination", "via", "route", "singer", "song", "query", "near", "seats", "verdict", "vss", "vhal", "driver_confirms", "option", "direction", "seconds", "frequency", "contact", "number", "name", "item", "place", "time")
    TARGET_FIELD_NUMBER: _ClassVar[int]
    ACTION_FIELD_NUMBER: _ClassVar[int]
    NOTATION_FIELD_NUMBER: _ClassVar[int]
    CONFIDENCE_FIELD_NUMBER: _ClassVar[int]
    CLAUSE_FIELD_NUMBER: _ClassVar[int]
    ZONE_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    CELSIUS_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    PERCENT_FIELD_NUMBER: _ClassVar[int]
    EXTENT_FIELD_NUMBER: _ClassVar[int]
    RELATIVE_FIELD_NUMBER: _ClassVar[int]
    DESTINATION_FIELD_NUMBER: _ClassVar[int]
    VIA_FIELD_NUMBER: _ClassVar[int]
    ROUTE_FIELD_NUMBER: _ClassVar[int]
    SINGER_FIELD_NUMBER: _ClassVar[int]
    SONG_FIELD_NUMBER: _ClassVar[int]
    QUERY_FIELD_NUMBER: _ClassVar[int]
    NEAR_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    VSS_FIELD_NUMBER: _ClassVar[int]
    VHAL_FIELD_NUMBER: _ClassVar[int]
    DRIVER_CONFIRMS_FIELD_NUMBER: _ClassVar[int]
    OPTION_FIELD_NUMBER: _ClassVar[int]
    DIRECTION_FIELD_NUMBER: _ClassVar[int]
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    FREQUENCY_FIELD_NUMBER: _ClassVar[int]
    CONTACT_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    ITEM_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    target: str
    action: Action
    notation: str
    confidence: float
    clause: int
    zone: Zone
    mode: str
    celsius: float
    level: int
    percent: int
    extent: Extent
    relative: bool
    destination: str
    via: _containers.RepeatedScalarFieldContainer[str]
    route: Route
    singer: str
    song: str
    query: str
    near: str
    seats: _containers.RepeatedScalarFieldContainer[Seat]
    verdict: Verdict
    vss: Mapped
    vhal: Mapped
    driver_confirms: bool
    option: str
    direction: Direction
    seconds: int
    frequency: float
    contact: str
    number: str
    name: str
    item: Item
    place: str
    time: str
    def __init__(self, target: _Optional[str] = ..., action: _Optional[_Union[Action, str]] = ..., notation: _Optional[str] = ..., confidence: _Optional[float] = ..., clause: _Optional[int] = ..., zone: _Optional[_Union[Zone, str]] = ..., mode: _Optional[str] = ..., celsius: _Optional[float] = ..., level: _Optional[int] = ..., percent: _Optional[int] = ..., extent: _Optional[_Union[Extent, str]] = ..., relative: bool = ..., destination: _Optional[str] = ..., via: _Optional[_Iterable[str]] = ..., route: _Optional[_Union[Route, str]] = ..., singer: _Optional[str] = ..., song: _Optional[str] = ..., query: _Optional[str] = ..., near: _Optional[str] = ..., seats: _Optional[_Iterable[_Union[Seat, str]]] = ..., verdict: _Optional[_Union[Verdict, str]] = ..., vss: _Optional[_Union[Mapped, _Mapping]] = ..., vhal: _Optional[_Union[Mapped, _Mapping]] = ..., driver_confirms: bool = ..., option: _Optional[str] = ..., direction: _Optional[_Union[Direction, str]] = ..., seconds: _Optional[int] = ..., frequency: _Optional[float] = ..., contact: _Optional[str] = ..., number: _Optional[str] = ..., name: _Optional[str] = ..., item: _Optional[_Union[Item, str]] = ..., place: _Optional[str] = ..., time: _Optional[str] = ...) -> None: ...

class Mapped(_message.Message):
    __slots__ = ("signals", "not_mappable", "left_out", "conditional")
    SIGNALS_FIELD_NUMBER: _ClassVar[int]
    NOT_MAPPABLE_FIELD_NUMBER: _ClassVar[int]
    LEFT_OUT_FIELD_NUMBER: _ClassVar[int]
    CONDITIONAL_FIELD_NUMBER: _ClassVar[int]
    signals: _containers.RepeatedCompositeFieldContainer[Signal]
    not_mappable: bool
    left_out: _containers.RepeatedScalarFieldContainer[Seat]
    conditional: _containers.RepeatedCompositeFieldContainer[Signal]
    def __init__(self, signals: _Optional[_Iterable[_Union[Signal, _Mapping]]] = ..., not_mappable: bool = ..., left_out: _Optional[_Iterable[_Union[Seat, str]]] = ..., conditional: _Optional[_Iterable[_Union[Signal, _Mapping]]] = ...) -> None: ...

class Signal(_message.Message):
    __slots__ = ("name", "bool_value", "int_value", "float_value", "string_value", "delta", "lowest", "highest", "property_id", "area_id")
    NAME_FIELD_NUMBER: _ClassVar[int]
    BOOL_VALUE_FIELD_NUMBER: _ClassVar[int]
    INT_VALUE_FIELD_NUMBER: _ClassVar[int]
    FLOAT_VALUE_FIELD_NUMBER: _ClassVar[int]
    STRING_VALUE_FIELD_NUMBER: _ClassVar[int]
    DELTA_FIELD_NUMBER: _ClassVar[int]
    LOWEST_FIELD_NUMBER: _ClassVar[int]
    HIGHEST_FIELD_NUMBER: _ClassVar[int]
    PROPERTY_ID_FIELD_NUMBER: _ClassVar[int]
    AREA_ID_FIELD_NUMBER: _ClassVar[int]
    name: str
    bool_value: bool
    int_value: int
    float_value: float
    string_value: str
    delta: bool
    lowest: float
    highest: float
    property_id: int
    area_id: int
    def __init__(self, name: _Optional[str] = ..., bool_value: bool = ..., int_value: _Optional[int] = ..., float_value: _Optional[float] = ..., string_value: _Optional[str] = ..., delta: bool = ..., lowest: _Optional[float] = ..., highest: _Optional[float] = ..., property_id: _Optional[int] = ..., area_id: _Optional[int] = ...) -> None: ...

class Clause(_message.Message):
    __slots__ = ("start", "end", "text", "intent", "target", "relation", "mood", "domain", "slots", "confidence", "reason", "missing", "guesses", "why", "implied")
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    INTENT_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    RELATION_FIELD_NUMBER: _ClassVar[int]
    MOOD_FIELD_NUMBER: _ClassVar[int]
    DOMAIN_FIELD_NUMBER: _ClassVar[int]
    SLOTS_FIELD_NUMBER: _ClassVar[int]
    CONFIDENCE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    MISSING_FIELD_NUMBER: _ClassVar[int]
    GUESSES_FIELD_NUMBER: _ClassVar[int]
    WHY_FIELD_NUMBER: _ClassVar[int]
    IMPLIED_FIELD_NUMBER: _ClassVar[int]
    start: int
    end: int
    text: str
    intent: str
    target: str
    relation: Relation
    mood: Mood
    domain: Domain
    slots: _containers.RepeatedCompositeFieldContainer[Slot]
    confidence: float
    reason: Reason
    missing: Missing
    guesses: _containers.RepeatedCompositeFieldContainer[Guess]
    why: _containers.RepeatedScalarFieldContainer[str]
    implied: _containers.RepeatedCompositeFieldContainer[Implied]
    def __init__(self, start: _Optional[int] = ..., end: _Optional[int] = ..., text: _Optional[str] = ..., intent: _Optional[str] = ..., target: _Optional[str] = ..., relation: _Optional[_Union[Relation, str]] = ..., mood: _Optional[_Union[Mood, str]] = ..., domain: _Optional[_Union[Domain, str]] = ..., slots: _Optional[_Iterable[_Union[Slot, _Mapping]]] = ..., confidence: _Optional[float] = ..., reason: _Optional[_Union[Reason, str]] = ..., missing: _Optional[_Union[Missing, str]] = ..., guesses: _Optional[_Iterable[_Union[Guess, _Mapping]]] = ..., why: _Optional[_Iterable[str]] = ..., implied: _Optional[_Iterable[_Union[Implied, _Mapping]]] = ...) -> None: ...

class Implied(_message.Message):
    __slots__ = ("name", "value")
    NAME_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    name: str
    value: str
    def __init__(self, name: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...

class Guess(_message.Message):
    __slots__ = ("head", "label", "probability")
    HEAD_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    PROBABILITY_FIELD_NUMBER: _ClassVar[int]
    head: str
    label: str
    probability: float
    def __init__(self, head: _Optional[str] = ..., label: _Optional[str] = ..., probability: _Optional[float] = ...) -> None: ...

class Slot(_message.Message):
    __slots__ = ("name", "start", "end", "text", "value")
    NAME_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    name: str
    start: int
    end: int
    text: str
    value: str
    def __init__(self, name: _Optional[str] = ..., start: _Optional[int] = ..., end: _Optional[int] = ..., text: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
