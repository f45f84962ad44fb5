"""Under a transform, loaded functions with state run as often as in a plain call, and in the same order."""

import cotan

C = """
static double k = 1;
void set(double v) { k = v; }
double scale(double x) { return k * x; }
"""


def test_two_loads_of_one_file_stay_apart(tmp_path):
    (tmp_path / "model.c").write_text(C)
    a, b = cotan.load(tmp_path / "model.c"), cotan.load(tmp_path / "model.c")
    b["set"](9.0)
    assert cotan.value_and_grad(lambda x: a["scale"](x) + b["scale"](x))(1.0) == (10, 10)
