# The ladder that `caddie judge --scale` climbs, smallest first. Each size has an open grid, a partial fill
# and a corridor.
format: 1
cases:
  - name: sparse-32x32
    recipe: {strategy: sparse, seed: 1, size: 32x32}
    digest: ca7a7dc88b948392aacc8c986c2d9d0f
  - name: dense-32x32
    recipe: {strategy: dense, seed: 3, size: 32x32}
    digest: 96c8562247f9cee721c9f97b1525845f
  - name: winding-32x32
    recipe: {strategy: winding, seed: 4, size: 32x32}
    digest: 3e262ddbb6ba6996e7696201ce920e0f
  - name: sparse-50x50
    recipe: {strategy: sparse, seed: 8, size: 50x50}
    digest: bff3eb6185b2a1fa39f754b855faf7cd
  - name: dense-50x50
    recipe: {strategy: dense, seed: 9, size: 50x50}
    digest: cc8317c5cc97c8cf35dfa5d2d92598ce
  - name: winding-50x50
    recipe: {strategy: winding, seed: 10, size: 50x50}
    digest: ac5d2d67b01cd3ebb334010298a897ed
  - name: sparse-70x70
    recipe: {strategy: sparse, seed: 11, size: 70x70}
    digest: d03ba490f03c69561ef4592c572cc624
  - name: dense-70x70
    recipe: {strategy: dense, seed: 14, size: 70x70}
    digest: c026ab5ad4995f73ad9cb4902858d4fb
  - name: winding-70x70
    recipe: {strategy: winding, seed: 15, size: 70x70}
    digest: 261e04779e231c095955b79024ac5342
  - name: sparse-7x1000
    recipe: {strategy: sparse, seed: 16, size: 7x1000}
    digest: f14386b141eaa52b551c48bdc32dbc69
  - name: dense-7x1000
    recipe: {strategy: dense, seed: 67, size: 7x1000}
    digest: 4ecd7762e6119bfd16c9cf32522bd45b
  - name: winding-7x1000
    recipe: {strategy: winding, seed: 68, size: 7x1000}
    digest: afb419bdf8a8e3c3b0a2006d426c8177
  - name: sparse-1000x7
    recipe: {strategy: sparse, seed: 70, size: 1000x7}
    digest: 931deda2c30c26c565a07b824a687ba8
  - name: dense-1000x7
    recipe: {strategy: dense, seed: 121, size: 1000x7}
    digest: 49a72c30afae05660eb0e9b344ba2ee0
  - name: winding-1000x7
    recipe: {strategy: winding, seed: 122, size: 1000x7}
    digest: 4135d2481c3ee7c5b54fd77eb18002f8
  - name: sparse-100x100
    recipe: {strategy: sparse, seed: 124, size: 100x100}
    digest: 974eb950fddd5990924b833434e685f7
  - name: dense-100x100
    recipe: {strategy: dense, seed: 125, size: 100x100}
    digest: 2257d8321a7b741a769b88dbc16b2f0f
  - name: winding-100x100
    recipe: {strategy: winding, seed: 126, size: 100x100}
    digest: d88fbdb00593ec35ad8c6c72381296cb
  - name: sparse-150x150
    recipe: {strategy: sparse, seed: 128, size: 150x150}
    digest: aa08ed40cc107121e5823e7f4f672813
  - name: dense-150x150
    recipe: {strategy: dense, seed: 129, size: 150x150}
    digest: fef3032580a45cbf26d4c70ea16789cb
  - name: winding-150x150
    recipe: {strategy: winding, seed: 130, size: 150x150}
    digest: bcdf70899da7fa36798181f0487613fe
  - name: sparse-250x250
    recipe: {strategy: sparse, seed: 132, size: 250x250}
    digest: b70fff7ebde0d918d02898c8629e5696
  - name: dense-250x250
    recipe: {strategy: dense, seed: 135, size: 250x250}
    digest: 14cd72eff10d78bdc2b53ff146bb20fd
  - name: winding-250x250
    recipe: {strategy: winding, seed: 136, size: 250x250}
    digest: ad887e68c748c2ec231316e7373a25fc
  - name: sparse-500x500
    recipe: {strategy: sparse, seed: 137, size: 500x500}
    digest: 1c5ad07e80395c6fb0d7511c43bffc88
  - name: dense-500x500
    recipe: {strategy: dense, seed: 138, size: 500x500}
    digest: 81db4bc7551425c025395e8a070ea791
  - name: winding-500x500
    recipe: {strategy: winding, seed: 139, size: 500x500}
    digest: 8c0adc4c98a5d4c07abac84ff4d9865d
  - name: sparse-1000x1000
    recipe: {strategy: sparse, seed: 141, size: 1000x1000}
    digest: e867d43116da18a9336d235b6ca5ccc1
  - name: dense-1000x1000
    recipe: {strategy: dense, seed: 143, size: 1000x1000}
    digest: 890548cd3508a8cbdb70a372ce9a9005
  - name: winding-1000x1000
    recipe: {strategy: winding, seed: 144, size: 1000x1000}
    digest: 23147baaea6f7c01c732b1e872007909
