from math import isqrt


def two_squares(total: int) -> list[int]:
    for small in range(isqrt(total) + 1):
        large = isqrt(total - small**2)
        if small**2 + large**2 == total:
            return [small, large]
    return []
