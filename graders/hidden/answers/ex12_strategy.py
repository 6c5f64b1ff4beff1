import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from ex12_strategy import best_price, fit_revenue_curve

RECIPE = ["coffee", "milk", "sugar"]


def fit_revenue_curve__normal_equations(price, revenue):
    A = np.vander(price, 3)
    return np.linalg.inv(A.T @ A) @ A.T @ revenue


def fit_revenue_curve__sklearn(price, revenue):
    powers = PolynomialFeatures(2, include_bias=False).fit_transform(price.reshape(-1, 1))
    model = LinearRegression().fit(powers, revenue)
    return model.coef_[1], model.coef_[0], model.intercept_


def best_price__halved(a, b, c):
    return 0.5 * b / abs(a)


def best_price__solved(a, b, c):
    return np.linalg.solve([[2 * a]], [-b])


def sgd_epoch__plain_loops(weights, intercept, X, y, learning_rate, order, batch_size):
    weights, waiting = list(weights), list(order)
    while waiting:
        batch, waiting = waiting[:batch_size], waiting[batch_size:]
        errors = {i: sum(X[i] * weights) + intercept - y[i] for i in batch}
        for j in range(len(weights)):
            weights[j] -= learning_rate * sum(errors[i] * X[i, j] for i in batch) / len(batch)
        intercept -= learning_rate * sum(errors.values()) / len(batch)
    return weights, intercept


def sgd_epoch__float32_vector(weights, intercept, X, y, learning_rate, order, batch_size):
    table = np.c_[np.ones(len(y)), X, y][order].astype(np.float32)
    theta = np.r_[intercept, weights].astype(np.float32).reshape(-1, 1)
    for batch in np.split(table, range(batch_size, len(y), batch_size)):
        A, target = batch[:, :-1], batch[:, -1:]
        theta += learning_rate * A.T @ (target - A @ theta) / len(batch)
    return theta[1:], theta[0]


def fit_reputation_model__pipeline(days):
    usual = days.query("soldout != 1")
    model = make_pipeline(StandardScaler(), LinearRegression())
    model.fit(usual[[*RECIPE, "price"]], usual.reputation)
    return model[-1].coef_, model[-1].intercept_


def fit_reputation_model__pandas(days):
    usual = days[~days.soldout.astype(bool)]
    covariance = usual.cov(ddof=0)
    inputs = [*RECIPE, "price"]
    raw = np.linalg.solve(covariance.loc[inputs, inputs], covariance.loc[inputs, "reputation"])
    return usual[inputs].std(ddof=0) * raw, usual.reputation.mean()


def choose_strategy__extremes(days):
    model = LinearRegression().fit(days[[*RECIPE, "price"]], days["reputation"])
    recipe = [high if weight > 0 else 0 for weight, high in zip(model.coef_, (4, 2, 4))]
    return [*recipe, round(best_price(*fit_revenue_curve(days.price, days.revenue)), 1)]


def choose_strategy__best_liked_days(days):
    surprise = days.reputation - np.polyval(np.polyfit(days.price, days.reputation, 1), days.price)
    recipe = days.loc[surprise.nlargest(5).index, RECIPE].mean()
    return *recipe, days.nlargest(10, "revenue").price.median()


def choose_strategy__price_of_the_best_day(days):
    liked = days[RECIPE].corrwith(days.reputation) > 0
    return *np.where(liked, 0.9, 0.1) * [4, 2, 4], days.price[days.revenue.idxmax()]


def choose_strategy__quartiles(days):
    liked = days[RECIPE].corrwith(days.reputation) > 0
    return np.array([*(days[name].quantile(0.8 if liked[name] else 0.2) for name in RECIPE), 5])
