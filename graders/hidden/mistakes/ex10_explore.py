import numpy as np
import pandas as pd

INGREDIENTS = ["coffee", "milk", "sugar"]


def load_days__columns_lost(path):
    return pd.read_csv(path, index_col=0)


def load_days__header_lost(path):
    return pd.read_csv(path, header=None)


def load_days__other_rows(path):
    return pd.read_csv(path).head()


def load_days__not_a_dataframe(path):
    return np.loadtxt(path, delimiter=",", skiprows=1)


def load_days__reads_a_file(path):
    return pd.read_csv("path")


def _deviations(x, y):
    return x - x.mean(), y - y.mean()


def correlation__root_missing(x, y):
    """You divide by the two sums of squares without taking their square root.

    r has no units, so the bottom must be as large as the top can be.
    """
    dx, dy = _deviations(x, y)
    return np.sum(dx * dy) / (np.sum(dx**2) * np.sum(dy**2))


def correlation__variances_for_stds(x, y):
    """You divide the covariance by the two variances.

    It should be divided by their square roots, the standard deviations.
    """
    dx, dy = _deviations(x, y)
    return np.mean(dx * dy) / (x.var() * y.var())


def correlation__not_centred(x, y):
    """You use x and y as they are, without taking their means off.

    All three sums are of dx and dy.
    """
    return np.sum(x * y) / np.sqrt(np.sum(x**2) * np.sum(y**2))


def correlation__not_centred__2(x, y):
    """Below the line, you square x and y without taking their means off.

    All three sums are of dx and dy.
    """
    dx, dy = _deviations(x, y)
    return np.sum(dx * dy) / np.sqrt(np.sum(x**2) * np.sum(y**2))


def correlation__not_centred__3(x, y):
    """Above the line, you multiply x and y without taking their means off.

    All three sums are of dx and dy.
    """
    dx, dy = _deviations(x, y)
    return np.sum(x * y) / np.sqrt(np.sum(dx**2) * np.sum(dy**2))


def correlation__one_sum_below(x, y):
    """Below the line, you multiply the squares first and add up afterwards.

    Add up each one's squares by itself, and then multiply the two sums.
    """
    dx, dy = _deviations(x, y)
    return np.sum(dx * dy) / np.sqrt(np.sum(dx**2 * dy**2))


def correlation__sums_added(x, y):
    """You add the two sums of squares.

    They are multiplied.
    """
    dx, dy = _deviations(x, y)
    return np.sum(dx * dy) / np.sqrt(np.sum(dx**2) + np.sum(dy**2))


def correlation__sums_added__2(x, y):
    """You add the roots of the two sums of squares.

    They are multiplied.
    """
    dx, dy = _deviations(x, y)
    return np.sum(dx * dy) / (np.sqrt(np.sum(dx**2)) + np.sqrt(np.sum(dy**2)))


def correlation__brackets_missing(x, y):
    """You divide by the spread of x, and then multiply by the spread of y.

    Python reads `a / b * c` from left to right. Put all that is below the line in brackets.
    """
    dx, dy = _deviations(x, y)
    return np.sum(dx * dy) / np.sqrt(np.sum(dx**2)) * np.sqrt(np.sum(dy**2))


def correlation__root_of_one_sum(x, y):
    """Your square root covers only one of the two sums of squares.

    Check where its bracket closes.
    """
    dx, dy = _deviations(x, y)
    return np.sum(dx * dy) / (np.sqrt(np.sum(dx**2)) * np.sum(dy**2))


def correlation__covariance(x, y):
    """You return the covariance, which depends on the units of x and y.

    Divide by the spread of each.
    """
    return np.cov(x, y)[0, 1]


def correlation__covariance__2(x, y):
    """You return the covariance, which depends on the units of x and y.

    Divide by the spread of each.
    """
    return np.cov(x, y, ddof=0)[0, 1]


def correlation__slope(x, y):
    """You divide by the squares of dx alone, which gives the line's slope.

    r treats x and y alike: both belong below the line.
    """
    dx, dy = _deviations(x, y)
    return np.sum(dx * dy) / np.sum(dx**2)


def correlation__whole_matrix(x, y):
    """You return a 2-by-2 table, as `np.cov` does.

    The covariance of x with y is the entry off its diagonal.
    """
    return np.cov(x, y) / (x.std(ddof=1) * y.std(ddof=1))


