import numpy as np

from steep.checks import AXES, Case, Dots, items_of, same, table, text_file

from .inputs import SIZES, days, floats, spread
from .tables import both_tables, columns_of

COLUMNS = ["coffee", "milk", "sugar", "price", "reputation", "revenue", "soldout"]
ROWS = 14
CLEAR_LEAD = 0.05  # of the strongest r over the next, so that no answer rests on rounding


def random_days(rng, n=ROWS):
    """Unrelated columns, of very different sizes."""
    highest = {"coffee": 4, "milk": 2, "sugar": 4, "price": 10, "reputation": 20, "revenue": 130}
    columns = {name: rng.uniform(0.1, high, n).round(1) for name, high in highest.items()}
    return columns | {"soldout": rng.permutation(np.arange(n) < 2).astype(int)}


def fixed_days(**columns):
    """A choice can be right by luck. These tables leave no known mistake that chance."""
    return Case(days=table({name: floats(*values) for name, values in columns.items()}))


def following(rng, leader, column, sign, noise):
    """The column's own values, rearranged to rise or fall with the leader's."""
    places = np.argsort(
        np.argsort(sign * leader / leader.std() + rng.normal(0, noise, len(leader)))
    )
    return np.sort(column)[places]


def test_load_days(task):
    def cases(rng):
        for name, n in (("three_days.csv", 3), ("more_days.csv", 60)):
            columns = random_days(rng, n)
            rows = [COLUMNS, *zip(*columns.values(), strict=True)]
            text = "".join(",".join(map(str, row)) + "\n" for row in rows)
            yield Case(path=text_file(name, text))

    for call in task.calls(cases):
        got, wanted = both_tables(call, "Return what pandas reads, just as it is.")
        call.require(
            set(got) & set(COLUMNS),
            "header-lost",
            "Your columns do not have the names on the file's first line.",
            "pandas finds the header and the commas by itself. Leave its settings alone.",
        )
        missing = [name for name in COLUMNS if name not in got]
        call.require(
            not missing,
            "columns-lost",
            f"Your table has no column {' or '.join(missing)}.",
            "Keep them all. `index_col` turns a column into row labels.",
        )
        rows, in_file = len(items_of(got["coffee"]) or []), len(wanted["coffee"])
        call.require(
            rows == in_file,
            "other-rows",
            f"Your table has {rows} rows, and the file has {in_file}.",
            "Read the file at `path`, and keep all of it. `head()` is only for a quick look.",
        )
        call.require(
            same(got, wanted), None, "Your table differs from the file.", "Change nothing."
        )


def test_correlation(task):
    def cases(rng):
        yield Case(x=floats(1, 2, 6), y=floats(9, 4, 2))
        for n in SIZES:
            yield Case(**days(rng, n))
        yield Case(x=floats(0.1, 0.2, 0.6, 0.3), y=floats(0.4, 0.1, 0.9, 0.2))

    task.compare(
        cases,
        nudges={"squared": "That is r squared, which has lost its sign. Where does the root go?"},
    )


def with_a_strongest_pair(rng, sign):
    while True:
        names, days = rng.permutation(COLUMNS[:6])[:5], random_days(rng)
        columns = {name: days[name] for name in COLUMNS if name in names}
        first, second = names[:2]
        columns[second] = following(rng, columns[first], columns[second], sign, 0.5)
        r = np.corrcoef(list(columns.values()))[np.triu_indices(len(columns), 1)]
        *_, runner_up, best = sorted(r, key=abs)
        if sign * best > abs(runner_up) + CLEAR_LEAD:
            return columns


def rules_for_a_pair(call):
    """For each wrong way to choose, the pair that it would pick."""
    names, values = zip(*columns_of(call["days"]).items(), strict=True)
    pairs = np.triu_indices(len(names), 1)
    r, covariance = np.corrcoef(values)[pairs], np.cov(values)[pairs]
    scores = {"signed-r": r, "most-negative": -r, "weakest": -abs(r), "covariance": abs(covariance)}
    return {rule: {names[side[s.argmax()]] for side in pairs} for rule, s in scores.items()}


WRONG_RULES = {
    "signed-r": ("You pick the highest r, and so miss a strong negative one.", "Compare sizes."),
    "most-negative": (
        "You pick the lowest r, and so miss a strong positive one.",
        "Compare sizes.",
    ),
    "weakest": (
        "You pick the pair whose r is nearest to 0.",
        "Is a comparison the wrong way round?",
    ),
    "covariance": ("You pick the largest covariance, which favours large units.", "Compare r."),
}


