import numpy as np

from steep.checks import (
    AXES,
    Case,
    Curve,
    Description,
    StraightLine,
    as_numbers,
    fitted,
    items_of,
    same,
    series_of,
)

from .inputs import floats, spread
from .tables import SMALL, alpha, design, problem, weights

UNEVEN = "an n that k does not divide"
PAIRS = "Return a list of k pairs: (training rows, validation rows)."


def row_numbers(call, part):
    numbers = as_numbers(part)
    call.require(numbers is not None, "not-row-numbers", "A part is not a list of numbers.", PAIRS)
    call.require(
        numbers.squeeze().ndim < 2,
        "nested-rows",
        "A part is a list of lists, not one flat list of row numbers.",
        "`np.concatenate` joins several piles into one.",
    )
    kind = np.asarray(part).dtype.kind if numbers.size and numbers.ndim < 2 else "i"
    call.require(
        kind != "b",
        "masks",
        "You give True and False in place of row numbers.",
        "`np.flatnonzero` turns them into the numbers of the rows that are True.",
    )
    call.require(
        kind != "f",
        "float-indices",
        "Your row numbers are floats, such as 2.0, and NumPy cannot pick rows with those.",
        "Joining an empty list on to an array makes floats. So does `np.linspace`.",
    )
    return sorted(numbers.ravel().tolist())


def folds_in(call):
    """Each fold as (training rows, validation rows), in rising order."""
    k, items = call["k"], items_of(call.value)
    call.require(items is not None, "not-pairs", "You do not return a list of folds.", PAIRS)
    pairs = [items_of(item) or [] for item in items]
    call.require(
        not (
            len(pairs) == 2 and all(len(part) == k > 2 for part in pairs) and np.ndim(pairs[0][0])
        ),
        "two-lists",
        "You return two lists of k parts, in place of one list of k pairs.",
        "`zip` pairs up the entries of two lists.",
    )
    call.require(
        all(len(pair) == 2 for pair in pairs) and (not pairs or items_of(pairs[0][0]) is not None),
        "not-pairs",
        "The entries of your list are not pairs of training rows and validation rows.",
        PAIRS,
    )
    call.require(
        len(pairs) == k,
        "wrong-number-of-folds",
        f"You make {len(pairs)} folds, not {k}.",
        "k is the number of folds, not their size. Count the turns of your loop.",
    )
    return [
        (row_numbers(call, train), row_numbers(call, validation)) for train, validation in pairs
    ]


def check_folds(call):
    rows, folds = list(range(call["n"])), folds_in(call)
    trained, validated = (sorted(row for fold in folds for row in fold[side]) for side in (0, 1))
    call.require(
        validated == rows or trained != rows,
        "swapped-parts",
        "Each of your pairs has the validation rows first.",
        "The docstring asks for (training rows, validation rows).",
    )
    call.require(
        set(trained + validated) <= set(rows),
        "rows-out-of-range",
        f"You use row numbers outside 0 to {rows[-1]}.",
        "Rows are counted from 0, and the last one is n - 1.",
    )
    call.require(
        len(set(validated)) == len(validated),
        "validated-twice",
        "Some rows are validation rows in more than one fold.",
        "Cut the rows into piles once, before the loop. Does each pile start where the last ended?",
    )
    missing = sorted(set(rows) - set(validated))
    call.require(
        not missing,
        "leftover-rows" if len(missing) == len(rows) % len(folds) else "lost-rows",
        f"These rows are never validation rows: {', '.join(map(str, missing[:8]))}.",
        "Every row needs a pile, even those that n // k leaves over.",
    )
    sizes = [len(validation) for _, validation in folds]
    call.require(
        max(sizes) - min(sizes) <= 1,
        "uneven-folds",
        f"Your validation parts have {', '.join(map(str, sizes[:12]))} rows.",
        "They may differ by one row at most. Give the leftover rows to different folds.",
    )
    for train, validation in folds:
        call.require(
            not set(train) & set(validation),
            "trains-on-validation",
            "A fold trains on some of its own validation rows.",
            "Take them out of its training rows. Are you mixing up rows and their positions?",
        )
        call.require(
            sorted(train + validation) == rows,
            "training-incomplete",
            "A fold's training rows are not all the other rows, once each.",
            "Training takes everything outside the validation part, both before it and after it.",
        )


def test_kfold_indices(task):
    def cases(rng):
        yield from (Case(n=n, k=k) for n, k in ((9, 3), (8, 2), (4, 4)))
        for k in rng.integers(3, 8, 3).tolist():
            yield Case(n=k * int(rng.integers(3, 12)), k=k)
        yield from (
            Case(n=n, k=k).edge(UNEVEN) for n, k in ((8, 3), (7, 3), (5, 2), (13, 6), (6, 5))
        )
        yield Case(n=5 * int(rng.integers(2, 9)) + int(rng.integers(2, 5)), k=5).edge(UNEVEN)

    for call in task.calls(cases):
        check_folds(call)


