"""A simulated coffee shop. Every number in it is made up.

You choose a recipe and a price, and the shop trades with them for 14 days. Each day:

1. It buys supplies. Large orders are cheaper.
2. People walk past: more on cold days, and more when the shop's reputation is good.
3. Those who can afford a cup buy one, until the stock runs out.
4. Word gets round about the taste, the price and anyone who was turned away.
5. Some of what is left spoils overnight.

The same seed always gives the same game. To play one:

    profit(Strategy(coffee=2.0, milk=1.0, sugar=2.0, price=5.0))
"""

import math
from dataclasses import dataclass
from random import Random
from typing import NamedTuple


class Strategy(NamedTuple):
    coffee: float  # teaspoons in a cup
    milk: float  # measuring cups in a cup
    sugar: float  # teaspoons in a cup
    price: float  # dollars


class Town(NamedTuple):
    """The recipe that a town likes best, and the most that anyone there would pay."""

    coffee: float
    milk: float
    sugar: float
    top_price: float


class Day(NamedTuple):
    temperature: float  # Fahrenheit
    spent: float  # dollars, on supplies
    cups_sold: int
    revenue: float  # dollars
    soldout: bool
    reputation: float  # percent, at closing time
    cash: float  # dollars, at closing time


HOME = Town(coffee=3.6, milk=1.8, sugar=0.4, top_price=10.4)
LOWEST = Strategy(coffee=0.0, milk=0.0, sugar=0.0, price=0.1)
HIGHEST = Strategy(coffee=4.0, milk=2.0, sugar=4.0, price=10.0)

DAYS = 14
OPENING_CASH = 30.0
OPENING_TEMPERATURE = 51.0
OPENING_CROWD = 45

UNIT_COST = {"cup": 0.05, "coffee": 0.10, "milk": 0.20, "sugar": 0.03}  # dollars
SPOILS = {"cup": 0.0, "coffee": 0.10, "milk": 0.50, "sugar": 0.02}  # the share lost each night
BULK_DISCOUNTS = {40.0: 0.10, 80.0: 0.20}  # an order worth this much gets that share off
FUSS = {"coffee": 10.0, "milk": 35.0, "sugar": 8.0}  # opinion lost per unit off the favourite


def crowd(temperature: float, reputation: float) -> int:
    """How many people walk past. Fifty points of reputation double them."""
    weather = 1 + (OPENING_TEMPERATURE - temperature) / 60
    return round(OPENING_CROWD * weather * math.pow(2, reputation / 50))


def bill(list_price: float) -> float:
    """What an order costs after its bulk discount."""
    earned = [share for size, share in BULK_DISCOUNTS.items() if list_price >= size]
    return list_price * (1 - max(earned, default=0.0))


def opinion(strategy: Strategy, town: Town, soldout: bool) -> float:
    """What the town thinks of one day's trade."""
    off_taste: float = sum(
        fuss * abs(getattr(strategy, name) - getattr(town, name)) for name, fuss in FUSS.items()
    )
    return 120 - off_taste - 10 * strategy.price - (120 if soldout else 0)


@dataclass
class Shop:
    strategy: Strategy
    town: Town
    luck: Random
    cash: float = OPENING_CASH
    reputation: float = 0.0

    def __post_init__(self) -> None:
        for name, value, low, high in zip(
            Strategy._fields, self.strategy, LOWEST, HIGHEST, strict=True
        ):
            if not low <= value <= high:
                raise ValueError(f"{name} must be from {low:g} to {high:g}, not {value:g}.")
        coffee, milk, sugar, _ = self.strategy
        self.per_cup = {"cup": 1.0, "coffee": coffee, "milk": milk, "sugar": sugar}
        self.stock = dict.fromkeys(self.per_cup, 0.0)

    def buy(self, cups: float) -> float:
        """Top the stock up for this many cups, as far as the cash goes. Return what it cost."""
        order = {
            name: max(0.0, cups * amount - self.stock[name])
            for name, amount in self.per_cup.items()
        }
        list_price = sum(UNIT_COST[name] * amount for name, amount in order.items())
        share = self.cash / list_price if list_price > self.cash else 1.0
        for name, amount in order.items():
            self.stock[name] += share * amount
        spent = bill(share * list_price)
        self.cash -= spent
        return spent

    def trade(self, temperature: float, spend_everything: bool = False) -> Day:
        """Run the shop for one day."""
        people = crowd(temperature, self.reputation)
        # One cup more than the crowd, so that rounding never turns the last person away.
        spent = self.buy(1_000_000 if spend_everything else people + 1)

        price = self.strategy.price
        budgets = [self.town.top_price * self.luck.random() for _ in range(people)]
        buyers = sum(budget >= price for budget in budgets)
        cups = min(self.stock[name] / amount for name, amount in self.per_cup.items() if amount)
        sold = min(buyers, int(cups))
        soldout = sold < buyers
        self.cash += sold * price

        # Reputation moves a quarter of the way to today's opinion, give or take some gossip.
        today = opinion(self.strategy, self.town, soldout) + self.luck.uniform(-8, 8)
        self.reputation = max(-100.0, min(100.0, self.reputation + (today - self.reputation) / 4))

        for name, amount in self.per_cup.items():
            self.stock[name] = (self.stock[name] - sold * amount) * (1 - SPOILS[name])
        return Day(temperature, spent, sold, sold * price, soldout, self.reputation, self.cash)


def play(strategy: Strategy, town: Town = HOME, seed: int = 0) -> list[Day]:
    """Play a whole game. The weather depends on the seed alone, so strategies can be compared."""
    luck = Random(seed)
    forecast = [luck.uniform(30, 72) for _ in range(DAYS - 1)]
    shop = Shop(Strategy(*strategy), town, luck)
    opening_day = shop.trade(OPENING_TEMPERATURE, spend_everything=True)
    return [opening_day, *(shop.trade(temperature) for temperature in forecast)]


def profit(strategy: Strategy, town: Town = HOME, seed: int = 0) -> float:
    """The cash after 14 days, less the cash that the shop opened with."""
    return play(strategy, town, seed)[-1].cash - OPENING_CASH


def opening_days(count: int, town: Town = HOME, seed: int = 0) -> dict[str, list[float]]:
    """The experiment: a new shop's first day, over and over, with a random strategy each time.

    Returns a table as {column name: values}, ready for pandas.DataFrame.
    """
    luck = Random(seed)

    def tenths(low: float, high: float) -> float:
        steps = round(10 * (high - low)) + 1
        return round(low + int(luck.random() * steps) / 10, 1)

    strategies = [Strategy(*map(tenths, LOWEST, HIGHEST)) for _ in range(count)]
    days = [
        Shop(strategy, town, luck).trade(OPENING_TEMPERATURE, spend_everything=True)
        for strategy in strategies
    ]
    return {
        **{name: [getattr(strategy, name) for strategy in strategies] for name in Strategy._fields},
        "reputation": [round(day.reputation, 1) for day in days],
        "revenue": [round(day.revenue, 2) for day in days],
        "soldout": [int(day.soldout) for day in days],
    }