def correlation__n_minus_1(x, y):
    return np.cov(x, y)[0, 1] / (x.std() * y.std())


def correlation__sum_not_mean(x, y):
    dx, dy = _deviations(x, y)
    return np.sum(dx * dy) / (x.std() * y.std())


def correlation__squared(x, y):
    dx, dy = _deviations(x, y)
    return np.sum(dx * dy) ** 2 / (np.sum(dx**2) * np.sum(dy**2))


def correlation__ready_made(x, y):
    return np.corrcoef(x, y)[0, 1]


def _pairs(square):
    return pd.Series({(a, b): square[a][b] for a in square for b in square if a != b})


def most_correlated_pair__same_column(days):
    return days.corr().abs().unstack().idxmax()


def most_correlated_pair__signed_r(days):
    return _pairs(days.corr()).idxmax()


def most_correlated_pair__most_negative(days):
    return days.corr().unstack().idxmin()


def most_correlated_pair__weakest(days):
    return days.corr().abs().unstack().sort_values(kind="stable").index[0]


def most_correlated_pair__covariance(days):
    return _pairs(days.cov()).abs().idxmax()


def most_correlated_pair__not_names(days):
    strength = days.corr().abs().to_numpy() - np.eye(days.shape[1])
    return np.unravel_index(strength.argmax(), strength.shape)


def most_correlated_pair__unnamed(days):
    return "price", "reputation"


def most_correlated_pair__unnamed__2(days):
    return _pairs(days.corr("spearman")).abs().idxmax()


def most_correlated_pair__unnamed__3(days):
    return _pairs(days.iloc[:, :6].corr()).abs().idxmax()


def most_correlated_pair__unnamed__4(days):
    return _pairs(days.head().corr()).abs().idxmax()


def most_correlated_pair__neighbours_only(days):
    """You compare each column only with the one next to it.

    Every pair counts. That takes a loop inside a loop.
    """
    pairs = zip(days.columns, days.columns[1:])
    return max(pairs, key=lambda pair: abs(days[pair[0]].corr(days[pair[1]])))


def _with_reputation(days):
    return days.corr()["reputation"]


def key_ingredient__signed_r(days):
    """You pick the highest r, and so miss an ingredient that people strongly dislike.

    Compare the sizes of r.
    """
    return _with_reputation(days)[INGREDIENTS].idxmax()


def key_ingredient__weakest(days):
    """You pick the ingredient whose r is nearest to 0.

    Is a comparison the wrong way round?
    """
    return _with_reputation(days)[INGREDIENTS].abs().idxmin()


def key_ingredient__not_an_ingredient(days):
    """You compare columns that are not ingredients too.

    Only coffee, milk and sugar are candidates.
    """
    return _with_reputation(days).drop("reputation").abs().idxmax()


def key_ingredient__same_column(days):
    """You compare reputation with itself, and that always has r = 1.

    Only coffee, milk and sugar are candidates.
    """
    return _with_reputation(days).abs().idxmax()


def key_ingredient__r_returned(days):
    """You return the strongest r, not the name of its ingredient.

    Keep track of which name each r belongs to.
    """
    return _with_reputation(days)[INGREDIENTS].abs().max()


def key_ingredient__position(days):
    """You return the ingredient's position, not its name.

    Look that position up in your list of names.
    """
    return _with_reputation(days)[INGREDIENTS].abs().argmax()


def key_ingredient__covariance(days):
    """You pick the largest covariance, which favours an ingredient with a wide range.

    Compare r.
    """
    return days.cov()["reputation"][INGREDIENTS].abs().idxmax()


def key_ingredient__always_milk(days):
    """You always answer milk, which is right for the home town only.

    Work it out from the table that you are given.
    """
    return "milk"


def key_ingredient__always_last(days):
    """You always answer sugar, the last ingredient.

    When you find a stronger r, do you note it too? And which variable do you return?
    """
    return "sugar"


def key_ingredient__by_rank(days):
    """You compare the correlations of the ranks, not of the values.

    This task uses Pearson's r, which is pandas' default.
    """
    return days.corr("spearman")["reputation"][INGREDIENTS].abs().idxmax()


def key_ingredient__best_not_updated(days):
    """You pick the last ingredient that beats coffee, not the strongest of all.

    When you find a stronger r, note it too.
    """
    strength = _with_reputation(days).abs()
    return [name for name in INGREDIENTS if strength[name] >= strength["coffee"]][-1]


