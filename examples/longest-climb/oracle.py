def longest_climb(heights: list[int]) -> int:
    runs = (heights[start:end] for end in range(len(heights) + 1) for start in range(end))
    return max(len(run) for run in runs if run == sorted(set(run)))
