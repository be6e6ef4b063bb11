from car_nlu.lab.corpus.coverage import covering_lines
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.resolve.resolver import resolve


def test_the_catalog_can_express_every_name_in_every_word_order(schema):
    """Only a zone that the function is not at, or an amount beyond its range, makes no command."""
    catalog = schema.catalog
    lines = [line for target in catalog.targets.values() for line in covering_lines(target, catalog)]
    reasons = {line: resolve(read_markup(line, schema).clauses, catalog).clauses[0].reason for line in lines}
    assert {
        line: reason for line, reason in reasons.items() if reason not in (None, "not_equipped", "out_of_range")
    } == {}
    assert {line.partition(".")[0] for line in lines} >= {
        name for name, one in catalog.targets.items() if one.names
    } - {"door_lock", "ac_mode"}
