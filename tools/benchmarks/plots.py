"""Draws the benchmarks' figures as SVG."""

from collections.abc import Mapping

_COLOURS = ("#2a6fb0", "#999999", "#cccccc")


def bar_chart(title: str, groups: Mapping[str, Mapping[str, float]]) -> str:
    """A group of bars for each program, scaled to the longest of that group."""
    shapes, top = [], 30
    for program, figures in groups.items():
        shapes.append(f'<text x="90" y="{top + 12}" text-anchor="end">{program}</text>')
        for (name, figure), colour in zip(figures.items(), _COLOURS, strict=False):
            width = 400 * figure / max(figures.values())
            shapes.append(f'<rect x="100" y="{top}" width="{width:.1f}" height="14" fill="{colour}"/>')
            shapes.append(f'<text x="{105 + width:.1f}" y="{top + 12}">{name} {figure:.2f}</text>')
            top += 16
        top += 10
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="620" height="{top}" font-family="sans-serif" font-size="12">'
    )
    heading = f'<rect width="100%" height="100%" fill="white"/><text x="100" y="18">{title}</text>'
    return "\n".join([opening, heading, *shapes, "</svg>\n"])
