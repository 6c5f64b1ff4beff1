import numpy as np

from steep.checks import Case, same, table

from .coffee_shop import HIGHEST, HOME, LOWEST, Strategy, Town, opening_days, profit
from .inputs import floats, nonzero, spread
from .tables import SMALL, columns_of, design, model, problem

SHORT = "a last batch that is short"
RIVAL = Strategy(coffee=2.0, milk=1.0, sugar=2.0, price=5.0)
MARGIN = 1.2
GAMES = 3
# Their tastes pull opposite ways, so that no one recipe wins in all of them.
TOWNS = [
    HOME,
    Town(coffee=0.4, milk=0.2, sugar=3.6, top_price=11.5),
    Town(coffee=3.6, milk=0.2, sugar=0.4, top_price=9.5),
    Town(coffee=0.4, milk=1.8, sugar=3.6, top_price=12.0),
    Town(coffee=3.6, milk=0.2, sugar=3.6, top_price=10.0),
    Town(coffee=0.4, milk=1.8, sugar=0.4, top_price=11.0),
]
OPENING_SEED = 21


def test_fit_revenue_curve(task):
    def cases(rng):
        yield Case(price=floats(1, 2, 3, 5), revenue=floats(4, 9, 10, 3))
        for n in (3, 5, 7, 9):
            price = (spread(rng, n) + 2).round(2)
            revenue = abs(nonzero(rng)) * price * (7 - price) + 2 * spread(rng, n)
            yield Case(price=price, revenue=revenue.round(2))

    task.compare(cases, "a", "b", "c")


def test_best_price(task):
    def cases(rng):
        yield Case(a=-3.0, b=30.0, c=7.0)
        for b in (9, 17, 140, -5):
            yield Case(a=-abs(nonzero(rng)), b=round(b + nonzero(rng), 2), c=nonzero(rng))

    task.compare(
        cases,
        nudges={
            "factor-2": "What is the derivative of a square?",
            "sign-flipped": "What happens to the sign of b when it crosses the equals sign?",
        },
    )


def test_sgd_epoch(task):
    def random_case(rng, n, d, batch_size):
        order = np.arange(n)
        while (order == np.arange(n)).sum() > 1:
            order = rng.permutation(n)
        rate = round(float(rng.uniform(0.02, 0.06)), 3)
        data = model(rng, d) | problem(rng, n, d)
        return Case(**data, learning_rate=rate, order=order, batch_size=batch_size)

    def cases(rng):
        start = {"weights": floats(1, -1), "intercept": 2.0, "learning_rate": 0.1}
        X, y = floats([1, 0], [2, 3], [4, 1], [0, 2]), floats(4, 9, 3, 6)
        yield Case(**start, X=X, y=y, order=np.array([2, 0, 3, 1]), batch_size=2)
        for sizes in ((3, 2, 1), (6, 2, 3), (6, 3, 2), (4, 1, 4)):
            yield random_case(rng, *sizes)
        yield Case(**start, **SMALL, order=np.array([2, 0, 1]), batch_size=2).edge(SHORT)
        for sizes in ((7, 2, 5), (7, 1, 3), (3, 2, 5)):
            yield random_case(rng, *sizes).edge(SHORT)

    task.compare(
        cases,
        "weights",
        "intercept",
        nudges={
            "learning-rate-doubled": "J is half of the MSE, so its gradients have no 2.",
            "learning-rate-halved": "The gradients of J divide by m, not 2 m.",
            "learning-rate-negated": "So you walk uphill. Which way round is your error?",
        },
    )


def test_fit_reputation_model(task):
    def cases(rng):
        for n, soldout in ((7, 1), (8, 2), (9, 0)):
            X = np.r_[design(rng, n, 4), design(rng, 3, 4)[:soldout]]
            X = ((X - X.min(axis=0)) * [0.4, 0.2, 0.4, 1] + 0.1).round(2)
            columns = dict(zip(Strategy._fields, X.T, strict=True))
            flags = (np.arange(len(X)) >= n).astype(int)
            score = np.inner(X, [2, 9, -2, -2.5]) + 8 + spread(rng, len(X)) - 25 * flags
            columns |= {
                "reputation": score.round(1),
                "revenue": rng.uniform(20, 130, len(X)).round(2),
            }
            order = rng.permutation(len(X))
            yield Case(days=table({k: v[order] for k, v in (columns | {"soldout": flags}).items()}))

    task.compare(cases, "weights", "intercept")