def _not_sold_out(days):
    return days[days["soldout"] == 0] if "soldout" in days else days


def key_ingredient__extra_step(days):
    return _with_reputation(_not_sold_out(days))[INGREDIENTS].abs().idxmax()


def key_ingredient__unnamed(days):
    X = np.c_[days[INGREDIENTS], np.ones(len(days))]
    weights = np.linalg.lstsq(X, days["reputation"], rcond=None)[0]
    return INGREDIENTS[np.abs(weights[:3]).argmax()]


def _residuals(x, y):
    return y - np.polyval(np.polyfit(x, y, 1), x)


def find_outlier__above_only(days):
    """You find the day furthest above the line, and miss any far below it.

    Compare the sizes of the residuals.
    """
    return _residuals(days["price"], days["reputation"]).idxmax()


def find_outlier__below_only(days):
    """You find the day furthest below the line, and miss any far above it.

    Compare the sizes of the residuals.
    """
    return _residuals(days["price"], days["reputation"]).idxmin()


def find_outlier__lowest_reputation(days):
    """You find the lowest reputation, which is no surprise on a dear day.

    Measure each day from the line.
    """
    return days["reputation"].idxmin()


def find_outlier__from_the_mean(days):
    """You measure each day from the mean reputation, so price plays no part.

    Measure each day from the line.
    """
    return (days["reputation"] - days["reputation"].mean()).abs().idxmax()


def find_outlier__nearest(days):
    """You find the day nearest to the line.

    Is a comparison the wrong way round?
    """
    return _residuals(days["price"], days["reputation"]).abs().idxmin()


def find_outlier__residual_returned(days):
    """You return the size of the largest miss, not its row number.

    Which function gives the place of the largest value?
    """
    return _residuals(days["price"], days["reputation"]).abs().max()


def find_outlier__line_swapped(days):
    """Your line predicts price from reputation.

    It is the other way round: price is x.
    """
    return _residuals(days["reputation"], days["price"]).abs().idxmax()


def find_outlier__slope_intercept_swapped(days):
    """You use the line's slope as its intercept, and its intercept as its slope.

    `np.polyfit` gives the slope first.
    """
    intercept, slope = np.polyfit(days["price"], days["reputation"], 1)
    return (days["reputation"] - slope * days["price"] - intercept).abs().idxmax()


def find_outlier__sold_out_dropped(days):
    """You leave out the days that sold out.

    This task uses every row, and the outlier may well be one of those.
    """
    days = _not_sold_out(days)
    return _residuals(days["price"], days["reputation"]).abs().idxmax()


def find_outlier__wrong_constant(days):
    return _residuals(days["price"], days["reputation"])[1:].abs().idxmax()


def find_outlier__unnamed(days):
    x, y = days["price"], days["reputation"]
    return (y - y.mean() - np.cov(x, y)[0, 1] / np.var(x) * (x - x.mean())).abs().idxmax()


def find_outlier__unnamed__2(days):
    x, y = days["price"], days["reputation"]
    return np.argmax(abs(abs(y) - abs(np.polyval(np.polyfit(x, y, 1), x))))


def find_outlier__offset(days):
    return _residuals(days["price"], days["reputation"]).abs().idxmax() + 1


def plot_columns__joined_dots(ax, days, across, up):
    ax.plot(days[across], days[up])
    ax.set(xlabel=across, ylabel=up)


def plot_columns__axes_swapped(ax, days, across, up):
    ax.scatter(days[up], days[across])
    ax.set(xlabel=across, ylabel=up)


def plot_columns__new_figure(ax, days, across, up):
    days.plot.scatter(x=across, y=up)


def plot_columns__missing_label(ax, days, across, up):
    ax.scatter(days[across], days[up])


def plot_columns__no_such_key(ax, days, across, up):
    ax.scatter(days["across"], days["up"])


def plot_columns__unnamed(ax, days, across, up):
    ax.scatter(days["price"], days["revenue"])
    ax.set(xlabel=across, ylabel=up)


def correlation__sums_multiplied(x, y):
    """Your result is 0 for every input, as it is when dx is added up before it is multiplied.

    The distances from a mean always add up to 0. Multiply dx by dy first, and then add.
    """
    dx, dy = _deviations(x, y)
    return np.sum(dx) * np.sum(dy) / np.sqrt(np.sum(dx**2) * np.sum(dy**2))
