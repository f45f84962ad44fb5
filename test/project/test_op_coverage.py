from pathlib import Path

from cotan._drivers import coverage


def test_the_page_is_current():
    page = Path(__file__).parents[2] / "docs" / "coverage.md"
    assert page.read_text() == coverage.page() + "\n", "run: cotan-doctor --ops > docs/coverage.md"


def test_structural_ops_exist():
    assert [name for name in coverage.STRUCTURAL if name not in coverage.ops_of(name.partition(".")[0])] == []


def test_no_scalar_math_is_refused():
    assert [name for name in coverage.ops_of("math") if coverage.status_of(name) == "Refused"] == []
