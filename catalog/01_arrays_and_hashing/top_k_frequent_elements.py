"""Judges solutions of Top K Frequent Elements. `solve` gives the answer away."""

from collections import Counter
from math import isqrt
from random import Random


def valid(nums: list[int], k: int) -> bool:
    counts = sorted(Counter(nums).values(), reverse=True) + [0]
    return k < len(counts) and counts[k - 1] > counts[k]


def generate(n: int, seed: int) -> tuple[list[int], int]:
    """Counts that all differ, many values with low counts, or a few values with high ones."""
    random = Random(seed)
    if seed % 3 == 0:
        counts = list(range(1, max(2, isqrt(2 * n))))
    elif seed % 3 == 1:
        counts = [random.randint(1, 4) for _ in range(min(n // 4, 50 + n // 25))]
        counts.append(n - sum(counts))
    else:
        counts = [n - n // 4 - n // 5, n // 4, n // 5]
    values = random.sample(range(-(10**4), 10**4 + 1), len(counts))
    nums = [value for value, count in zip(values, counts) for _ in range(count)]
    random.shuffle(nums)
    least = random.choice([count for count in counts if count > 0])
    return nums, sum(count >= least for count in counts)


def solve(nums: list[int], k: int) -> list[int]:
    """Counts the values, and takes those with the highest counts."""
    return [value for value, _ in Counter(nums).most_common(k)]