def folds(*pairs):
    return [(np.array(train), np.array(validation)) for train, validation in pairs]


FIVE_DAYS = {
    "X": floats([0], [1], [2], [4], [5]),
    "y": floats(1, 4, 4, 9, 8),
    "folds": folds(([0, 2, 4], [1, 3]), ([1, 3], [0, 2, 4])),
}
FOLDS_OF_SEVEN = folds(
    ([0, 2, 3, 6], [5, 1, 4]), ([6, 1, 2, 4, 5], [0, 3]), ([0, 1, 3, 4, 5], [2, 6])
)
HALVES_OF_SEVEN = folds(([0, 2, 3, 6], [5, 1, 4]), ([1, 4, 5], [6, 0, 3, 2]))


def test_cross_val_mse(task):
    def cases(rng):
        yield Case(**FIVE_DAYS, alpha=2.0)
        for d in (1, 2, 3):
            yield Case(**problem(rng, 7, d), alpha=alpha(rng), folds=FOLDS_OF_SEVEN)

    task.compare(
        cases, nudges={"sign-flipped": "scikit-learn's scores are negated. An MSE is not."}
    )


def test_choose_alpha(task):
    def case(rng, noise, folds):
        X = design(rng, 7, 3)
        y = np.inner(X, weights(rng, 3)) + noise * spread(rng, 7)
        alphas = rng.permutation([0.05, 0.6, 3, 15, 400]) * rng.uniform(0.8, 1.2)
        return Case(X=X, y=y.round(2), alphas=alphas.round(3).tolist(), folds=folds)

    def cases(rng):
        yield Case(**FIVE_DAYS, alphas=[0.3, 30.0, 3.0])
        # A choice can be right by luck. These draws leave no known mistake that chance.
        for seed, noise in ((10, 0.3), (584, 1000)):
            yield case(np.random.default_rng(seed), noise, FOLDS_OF_SEVEN)
        yield from (case(rng, noise, HALVES_OF_SEVEN) for noise in (0, 2, 30, 1000))

    never_set = "Is there a `return`? Or does no error ever beat the best that you start with?"
    task.compare(cases, nudges={"missing-return": never_set})


def check_pipeline(task, regressor):
    def cases(rng):
        yield Case(**SMALL, alpha=0.5).probing(floats([3, 3], [0, 1]))
        yield Case(**problem(rng, 7, 2), alpha=alpha(rng) / 4).probing(design(rng, 3, 2))

    for call in task.calls(cases):
        model = call.value
        call.require(
            isinstance(model, Description) and model.kind == "model",
            "not-a-model",
            "You return something other than the pipeline.",
            "Return the pipeline itself, not its numbers, its predictions or its steps.",
        )
        steps = [
            step for step in items_of(model.get("steps")) or [] if isinstance(step, Description)
        ]
        names = [str(step.get("class")) for step in steps]
        call.require(
            steps,
            "no-pipeline",
            "You return a single model, so nothing will scale the rows that it is given later.",
            "Chain the scaler and the model with `make_pipeline`, and return that.",
        )
        call.require(
            names == ["StandardScaler", regressor],
            "wrong-steps",
            f"Your pipeline's steps are: {', '.join(names)}.",
            f"It should be a StandardScaler, and then a {regressor}.",
        )
        call.require(
            model.get("fitted") is True,
            "not-fitted",
            "The pipeline that you return has not been fitted, so it has learnt nothing.",
            "A pipeline has a `fit` method, like any model.",
        )
        call.require(
            same(steps[1].get("alpha"), call["alpha"]),
            "other-alpha",
            f"Your {regressor} does not have the alpha that you were given.",
            f"Pass it on when you create the {regressor}.",
        )
        # Lasso stops when it is near enough, and how near is the student's choice.
        if not same(model.get("predictions"), call.expected.get("predictions"), 0.01):
            call.require(
                not same(steps[0].get("mean_"), np.zeros(call["X"].shape[1])),
                "scaled-twice",
                "The pipeline was fitted on rows already scaled, so it misreads raw ones.",
                "Give it X as it is. The scaling is its own job.",
            )
            call.fail(
                None,
                "The pipeline has the right steps, but not the right predictions.",
                "Fit it on all of X and y as they are. Change no setting but alpha.",
            )


def test_ridge_pipeline(task):
    check_pipeline(task, "Ridge")


def test_lasso_pipeline(task):
    check_pipeline(task, "Lasso")


