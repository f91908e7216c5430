"""Forecasts as one SVG: a small chart for each character, with a column of conditions for each blow.

It has no styles or script, and its text takes the colour of the page, so it can be inlined on any page.
"""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import accumulate
from unicodedata import east_asian_width

from deathsdoor.core.text import capital, clean, counted
from deathsdoor.odds.forecasts import OUTCOMES, Forecast
from deathsdoor.odds.wording import milestones, percent, standing

DARK, LIGHT = "#14100d", "#efe4cf"
FILLS = {
    "up": ("#7d9a55", "", ""),
    "dying": ("#e8792b", DARK, "M0 4h8"),
    "out": ("#f2b544", DARK, "M1 2h2M5 6h2"),
    "doomed": ("#a82a1e", LIGHT, "M-2 2l4-4M0 8l8-8M6 10l4-4"),
    "dead": ("#5b524a", LIGHT, "M0 0l8 8M0 8l8-8"),
    "down": ("#5b524a", LIGHT, "M0 0l8 8M0 8l8-8"),
    "lost": ("#a9c4cc", DARK, "M4 0v8"),
}
"""Each condition's colour, and the ink and strokes of a texture that tells it apart without colour."""

PANEL_WIDTH, PANEL_HEIGHT = 340, 268
LEFT, TOP, WIDTH, HEIGHT = 62, 56, 264, 150
"""The plot, within its panel."""
LEGEND_ITEM, LEGEND_LINE = 104, 28
MOST_COLUMNS = 50


def chart(forecasts: Sequence[Forecast]) -> str:
    across = 2 if len(forecasts) > 1 else 1
    width = across * PANEL_WIDTH
    seen = {end for each in forecasts for blow in _blows(each) for end in each.weights(blow)[0]}
    conditions = [condition for condition in OUTCOMES if condition in seen]
    in_a_line = (width - 10) // LEGEND_ITEM
    top = LEGEND_LINE * -(-len(conditions) // in_a_line) + 8
    height = top + PANEL_HEIGHT * -(-len(forecasts) // across)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" fill="currentColor" '
        'font-family="\'Alegreya Sans\', system-ui, sans-serif" font-size="14">',
        "<title>The chance of each condition, blow by blow</title>",
        f"<desc>{_text(' '.join(map(_described, forecasts)))}</desc>",
        f"<defs>{''.join(map(_pattern, conditions))}</defs>",
    ]
    for place, condition in enumerate(conditions):
        line, item = divmod(place, in_a_line)
        x, y = 10 + item * LEGEND_ITEM, 8 + line * LEGEND_LINE
        parts.append(f'<rect x="{x}" y="{y}" width="24" height="18" rx="2" fill="url(#odds-{condition})"/>')
        parts.append(f'<text x="{x + 31}" y="{y + 14}" font-size="15">{capital(condition)}</text>')
    for place, each in enumerate(forecasts):
        row, column = divmod(place, across)
        parts.append(f'<g transform="translate({column * PANEL_WIDTH} {top + row * PANEL_HEIGHT})">')
        parts += [*_heading(each), *_columns(each, conditions), *_axes(each), "</g>"]
    return "\n".join([*parts, "</svg>\n"])


def _blows(forecast: Forecast) -> list[int]:
    return milestones(forecast.hits, MOST_COLUMNS)


def _text(text: str) -> str:
    """XML has no way to write the last two code points of the first plane."""
    return escape(clean(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd"))


def _described(forecast: Forecast) -> str:
    ends = ", ".join(f"{end} {percent(chance)}" for end, chance in forecast.after(forecast.hits).items())
    return f"{forecast.name} {standing(forecast)}. After {counted(forecast.hits, 'blow')}: {ends}. {forecast.caveat}"


def _pattern(condition: str) -> str:
    colour, ink, strokes = FILLS[condition]
    texture = strokes and f'<path d="{strokes}" fill="none" stroke="{ink}" stroke-opacity=".45" stroke-width="1.3"/>'
    return (
        f'<pattern id="odds-{condition}" width="8" height="8" patternUnits="userSpaceOnUse">'
        f'<rect width="8" height="8" fill="{colour}"/>{texture}</pattern>'
    )


def _heading(forecast: Forecast) -> Iterator[str]:
    widths = accumulate(2 if east_asian_width(letter) in "WF" or letter in "MW" else 1 for letter in forecast.name)
    fits = sum(width <= 26 for width in widths)
    name = forecast.name[:fits] + ("…" if fits < len(forecast.name) else "")
    stands = capital(standing(forecast)) + (", until a choice" if forecast.caveat else "")
    yield f'<text x="10" y="22" font-size="18" font-weight="bold">{_text(name)}</text>'
    yield f'<text x="10" y="41">{stands}</text>'


def _columns(forecast: Forecast, conditions: Sequence[str]) -> Iterator[str]:
    blows = _blows(forecast)
    slot = WIDTH / len(blows)
    bar = min(slot * 0.86, 56)
    outlines = dict.fromkeys(conditions, "")
    labels = []
    for place, blow in enumerate(blows):
        weights, out_of = forecast.weights(blow)
        middle, y = LEFT + slot * (place + 0.5), float(TOP + HEIGHT)
        for condition, weight in weights.items():
            tall = HEIGHT * weight / out_of
            if tall >= 0.05:
                outlines[condition] += f"M{middle - bar / 2:.1f} {y:.1f}v{-tall:.1f}h{bar:.1f}v{tall:.1f}z"
            if condition == "up" and tall >= 18 and bar >= 36:
                told = _text(percent(forecast.after(blow)["up"]))
                labels.append(f'<text x="{middle:.1f}" y="{y - 5}" font-size="12" fill="{DARK}">{told}</text>')
            y -= tall
    yield from (f'<path d="{outline}" fill="url(#odds-{end})"/>' for end, outline in outlines.items() if outline)
    yield f'<g text-anchor="middle">{"".join(labels)}</g>'


def _axes(forecast: Forecast) -> Iterator[str]:
    foot = TOP + HEIGHT
    lines = "".join(f"M{LEFT - 4} {foot - HEIGHT * quarter / 4}h{WIDTH + 4}" for quarter in range(5))
    yield f'<path d="{lines}" fill="none" stroke="currentColor" stroke-opacity=".25"/>'
    for share in (0, 50, 100):
        yield f'<text x="{LEFT - 7}" y="{foot - HEIGHT * share // 100 + 5}" text-anchor="end">{share}%</text>'
    yield '<g text-anchor="middle">'
    blows = _blows(forecast)
    every = next(every for every in (1, 2, 5, 10) if WIDTH / len(blows) * every >= 10 + 8 * len(str(forecast.hits)))
    for place in range(every - 1, len(blows), every):
        yield f'<text x="{LEFT + WIDTH / len(blows) * (place + 0.5):.1f}" y="{foot + 18}">{blows[place]}</text>'
    yield f'<text x="{LEFT + WIDTH // 2}" y="{foot + 38}">Blows</text>'
    yield f'<text transform="translate(18 {TOP + HEIGHT // 2}) rotate(-90)">Chance</text></g>'
