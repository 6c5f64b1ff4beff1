import csv
from pathlib import Path

import numpy as np

from steep.checks import Case, as_numbers, same, table

from .inputs import floats
from .tables import both_tables, columns_of

BIKES = Path(__file__).parent.parent / "data" / "bike_day.csv"
WHOLE = ["season", "yr", "mnth", "holiday", "weekday", "workingday", "weathersit"]
MEASURED = ["temp", "atemp", "hum", "windspeed"]
LEAKS = ["casual", "registered"]
# Each baseline's RMSE on the held-out days, in bikes.
AVERAGE, ONE_LINE, PLAIN_REGRESSION = 1988, 1539, 927
TOO_GOOD = 350  # about half the error of the best models that see only the inputs
SECONDS = 20


def test_remove_leaks(task):
    def cases(rng):
        for names, n in (
            (["temp", *LEAKS, "cnt"], 2),
            (["instant", "yr", "cnt", *LEAKS, "hum"], 7),
        ):
            days = {name: rng.integers(1, 500, n) for name in names}
            yield Case(days=table(days | {"cnt": days["casual"] + days["registered"]}))

    for call in task.calls(cases):
        got, wanted = both_tables(
            call, "Return the table that is left, not its values or the names of its columns."
        )
        call.require(
            not set(LEAKS) & set(got),
            "leak-kept",
            f"Your table still has {' and '.join(name for name in LEAKS if name in got)}.",
            "Both have to go. Do you return the new table that `drop` makes?",
        )
        call.require(
            set(wanted) <= set(got),
            "columns-lost",
            f"You also drop {' and '.join(name for name in wanted if name not in got)}.",
            "Drop the two leaks by name, and keep everything else.",
        )
        call.require(same(got, wanted), None, "The other columns have changed.", "Keep every row.")


def test_repair_humidity(task):
    def cases(rng):
        yield Case(hum=floats(0.9, 0, 0.2, 0.4))
        for n, zeros in ((4, 1), (5, 2), (2, 3), (3, 0)):
            readings = rng.permutation(np.geomspace(0.1, 0.9, n)) + rng.uniform(0, 0.05, n)
            yield Case(hum=rng.permutation(np.r_[readings.round(3), np.zeros(zeros)]))
        yield Case(hum=floats(0, 0.01, 1, 0.7, 0.7, 0.3))

    task.compare(cases)


def test_one_hot(task):
    def cases(rng):
        yield Case(values=np.array([2, 1, 3, 2]), categories=[1, 2, 3])
        for categories in ([0, 1, 2, 3], [9, 2, 5], [1, 2]):
            values = rng.permutation([*categories, *rng.choice(categories, 4)])
            yield Case(values=values, categories=categories)
        unused = "a category that no day has"
        yield Case(values=np.array([3, 1, 3]), categories=[1, 2, 3, 4]).edge(unused)

    task.compare(cases)


def held_out_days(rng):
    """Always the same days, so that a model scores the same at home as in marking."""
    with BIKES.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    order = rng.permutation(len(rows))
    days = {
        name: floats(*(row[name] for row in rows))[order] for name in [*WHOLE, *MEASURED, "cnt"]
    }
    scale = float(rng.uniform(1.7, 2.2))
    rentals = (days.pop("cnt") * scale).round().astype(int)
    days |= {name: days[name].astype(int) for name in WHOLE}
    days |= {
        name: (days[name] * rng.uniform(0.998, 1.002, len(rows))).round(4) for name in MEASURED
    }

    held_out = order % 4 == 1
    train = {name: values[~held_out] for name, values in (days | {"cnt": rentals}).items()}
    test = {name: values[held_out] for name, values in days.items()}
    yield Case(train=table(train), test=table(test)).knowing(actual=rentals[held_out], scale=scale)


def contest(task, baseline, percent, nudge):
    (call,) = task.calls(held_out_days, seconds=SECONDS)
    actual, size = call["actual"], getattr(as_numbers(call.value), "size", None)
    call.require(
        size != len(columns_of(call["train"])["cnt"]),
        "predicts-train",
        "You return one prediction for each row of train.",
        "Fit on train, and predict the rows of test.",
    )
    call.require(
        size != 1,
        "number-not-array",
        "You return one number.",
        "Return a prediction for each row of test. The check works out the RMSE.",
    )
    predicted = call.numbers(call.value, "the predictions", actual.shape)

    def rmse(values):
        return np.linalg.norm(values - actual) / np.sqrt(len(actual)) / call["scale"]

    call.require(
        rmse(predicted) > TOO_GOOD,
        "looked-up",
        "Your predictions are closer than the weather and the calendar allow. That is a leak.",
        "Learn from train alone. Do not look the test days up in the file.",
    )
    target = round(baseline * (1 - percent / 100))
    if rmse(predicted) <= target:
        return
    result = f"Your RMSE is {rmse(predicted):,.0f} bikes, and it has to be {target:,} or less."
    call.require(
        np.ptp(predicted) > 0,
        "always-the-same",
        f"{result} You predict the same for every day.",
        nudge,
    )
    call.require(
        abs(predicted).max() > 30,
        "wrong-units",
        f"{result} Your predictions are tiny, as if they were scaled or logarithms.",
        "Whatever you did to cnt before fitting has to be undone on the predictions.",
    )
    call.require(
        rmse(predicted * call["scale"]) > target,
        "fitted-elsewhere",
        f"{result} Your predictions suit the file's rentals, not those in train.",
        "The checks alter the rentals. Fit inside your function, on the train that it is given.",
    )
    call.require(
        abs(rmse(predicted) / baseline - 1) > 0.02,
        "no-better-than-baseline",
        f"{result} Your model does about as well as the baseline itself.",
        nudge,
    )
    call.fail(None, result, nudge)


def test_beat_average(task):
    contest(task, AVERAGE, 15, "Which column says most about the rentals? Plot a few.")


def test_beat_one_line(task):
    contest(
        task,
        ONE_LINE,
        30,
        "Temperature is not everything: the year, the season and the rain all matter.",
    )


def test_beat_plain_regression(task):
    nudge = "Give the model new columns: can it bend? Build them alike for train and test."
    contest(task, PLAIN_REGRESSION, 10, nudge)
