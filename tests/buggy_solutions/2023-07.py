# Bug: for a hand of five jokers `counts` is empty, so `counts[0]` raises IndexError.
import collections
import sys


def compute_strength(hand, cards):
    jokers = hand.count("J") if cards[0] == "J" else 0
    counts = sorted(collections.Counter(hand.replace("J", "", jokers)).values(), reverse=True)
    counts[0] += jokers
    return counts, [cards.index(card) for card in hand]


def compute_winnings(cards):
    ranked = sorted(games, key=lambda game: compute_strength(game[0], cards))
    return sum(rank * int(bid) for rank, (_, bid) in enumerate(ranked, 1))


games = [line.split() for line in sys.stdin]
print("Part 1:", compute_winnings("23456789TJQKA"))
print("Part 2:", compute_winnings("J23456789TQKA"))
