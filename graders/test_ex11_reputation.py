import numpy as np

from steep.checks import AXES, Case, Curve, series_of

from .inputs import SIZES, days, floats, nonzero, spread

TWO_DAYS = {"x": floats(1, 3), "y": floats(5, 9)}
HALVED = "J is half of the MSE, so its gradients have no 2."
STEP_NUDGES = {
    "learning-rate-doubled": f"So each step is twice as long as it should be. {HALVED}",
    "learning-rate-halved": "So each step is half as long as it should be. The gradients of J "
    "divide by m, not 2 m.",
    "learning-rate-negated": "So you walk uphill. The gradient points up: do you add it or "
    "subtract it? And which way round is your error?",
    "learning-rate-times-n": "So each step is m times too long. Do your gradients divide by m?",
}


def lines_and_days(rng):
    yield Case(theta0=2.0, theta1=1.0, **TWO_DAYS)
    for m in SIZES:
        yield Case(theta0=nonzero(rng), theta1=nonzero(rng), **days(rng, m))


def test_cost(task):
    task.compare(
        lines_and_days,
        nudges={
            "factor-2": "That is the MSE. What does J divide by?",
            "swapped-theta0-theta1": "In this unit theta0 is the intercept, and theta1 the slope.",
        },
    )


def test_cost_gradients(task):
    task.compare(
        lines_and_days,
        "d_theta0",
        "d_theta1",
        together="both gradients",
        nudges={
            "factor-2": HALVED,
            "factor-half": "The 2 from the square cancels the half in J. What is left?",
            "sign-flipped": "Is your error the prediction minus y, or y minus the prediction?",
            "swapped-theta0-theta1": "In this unit theta0 is the intercept, and theta1 the slope.",
        },
    )


def descents(rng):
    # After many steps, wrong updates end up in the right place too. So most runs are short.
    yield Case(**TWO_DAYS, learning_rate=0.1, iterations=2)
    for m, iterations in ((3, 1), (4, 3), (5, 4), (7, 12)):
        learning_rate = round(float(rng.uniform(0.03, 0.12)), 3)
        yield Case(**days(rng, m), learning_rate=learning_rate, iterations=iterations)
    # J stands still in one of these, and rises in the other.
    yield Case(x=floats(-1, 1), y=floats(1, 5), learning_rate=1.0, iterations=4)
    yield Case(**TWO_DAYS, learning_rate=0.5, iterations=3)


def test_fit_price_reputation(task):
    def cases(rng):
        names = {"x": "price", "y": "reputation"}
        for case in descents(rng):
            yield Case(**{names.get(name, name): value for name, value in case.arguments.items()})

    nudges = STEP_NUDGES | {"factor-2": "That is the MSE. The history holds J."}
    task.compare(cases, "theta0", "theta1", "history", nudges=nudges)


def test_descent_path(task):
    task.compare(descents, nudges=STEP_NUDGES)


def test_cost_grid(task):
    def cases(rng):
        yield Case(theta0s=floats(0, 1, 3), theta1s=floats(1, 2), **TWO_DAYS)
        for across, up, m in ((2, 4, 3), (4, 3, 5), (3, 3, 4)):
            yield Case(theta0s=spread(rng, across), theta1s=spread(rng, up), **days(rng, m))

    task.compare(
        cases, nudges={"transposed": "Each row goes with a theta1, and each column with a theta0."}
    )


class Path(Curve):
    """It may also be drawn one step at a time."""

    def candidates(self, drawn):
        drawn = [series for series in drawn if series.level is None]
        steps = [series.xy for series in drawn if series.joined]
        whole = [np.unique(np.concatenate(steps), axis=0)] if steps else []
        return super().candidates(drawn) + whole


class PathOrRows(Path):
    """Lets one common slip through, so that it can be named."""

    def fits(self, got, wanted):
        return super().fits(got, wanted) or super().fits(got, wanted[:2].T)


def shares(values, ticks):
    """For each value, how much of it belongs to each of the evenly spaced ticks beside it."""
    return np.maximum(1 - np.abs(values[:, None] - ticks) / (ticks[1] - ticks[0]), 0)


def follows_the_grid(call, points):
    """A contour keeps to one height of the grid. A filled one has two edges, and so two heights."""
    across, up, grid = call["theta0s"], call["theta1s"], call["grid"]
    low, high = floats(across[0], up[0]), floats(across[-1], up[-1])
    if not ((points > low - 1e-6) & (points < high + 1e-6)).all():
        return False
    inside = points[((points > low + 1e-6) & (points < high - 1e-6)).all(axis=1)]
    heights = (shares(inside[:, 1], up) @ grid * shares(inside[:, 0], across)).sum(axis=1)
    if not len(heights):
        return True
    gaps = np.minimum(heights - heights.min(), heights.max() - heights)
    return gaps.max() < 0.05 * np.ptp(grid)


def test_plot_path(task):
    def cases(rng):
        theta0s, theta1s = np.linspace(-1, 11, 9), np.linspace(-5, 1, 7)
        for end in (floats(8, -3), floats(5 + abs(nonzero(rng)), -1 - abs(nonzero(rng)))):
            grid = 1 + (theta0s - end[0]) ** 2 + 4 * (theta1s[:, None] - end[1]) ** 2
            path = floats([0, 0], [0.25, 0.75], [1, 1]) * end
            yield Case(ax=AXES, theta0s=theta0s, theta1s=theta1s, grid=grid.round(2), path=path)

    for call in task.draws(cases, PathOrRows("the path")):
        call.require(
            Path("").shown(series_of(call.value), call["path"]),
            "rows-for-columns",
            "You plot the path's first row against its second row.",
            "Each row is one step. All the theta0s are in the first column.",
        )
        contours = [series.xy for series in series_of(call.value) if series.level is not None]
        call.require(
            contours,
            "missing-contours",
            "The plot shows the path, but no contours of the cost.",
            "An Axes has a method for drawing them.",
        )
        call.require(
            all(follows_the_grid(call, points) for points in contours),
            "contours-misplaced",
            "Your contours are not those of grid, with theta0 across and theta1 up.",
            "Give matplotlib the values across, the values up and the grid, in that order.",
        )
