import numpy as np
from sklearn.linear_model import Lasso, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler

from ex06_overfitting import fit_linear, predict_linear
from ex07_ridge import fit_ridge, ridge_penalty
from ex09_tuning import cross_val_mse


def _paired(n, piles):
    return [(np.setdiff1d(np.arange(n), pile), pile) for pile in piles]


def kfold_indices__leftover_rows(n, k):
    size = n // k
    return _paired(n, [np.arange(i * size, (i + 1) * size) for i in range(k)])


def kfold_indices__uneven_folds(n, k):
    size = n // k
    return _paired(n, [np.arange(i * size, n if i == k - 1 else (i + 1) * size) for i in range(k)])


def kfold_indices__uneven_folds__2(n, k):
    size = -(-n // k)
    return _paired(n, [np.arange(n)[i * size : (i + 1) * size] for i in range(k)])


def kfold_indices__wrong_number_of_folds(n, k):
    return _paired(n, [np.arange(n)[start : start + n // k] for start in range(0, n, n // k)])


def kfold_indices__swapped_parts(n, k):
    return [pair[::-1] for pair in _paired(n, np.array_split(np.arange(n), k))]


def kfold_indices__not_pairs(n, k):
    return np.array_split(np.arange(n), k)


def kfold_indices__two_lists(n, k):
    piles = np.array_split(np.arange(n), k)
    return [np.setdiff1d(np.arange(n), pile) for pile in piles], piles


def kfold_indices__rows_out_of_range(n, k):
    rows = np.arange(1, n + 1)
    return [(np.setdiff1d(rows, pile), pile) for pile in np.array_split(rows, k)]


def kfold_indices__validated_twice(n, k):
    rng = np.random.RandomState(0)
    return _paired(n, [np.array_split(rng.permutation(n), k)[i] for i in range(k)])


def kfold_indices__trains_on_validation(n, k):
    return [(np.arange(n), pile) for pile in np.array_split(np.arange(n), k)]


def kfold_indices__trains_on_validation__2(n, k):
    rows = np.random.RandomState(0).permutation(n)
    return [(np.delete(rows, pile), pile) for pile in np.array_split(rows, k)]


def kfold_indices__training_incomplete(n, k):
    return [(np.arange(pile[-1] + 1, n), pile) for pile in np.array_split(np.arange(n), k)]


def kfold_indices__nested_rows(n, k):
    piles = np.array_split(np.arange(n), k)
    return [(piles[:i] + piles[i + 1 :], piles[i]) for i in range(k)]


def kfold_indices__float_indices(n, k):
    rows = list(range(n))
    piles = np.array_split(rows, k)
    return [(np.concatenate([rows[: pile[0]], rows[pile[-1] + 1 :]]), pile) for pile in piles]


def kfold_indices__masks(n, k):
    return [(np.arange(n) % k != i, np.arange(n) % k == i) for i in range(k)]


def _misses(X, y, alpha, fit_on, score_on):
    return y[score_on] - predict_linear(*fit_ridge(X[fit_on], y[fit_on], alpha), X[score_on])


def _fold_errors(X, y, alpha, folds):
    return [np.mean(_misses(X, y, alpha, *fold) ** 2) for fold in folds]


def cross_val_mse__fitted_on_all(X, y, alpha, folds):
    """You fit on all the rows, so the model has already seen each fold's validation rows.

    Fit a new model inside the loop, on that fold's training rows alone.
    """
    return np.mean(_fold_errors(X, y, alpha, [(slice(None), rows) for _, rows in folds]))


def cross_val_mse__scored_on_training(X, y, alpha, folds):
    """You score each model on the rows that it was fitted on.

    Fit on the training rows, and score on the validation rows.
    """
    return np.mean(_fold_errors(X, y, alpha, [(rows, rows) for rows, _ in folds]))


def cross_val_mse__fitted_on_validation(X, y, alpha, folds):
    """You fit each model on the validation rows, and score it on them too.

    Fit on the training rows, and score on the validation rows.
    """
    return np.mean(_fold_errors(X, y, alpha, [(rows, rows) for _, rows in folds]))


def cross_val_mse__swapped_parts(X, y, alpha, folds):
    """You fit on the validation rows and score on the training rows.

    Each pair is (training rows, validation rows).
    """
    return np.mean(_fold_errors(X, y, alpha, [fold[::-1] for fold in folds]))


def cross_val_mse__scored_on_all(X, y, alpha, folds):
    """You score each model on all the rows, its own training rows included.

    Score it on that fold's validation rows alone.
    """
    return np.mean(_fold_errors(X, y, alpha, [(rows, slice(None)) for rows, _ in folds]))


def cross_val_mse__pooled(X, y, alpha, folds):
    """You average over all the rows at once, so that a larger fold counts for more.

    Find each fold's MSE first, and then take the plain mean of those.
    """
    return np.mean(np.concatenate([_misses(X, y, alpha, *fold) for fold in folds]) ** 2)


def cross_val_mse__folds_summed(X, y, alpha, folds):
    """You add up the folds' MSEs, and do not average them.

    Divide by the number of folds.
    """
    return sum(_fold_errors(X, y, alpha, folds))


def cross_val_mse__divided_by_rows(X, y, alpha, folds):
    """You divide the sum of the folds' MSEs by the number of rows.

    Divide by the number of folds.
    """
    return sum(_fold_errors(X, y, alpha, folds)) / len(y)


def cross_val_mse__sum_not_mean(X, y, alpha, folds):
    """Within each fold you add up the squared misses, and do not average them.

    Each fold gives an MSE.
    """
    return np.mean([np.sum(_misses(X, y, alpha, *fold) ** 2) for fold in folds])


def cross_val_mse__last_fold_only(X, y, alpha, folds):
    """Your result is the MSE of the last fold alone.

    Note each fold's MSE inside the loop, and average them after it.
    """
    return _fold_errors(X, y, alpha, folds)[-1]


def cross_val_mse__last_fold_only__2(X, y, alpha, folds):
    """You divide the last fold's MSE by the number of folds, and the others are lost.

    Does your loop have `=` for `+=`?
    """
    return _fold_errors(X, y, alpha, folds)[-1] / len(folds)


def cross_val_mse__root_taken(X, y, alpha, folds):
    """You average the square roots of the folds' MSEs.

    The MSE has no root.
    """
    return np.mean(np.sqrt(_fold_errors(X, y, alpha, folds)))


def cross_val_mse__absolute_errors(X, y, alpha, folds):
    """You average the sizes of the misses, not their squares.

    What does the S in MSE stand for?
    """
    return np.mean([np.mean(abs(_misses(X, y, alpha, *fold))) for fold in folds])


def cross_val_mse__squared_the_mean(X, y, alpha, folds):
    """You average each fold's misses first and square afterwards, so they cancel out.

    Square each miss, and then take the mean. Check your brackets.
    """
    return np.mean([np.mean(_misses(X, y, alpha, *fold)) ** 2 for fold in folds])


def _penalties(X, y, alpha, folds):
    return [ridge_penalty(fit_ridge(X[rows], y[rows], alpha)[0], alpha) for rows, _ in folds]


def cross_val_mse__penalty_included(X, y, alpha, folds):
    """You add the penalty to each fold's score.

    The penalty guides the fit. The score is the plain MSE.
    """
    return np.mean(_fold_errors(X, y, alpha, folds)) + np.mean(_penalties(X, y, alpha, folds))


def cross_val_mse__penalty_included__2(X, y, alpha, folds):
    """You score each fold with ridge_cost, which is a sum and has the penalty in it.

    The penalty guides the fit. The score is the plain MSE.
    """
    sums = [np.sum(_misses(X, y, alpha, *fold) ** 2) for fold in folds]
    return np.mean(sums) + np.mean(_penalties(X, y, alpha, folds))


def cross_val_mse__intercept_left_out(X, y, alpha, folds):
    """Your predictions leave out the intercept.

    `predict_linear` takes both of the things that `fit_ridge` returns.
    """
    errors = []
    for train, validation in folds:
        weights, intercept = fit_ridge(X[train], y[train], alpha)
        errors.append(np.mean((y[validation] - X[validation] @ weights) ** 2))
    return np.mean(errors)


def cross_val_mse__columns_scaled(X, y, alpha, folds):
    """You standardize X first.

    Use it as it is. Scaling is the caller's choice.
    """
    return np.mean(_fold_errors(X / X.std(axis=0), y, alpha, folds))


def cross_val_mse__columns_scaled__2(X, y, alpha, folds):
    """You standardize X within each fold.

    Use it as it is. Scaling is the caller's choice.
    """
    return np.mean([_fold_errors(X / X[f[0]].std(axis=0), y, alpha, [f]) for f in folds])


def cross_val_mse__not_averaged(X, y, alpha, folds):
    return _fold_errors(X, y, alpha, folds)


def cross_val_mse__alpha_ignored(X, y, alpha, folds):
    errors = []
    for train, validation in folds:
        predictions = predict_linear(*fit_linear(X[train], y[train]), X[validation])
        errors.append(np.mean((y[validation] - predictions) ** 2))
    return np.mean(errors)


def _scores(X, y, alphas, folds):
    return [cross_val_mse(X, y, alpha, folds) for alpha in alphas]


def choose_alpha__position(X, y, alphas, folds):
    """You return the best alpha's place in the list.

    Look that place up in alphas.
    """
    return np.argmin(_scores(X, y, alphas, folds))


def choose_alpha__error_returned(X, y, alphas, folds):
    """You return the lowest error, not the alpha that gave it.

    Keep track of which alpha each error belongs to.
    """
    return min(_scores(X, y, alphas, folds))


def choose_alpha__highest_error(X, y, alphas, folds):
    """You pick the alpha with the highest error.

    For an error, lower is better.
    """
    return alphas[np.argmax(_scores(X, y, alphas, folds))]


def choose_alpha__always_smallest(X, y, alphas, folds):
    """You always pick the smallest alpha.

    That one always wins on the training rows. Do you compare the errors of `cross_val_mse`?
    """
    return min(alphas)


def choose_alpha__always_last(X, y, alphas, folds):
    """You always pick the last alpha in the list.

    When you find a better alpha, do you note its error too? And which variable do you return?
    """
    return alphas[-1]


def choose_alpha__always_first(X, y, alphas, folds):
    """You always pick the first alpha in the list.

    Does each turn of your loop try its own alpha? And can an error beat your starting best?
    """
    return alphas[0]


def choose_alpha__best_not_updated(X, y, alphas, folds):
    """You pick the last alpha that beats the first one, not the best of all.

    When you find a better alpha, note its error too.
    """
    scores = _scores(X, y, alphas, folds)
    return [alpha for alpha, score in zip(alphas, scores) if score <= scores[0]][-1]


def choose_alpha__wrong_number_of_results(X, y, alphas, folds):
    scores = _scores(X, y, alphas, folds)
    return alphas[np.argmin(scores)], min(scores)


def ridge_pipeline__not_fitted(X, y, alpha):
    return make_pipeline(StandardScaler(), Ridge(alpha))


def ridge_pipeline__other_alpha(X, y, alpha):
    return make_pipeline(StandardScaler(), Ridge()).fit(X, y)


def ridge_pipeline__no_pipeline(X, y, alpha):
    return Ridge(alpha).fit(StandardScaler().fit_transform(X), y)


def ridge_pipeline__wrong_steps(X, y, alpha):
    return make_pipeline(MinMaxScaler(), Ridge(alpha)).fit(X, y)


def ridge_pipeline__scaled_twice(X, y, alpha):
    return make_pipeline(StandardScaler(), Ridge(alpha)).fit(StandardScaler().fit_transform(X), y)


def ridge_pipeline__not_a_model(X, y, alpha):
    return make_pipeline(StandardScaler(), Ridge(alpha)).fit(X, y).predict(X)


def ridge_pipeline__unnamed(X, y, alpha):
    return make_pipeline(StandardScaler(), Ridge(alpha)).fit(X[1:], y[1:])


def lasso_pipeline__wrong_steps(X, y, alpha):
    return make_pipeline(StandardScaler(), Ridge(alpha)).fit(X, y)


def lasso_pipeline__other_alpha(X, y, alpha):
    return make_pipeline(StandardScaler(), Lasso(0.1)).fit(X, y)


def lasso_pipeline__not_fitted(X, y, alpha):
    return make_pipeline(StandardScaler(), Lasso(alpha))


def _paths(ax, X, y, alphas):
    ax.plot(alphas, [fit_ridge(X, y, alpha)[0] for alpha in alphas])
    ax.set(xlabel="alpha", ylabel="weight")


def plot_paths__linear_scale(ax, X, y, alphas):
    _paths(ax, X, y, alphas)


def plot_paths__weights_on_log_scale(ax, X, y, alphas):
    _paths(ax, X, y, alphas)
    ax.loglog()


def plot_paths__index_across(ax, X, y, alphas):
    ax.plot([fit_ridge(X, y, alpha)[0] for alpha in alphas])
    ax.set(xscale="log", xlabel="alpha", ylabel="weight")


def plot_paths__logged_twice(ax, X, y, alphas):
    ax.plot(np.log10(alphas), [fit_ridge(X, y, alpha)[0] for alpha in alphas])
    ax.set(xscale="log", xlabel="alpha", ylabel="weight")


def plot_paths__missing_label(ax, X, y, alphas):
    ax.semilogx(alphas, [fit_ridge(X, y, alpha)[0] for alpha in alphas])


def _curves(ax, alphas, train_errors, validation_errors):
    ax.plot(alphas, train_errors, label="training")
    ax.plot(alphas, validation_errors, label="validation")
    ax.set(xscale="log", xlabel="alpha", ylabel="MSE")


def plot_errors__missing_line(ax, alphas, train_errors, validation_errors, baseline):
    _curves(ax, alphas, train_errors, validation_errors)
    ax.scatter([0], [baseline])
    ax.legend()


def plot_errors__upright_baseline(ax, alphas, train_errors, validation_errors, baseline):
    _curves(ax, alphas, train_errors, validation_errors)
    ax.axvline(baseline)
    ax.legend()


def plot_errors__missing_legend(ax, alphas, train_errors, validation_errors, baseline):
    _curves(ax, alphas, train_errors, validation_errors)
    ax.axhline(baseline)


def plot_errors__labels_swapped(ax, alphas, train_errors, validation_errors, baseline):
    _curves(ax, alphas, validation_errors, train_errors)
    ax.axhline(baseline)
    ax.legend()


def plot_errors__linear_scale(ax, alphas, train_errors, validation_errors, baseline):
    _curves(ax, alphas, train_errors, validation_errors)
    ax.axhline(baseline)
    ax.set(xscale="linear", yscale="log")
    ax.legend()


def forecast_tea_cups__rain_festival_swapped(model, temp_c, rain=0, festival=0):
    """rain and festival are in each other's columns.

    The row must be in the order that the model was fitted on.
    """
    return model.predict([[temp_c, festival, rain, 0, 0]])[0]


def forecast_tea_cups__noise_not_zero(model, temp_c, rain=0, festival=0):
    """You set the two noise columns to 1.

    Their average is 0, so that is the neutral value.
    """
    return model.predict([[temp_c, rain, festival, 1, 1]])[0]


def forecast_tea_cups__flags_ignored(model, temp_c, rain=0, festival=0):
    """You forecast a dry day with no festival, whatever you are given.

    rain and festival have columns of their own in the row.
    """
    return model.predict([[temp_c, 0, 0, 0, 0]])[0]


def forecast_tea_cups__rounded(model, temp_c, rain=0, festival=0):
    return round(model.predict([[temp_c, rain, festival, 0, 0]])[0])


def forecast_tea_cups__needs_2d(model, temp_c, rain=0, festival=0):
    return model.predict([temp_c, rain, festival, 0, 0])[0]


def forecast_tea_cups__columns_differ(model, temp_c, rain=0, festival=0):
    return model.predict([[temp_c, rain, festival]])[0]


def forecast_tea_cups__unused_argument(model, temp_c, rain=0, festival=0):
    return 120 - 2.5 * temp_c + 10 * rain + 15 * festival


def cross_val_mse__r_squared(X, y, alpha, folds):
    """You average R squared, which is what scikit-learn's `score` gives.

    This task asks for the MSE.
    """
    return np.mean([Ridge(alpha).fit(X[t], y[t]).score(X[v], y[v]) for t, v in folds])


def cross_val_mse__best_fold_only(X, y, alpha, folds):
    """You return the MSE of the best fold alone.

    That flatters the model. Take the mean of them all.
    """
    return min(_fold_errors(X, y, alpha, folds))


def choose_alpha__starting_best_too_low(X, y, alphas, folds):
    """When all the errors are large, you keep the first alpha.

    No error beats the best that you start with. Start from `np.inf`.
    """
    scores = _scores(X, y, alphas, folds)
    return alphas[np.argmin(scores) if min(scores) < 1000 else 0]


def choose_alpha__extra_step(X, y, alphas, folds):
    return alphas[np.argmin(np.round(_scores(X, y, alphas, folds)))]


def choose_alpha__extra_step__2(X, y, alphas, folds):
    return alphas[np.argmin(_scores(X, y, alphas, folds[:-1]))]


def choose_alpha__wrong_function(X, y, alphas, folds):
    return min(alphas, key=lambda alpha: np.median(_fold_errors(X, y, alpha, folds)))


def forecast_tea_cups__weights_by_hand(model, temp_c, rain=0, festival=0):
    """You read the model's weights yourself, and a pipeline has none of its own.

    `predict` works for any model, and does a pipeline's scaling too.
    """
    return model.coef_ @ [temp_c, rain, festival, 0, 0] + model.intercept_


def plot_errors__labels_swapped__2(ax, alphas, train_errors, validation_errors, baseline):
    ax.axhline(baseline, color="grey")
    ax.semilogx(alphas, train_errors, alphas, validation_errors)
    ax.legend(["training", "validation", "no penalty"])
    ax.set(xlabel="alpha", ylabel="MSE")
