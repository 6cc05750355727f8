"""Every string that clustlib displays has its French, and the catalogues hold nothing else."""

from book._ext.french import catalogue


def test_every_displayed_string_has_an_entry():
    lacking = {str(module): catalogue.lacking(module) for module in catalogue.modules()}
    assert {module: texts for module, texts in lacking.items() if texts} == {}


def test_no_string_is_formatted_before_it_is_looked_up():
    assert [
        f for module in catalogue.modules() for f in catalogue.formatted_too_early(module)
    ] == []


def test_every_entry_is_used_and_keeps_its_blanks():
    assert list(catalogue.faulty_entries()) == []