class AlphaCurve(Curve):
    """Taking the logarithm yourself makes a log scale too."""

    def fits(self, got, wanted):
        alphas, heights = wanted.T
        ways = (alphas, np.log10(alphas), np.log(alphas))
        return any(Curve.fits(self, got, np.array([across, heights]).T) for across in ways)


def check_log_scale(call):
    first = series_of(call.expected)[0].xy
    raw = Curve("").shown(series_of(call.value), first)
    logarithmic = call.value.get("xscale") in ("log", "symlog")
    call.require(
        logarithmic or not raw,
        "linear-scale",
        "Alpha is not on a log scale, so the small alphas are squeezed against the edge.",
        "An Axes has a method that sets the scale of x.",
    )
    call.require(
        raw or not logarithmic,
        "logged-twice",
        "You take the logarithm of alpha, and then put that on a log scale as well.",
        "One of the two is enough.",
    )


def rising_alphas(rng):
    return (floats(0.1, 1, 10, 100) * rng.uniform(1, 3, 4)).round(2).tolist()


def test_plot_paths(task):
    def cases(rng):
        yield Case(ax=AXES, **SMALL, alphas=[0.5, 5.0, 50.0])
        yield Case(ax=AXES, **problem(rng, 5, 2), alphas=rising_alphas(rng))

    curves = [AlphaCurve(f"the weight of the {nth} column") for nth in ("first", "second")]
    for call in task.draws(cases, *curves):
        check_log_scale(call)
        call.require(
            call.value.get("yscale") != "log",
            "weights-on-log-scale",
            "The weights are on a log scale, which hides the negative ones.",
            "Only alpha needs one.",
        )


def names_only(label, one, other):
    return label.startswith(one) and other not in label


def test_plot_errors(task):
    def cases(rng):
        errors = {"train_errors": [2.0, 3.0, 9.0], "validation_errors": [8.0, 5.0, 11.0]}
        yield Case(ax=AXES, alphas=[0.5, 5.0, 50.0], **errors, baseline=10.0)
        errors = {
            name: (spread(rng, 4) + 5 * i).round(2).tolist() for i, name in enumerate(errors, 1)
        }
        yield Case(ax=AXES, alphas=rising_alphas(rng), **errors, baseline=15 + alpha(rng))

    train, validation = AlphaCurve("the training errors"), AlphaCurve("the validation errors")
    for call in task.draws(cases, train, validation):
        drawn, baseline = series_of(call.value), call["baseline"]
        level = floats([1, baseline], [2, baseline])
        if not StraightLine("").shown(drawn, level):
            call.require(
                not StraightLine("").shown(drawn, level[:, ::-1]),
                "upright-baseline",
                "You draw the baseline upright, as if it were an alpha.",
                "It is an error, so it is a height.",
            )
            call.fail(
                "missing-line",
                "The plot has no horizontal line at the baseline.",
                "A point at alpha 0 would vanish from a log scale. Draw a line right across.",
            )
        check_log_scale(call)
        call.require(
            len(set(map(str, items_of(call.value.get("legend")) or []))) >= 2,
            "missing-legend",
            "The plot has no legend that tells the two curves apart.",
            "Give each curve its own `label=`, and call `ax.legend()` after drawing them.",
        )
        labels = [
            "".join(series.label for series in drawn if train.shown([series], curve.xy)).lower()
            for curve in series_of(call.expected)[:2]
        ]
        call.require(
            not (names_only(labels[0], "val", "train") or names_only(labels[1], "train", "val")),
            "labels-swapped",
            "In your legend, one curve has the other's name.",
            "Give each line its own `label=`. A bare list of names goes by the order of drawing.",
        )


def test_forecast_tea_cups(task):
    def cases(rng):
        def model(*steps):
            X = np.c_[rng.uniform(5, 35, 8), np.arange(8) % 2, np.arange(8) % 3 == 0]
            X = np.c_[X, design(rng, 8, 2)].round(2)
            y = np.inner(X, [-2.5, 10, 15, 1.5, -0.6]) + 140 + spread(rng, 8)
            return fitted(steps, X, y.round(2))

        plain = model(("sklearn.linear_model.LinearRegression", {}))
        scaled = model(
            ("sklearn.preprocessing.StandardScaler", {}), ("sklearn.linear_model.Ridge", {})
        )
        yield Case(model=plain, temp_c=20.0, rain=1, festival=0)
        yield Case(model=plain, temp_c=round(float(rng.uniform(5, 35)), 1))
        yield Case(model=plain, temp_c=18.5, festival=1)
        yield Case(model=scaled, temp_c=round(float(rng.uniform(5, 35)), 1), rain=1, festival=1)

    task.compare(cases)