def test_most_correlated_pair(task):
    def cases(rng):
        first = {"milk": floats(0, 2, 1, 2), "price": floats(1, 2, 3, 6)}
        yield Case(days=table(first | {"revenue": floats(9, 7, 5, 1)}))
        # By rank, the first two columns agree best. By Pearson's r, the last two do.
        ranked = {"milk": floats(1, 2, 3, 4, 5), "revenue": floats(1, 2, 3, 4, 40)}
        yield Case(days=table(ranked | {"soldout": np.array([0, 0, 0, 0, 1])}))
        yield Case(
            days=table(
                {"sugar": floats(1, 2, 4), "price": floats(2, 4, 8), "milk": floats(1, 0, 2)}
            )
        )
        yield fixed_days(
            coffee=[3, 0, 2, 1, 4, 3],
            milk=[2, 2, 1, 1, 1, 0],
            sugar=[1, 2, 4, 1, 4, 0],
            price=[8, 8, 5, 3, 8, 8],
            reputation=[0, 4, 3, 3, 0, 4],
            revenue=[50, 70, 0, 40, 50, 20],
            soldout=[0, 1, 0, 1, 0, 0],
        )
        for sign in (-1, 1, -1, 1):
            yield Case(days=table(with_a_strongest_pair(rng, sign)))

    calls, picked = task.calls(cases), []
    for call in calls:
        pair = call.parts("one column's name", "the other's")
        call.require(
            all(isinstance(name, str) for name in pair),
            "not-names",
            "You return something other than the names of two columns.",
            "`days.columns` holds the names, in order.",
        )
        call.require(
            pair[0] != pair[1],
            "same-column",
            "You pair a column with itself, and that always has r = 1.",
            "Skip those pairs. In a table of correlations, they are the diagonal.",
        )
        picked.append(set(pair))
    for call, pair in zip(calls, picked, strict=True):
        if pair != set(call.expected):
            for rule, words in WRONG_RULES.items():
                call.require(picked != [rules_for_a_pair(c)[rule] for c in calls], rule, *words)
            clue = f"The strongest pair here is {' and '.join(call.expected)}."
            call.fail(None, clue, "Print r for each pair that you try. Do you try them all?")


def with_a_key_ingredient(rng, name, sign):
    while True:
        columns = random_days(rng)
        score = columns["reputation"]
        columns[name] = following(rng, score, columns[name], sign, 0.8)
        columns["price"] = following(rng, score, columns["price"], -1, 0.1)
        r = dict(zip(COLUMNS, np.corrcoef(list(columns.values()))[4], strict=True))
        if all(sign * r[name] > abs(r[other]) + CLEAR_LEAD for other in set(COLUMNS[:3]) - {name}):
            return columns


def test_key_ingredient(task):
    def small(coffee, milk, sugar, reputation):
        return fixed_days(coffee=coffee, milk=milk, sugar=sugar, reputation=reputation)

    def cases(rng):
        yield small([0, 4, 1, 4], [2, 2, 1, 0], [1, 3, 0, 1], [1, 2, 5, 8])
        yield small([1, 2, 3, 4], [1, 0, 2, 1], [1, 0, 1, 4], [1, 2, 3, 20])  # coffee, by rank
        yield fixed_days(
            coffee=[4, 1, 2, 2, 4, 1],
            milk=[0, 1, 1, 1, 1, 2],
            sugar=[0, 2, 3, 3, 4, 3],
            reputation=[5, 8, 3, 2, 5, 0],
            soldout=[0, 1, 0, 0, 0, 0],
        )
        yield small([0, 2, 1, 1, 4, 1], [2, 1, 2, 1, 1, 2], [1, 1, 0, 0, 1, 4], [6, 5, 9, 3, 6, 3])
        yield small([1, 3, 4, 2, 2, 2], [2, 1, 2, 2, 1, 1], [4, 2, 4, 0, 4, 0], [3, 3, 9, 1, 5, 6])
        for name, sign in rng.permutation([(name, sign) for name in range(3) for sign in (1, -1)]):
            yield Case(days=table(with_a_key_ingredient(rng, COLUMNS[name], sign)))

    task.compare(cases)


def test_find_outlier(task):
    def cases(rng):
        price = floats(1, 2, 4, 6, 9)
        yield Case(days=table({"price": price, "reputation": floats(18, 16, 5, 8, 2)}))
        yield Case(days=table({"price": price, "reputation": floats(5, 4, 3, 9, 1)}))
        yield Case(days=table({"price": price, "reputation": floats(-3, 6, 5, 9, 16)}))
        yield fixed_days(
            price=[8, 5, 3, 6, 7, 4], reputation=[-3, 6, 6, 4, 5, 4], soldout=[0, 0, 0, 0, 1, 0]
        )
        yield fixed_days(
            milk=[1, 0, 0, 2, 0, 2],
            price=[4, 3, 1, 9, 8, 5],
            reputation=[3, 4, 9, -10, -4, -3],
            soldout=[0, 0, 0, 0, 0, 1],
        )
        for sign in (1, -1, 1, -1):
            # At a middling price, a surprise cannot drag the line over to itself.
            columns = random_days(rng)
            price = columns["price"] = rng.permutation(np.linspace(0.5, 9.5, ROWS)).round(1)
            score = 30 - 5 * price + rng.uniform(-2, 2, ROWS)
            score[rng.choice(np.flatnonzero(abs(price - 5) < 2))] += 9 * sign
            yield Case(days=table(columns | {"reputation": score.round(1)}))

    task.compare(cases, nudges={"offset": "Rows are numbered from 0."})


def test_plot_columns(task):
    def cases(rng):
        small = {"price": floats(1, 5, 3), "revenue": floats(40, 120, 90)}
        yield Case(ax=AXES, days=table(small), across="price", up="revenue")
        columns = random_days(rng, 5) | {"reputation": spread(rng, 5)}
        yield Case(ax=AXES, days=table(columns), across="reputation", up="milk")

    task.draws(cases, Dots("the days"))