def mean_profit(strategy, town):
    return float(np.mean([profit(strategy, Town(*town), seed) for seed in range(GAMES)]))


def strategy_in(call):
    names = Strategy._fields
    values = [
        float(call.numbers(v, name, ())) for v, name in zip(call.parts(*names), names, strict=True)
    ]
    for name, value, low, high in zip(names, values, LOWEST, HIGHEST, strict=True):
        call.require(
            low <= value <= high,
            "out-of-range",
            f"Your {name} is {value:.3g}, and it has to be from {low:g} to {high:g}.",
            "The order is coffee, milk, sugar, price. Each is an amount, not a weight.",
        )
    return Strategy(*values)


def wins(call, strategy):
    return mean_profit(strategy, call["town"]) >= MARGIN * call["rival"]


def explain_loss(call, choice, calls, choices):
    yours, rival = mean_profit(choice, call["town"]), call["rival"]
    result = (
        f"Your shop {'loses' if yours < 0 else 'makes'} ${abs(yours):,.0f} here. The rival makes "
        f"${rival:,.0f}, so you need ${MARGIN * rival:,.0f}."
    )
    recipes = np.array(choices)[:, :3]
    call.require(
        np.ptp(recipes, axis=0).max() > 1e-6,
        "same-recipe",
        f"{result} You serve the same recipe in every town.",
        "Each town has its own tastes. What in its table shows them?",
    )
    tastes = np.array([other["town"][:3] for other in calls])
    call.require(
        not ((recipes - RIVAL[:3]) * (tastes - RIVAL[:3]) < 0).all(),
        "backwards",
        f"{result} You serve more of what each town dislikes, and less of what it likes.",
        "Does a positive weight ask for more of an ingredient, or for less?",
    )

    def is_a_row(other, theirs):
        rows = np.column_stack([columns_of(other["days"])[name] for name in Strategy._fields])
        return any(same(list(theirs), row) for row in rows)

    call.require(
        not all(map(is_a_row, calls, choices)),
        "copied-day",
        f"{result} You copy the recipe and the price of one day in the table.",
        "Those were drawn at random, so no one day got everything right. Learn from all of them.",
    )
    good = Strategy(*call.expected)
    if wins(call, choice._replace(price=good.price)):
        way = "high" if choice.price > good.price else "low"
        cause = f"{result} Your recipe would win, but your price is too {way}."
        call.fail(f"price-too-{way}", cause, "Where is the top of the revenue hump?")
    clue = "Your recipe is too far from what this town likes."
    call.fail(None, f"{result} {clue}", "Follow the sign of each weight, and go a long way.")


def test_choose_strategy(task):
    def cases(rng):
        # Only what no sound method depends on is drawn afresh, so a win at home is a win anywhere.
        for place in (0, *(1 + rng.permutation(len(TOWNS) - 1))):
            town, order = TOWNS[place], rng.permutation(50)
            days = {k: np.array(v)[order] for k, v in opening_days(50, town, OPENING_SEED).items()}
            # Without this, the shuffle would decide which of two equally good days is the best.
            tie_break = 1e-5 * np.argsort(np.argsort(days["price"] + order / 1000))
            days["reputation"] = (days["reputation"] + nonzero(rng) - tie_break).round(5)
            days["revenue"] = (days["revenue"] * rng.uniform(0.98, 1.02) * (1 - tie_break)).round(5)
            yield Case(days=table(days)).knowing(town=list(town), rival=mean_profit(RIVAL, town))

    calls = task.calls(cases, seconds=10)
    choices = [strategy_in(call) for call in calls]
    for call, choice in zip(calls, choices, strict=True):
        if not wins(call, choice):
            explain_loss(call, choice, calls, choices)
