def is_right(total: int, expected: list[int], output: list[int]) -> bool:
    if not expected:
        return not output
    return len(output) == 2 and output[0] ** 2 + output[1] ** 2 == total
