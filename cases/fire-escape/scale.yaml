# The ladder that `caddie judge --scale` climbs, smallest first. Each size has every outcome, so that a
# constant answer cannot climb.
format: 1
cases:
  - name: one-way-out-32x32
    recipe: {strategy: one-way-out, seed: 3, size: 32x32}
    digest: f03c2599773953e76acfba0966623ada
  - name: tie-32x32
    recipe: {strategy: tie, seed: 11, size: 32x32}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: dense-32x32
    recipe: {strategy: dense, seed: 16, size: 32x32}
    digest: f03c2599773953e76acfba0966623ada
  - name: near-miss-32x32
    recipe: {strategy: near-miss, seed: 21, size: 32x32}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: one-way-out-50x50
    recipe: {strategy: one-way-out, seed: 22, size: 50x50}
    digest: f03c2599773953e76acfba0966623ada
  - name: tie-50x50
    recipe: {strategy: tie, seed: 33, size: 50x50}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: dense-50x50
    recipe: {strategy: dense, seed: 37, size: 50x50}
    digest: f03c2599773953e76acfba0966623ada
  - name: near-miss-50x50
    recipe: {strategy: near-miss, seed: 42, size: 50x50}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: one-way-out-70x70
    recipe: {strategy: one-way-out, seed: 43, size: 70x70}
    digest: f03c2599773953e76acfba0966623ada
  - name: tie-70x70
    recipe: {strategy: tie, seed: 56, size: 70x70}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: dense-70x70
    recipe: {strategy: dense, seed: 65, size: 70x70}
    digest: f03c2599773953e76acfba0966623ada
  - name: near-miss-70x70
    recipe: {strategy: near-miss, seed: 69, size: 70x70}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: one-way-out-3x1000
    recipe: {strategy: one-way-out, seed: 70, size: 3x1000}
    digest: f03c2599773953e76acfba0966623ada
  - name: tie-3x1000
    recipe: {strategy: tie, seed: 76, size: 3x1000}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: dense-3x1000
    recipe: {strategy: dense, seed: 91, size: 3x1000}
    digest: f03c2599773953e76acfba0966623ada
  - name: near-miss-3x1000
    recipe: {strategy: near-miss, seed: 92, size: 3x1000}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: one-way-out-1000x3
    recipe: {strategy: one-way-out, seed: 93, size: 1000x3}
    digest: f03c2599773953e76acfba0966623ada
  - name: tie-1000x3
    recipe: {strategy: tie, seed: 94, size: 1000x3}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: dense-1000x3
    recipe: {strategy: dense, seed: 96, size: 1000x3}
    digest: f03c2599773953e76acfba0966623ada
  - name: near-miss-1000x3
    recipe: {strategy: near-miss, seed: 99, size: 1000x3}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: one-way-out-100x100
    recipe: {strategy: one-way-out, seed: 101, size: 100x100}
    digest: f03c2599773953e76acfba0966623ada
  - name: tie-100x100
    recipe: {strategy: tie, seed: 102, size: 100x100}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: dense-100x100
    recipe: {strategy: dense, seed: 104, size: 100x100}
    digest: f03c2599773953e76acfba0966623ada
  - name: near-miss-100x100
    recipe: {strategy: near-miss, seed: 105, size: 100x100}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: one-way-out-150x150
    recipe: {strategy: one-way-out, seed: 106, size: 150x150}
    digest: f03c2599773953e76acfba0966623ada
  - name: tie-150x150
    recipe: {strategy: tie, seed: 110, size: 150x150}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: dense-150x150
    recipe: {strategy: dense, seed: 138, size: 150x150}
    digest: f03c2599773953e76acfba0966623ada
  - name: near-miss-150x150
    recipe: {strategy: near-miss, seed: 141, size: 150x150}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: one-way-out-250x250
    recipe: {strategy: one-way-out, seed: 142, size: 250x250}
    digest: f03c2599773953e76acfba0966623ada
  - name: tie-250x250
    recipe: {strategy: tie, seed: 143, size: 250x250}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: dense-250x250
    recipe: {strategy: dense, seed: 152, size: 250x250}
    digest: f03c2599773953e76acfba0966623ada
  - name: near-miss-250x250
    recipe: {strategy: near-miss, seed: 154, size: 250x250}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: one-way-out-500x500
    recipe: {strategy: one-way-out, seed: 157, size: 500x500}
    digest: f03c2599773953e76acfba0966623ada
  - name: tie-500x500
    recipe: {strategy: tie, seed: 165, size: 500x500}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: dense-500x500
    recipe: {strategy: dense, seed: 170, size: 500x500}
    digest: f03c2599773953e76acfba0966623ada
  - name: near-miss-500x500
    recipe: {strategy: near-miss, seed: 173, size: 500x500}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: one-way-out-1000x1000
    recipe: {strategy: one-way-out, seed: 176, size: 1000x1000}
    digest: f03c2599773953e76acfba0966623ada
  - name: tie-1000x1000
    recipe: {strategy: tie, seed: 178, size: 1000x1000}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
  - name: dense-1000x1000
    recipe: {strategy: dense, seed: 181, size: 1000x1000}
    digest: f03c2599773953e76acfba0966623ada
  - name: near-miss-1000x1000
    recipe: {strategy: near-miss, seed: 183, size: 1000x1000}
    digest: add5d771aa1d17e9a4bdc1e24b76df9d
