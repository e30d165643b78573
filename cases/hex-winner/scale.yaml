# The ladder that `caddie judge --scale` climbs, smallest first. Each size has every outcome, so that a
# constant answer cannot climb.
format: 1
cases:
  - name: winding-32x32
    recipe: {strategy: winding, seed: 1, size: 32x32}
    digest: 5c3210ddb620071fde23f255f0fac6b7
  - name: maze-32x32
    recipe: {strategy: maze, seed: 2, size: 32x32}
    digest: 45e419118638fa1fa1e78221aa07ef6e
  - name: last-stone-32x32
    recipe: {strategy: last-stone, seed: 3, size: 32x32}
    digest: bf7dbbc40c47e2e50314ef12caac3787
  - name: dense-32x32
    recipe: {strategy: dense, seed: 4, size: 32x32}
    digest: bf7dbbc40c47e2e50314ef12caac3787
  - name: winding-50x50
    recipe: {strategy: winding, seed: 7, size: 50x50}
    digest: 5c3210ddb620071fde23f255f0fac6b7
  - name: maze-50x50
    recipe: {strategy: maze, seed: 8, size: 50x50}
    digest: 45e419118638fa1fa1e78221aa07ef6e
  - name: last-stone-50x50
    recipe: {strategy: last-stone, seed: 13, size: 50x50}
    digest: bf7dbbc40c47e2e50314ef12caac3787
  - name: dense-50x50
    recipe: {strategy: dense, seed: 14, size: 50x50}
    digest: 5c3210ddb620071fde23f255f0fac6b7
  - name: winding-70x70
    recipe: {strategy: winding, seed: 15, size: 70x70}
    digest: 5c3210ddb620071fde23f255f0fac6b7
  - name: maze-70x70
    recipe: {strategy: maze, seed: 18, size: 70x70}
    digest: 45e419118638fa1fa1e78221aa07ef6e
  - name: last-stone-70x70
    recipe: {strategy: last-stone, seed: 20, size: 70x70}
    digest: bf7dbbc40c47e2e50314ef12caac3787
  - name: dense-70x70
    recipe: {strategy: dense, seed: 21, size: 70x70}
    digest: 5c3210ddb620071fde23f255f0fac6b7
  - name: winding-3x1000
    recipe: {strategy: winding, seed: 25, size: 3x1000}
    digest: 5c3210ddb620071fde23f255f0fac6b7
  - name: maze-3x1000
    recipe: {strategy: maze, seed: 26, size: 3x1000}
    digest: 45e419118638fa1fa1e78221aa07ef6e
  - name: last-stone-3x1000
    recipe: {strategy: last-stone, seed: 33, size: 3x1000}
    digest: bf7dbbc40c47e2e50314ef12caac3787
  - name: dense-3x1000
    recipe: {strategy: dense, seed: 34, size: 3x1000}
    digest: 45e419118638fa1fa1e78221aa07ef6e
  - name: winding-1000x3
    recipe: {strategy: winding, seed: 35, size: 1000x3}
    digest: 5c3210ddb620071fde23f255f0fac6b7
  - name: maze-1000x3
    recipe: {strategy: maze, seed: 38, size: 1000x3}
    digest: 45e419118638fa1fa1e78221aa07ef6e
  - name: last-stone-1000x3
    recipe: {strategy: last-stone, seed: 41, size: 1000x3}
    digest: bf7dbbc40c47e2e50314ef12caac3787
  - name: dense-1000x3
    recipe: {strategy: dense, seed: 42, size: 1000x3}
    digest: 5c3210ddb620071fde23f255f0fac6b7
  - name: winding-100x100
    recipe: {strategy: winding, seed: 44, size: 100x100}
    digest: 5c3210ddb620071fde23f255f0fac6b7
  - name: maze-100x100
    recipe: {strategy: maze, seed: 45, size: 100x100}
    digest: 45e419118638fa1fa1e78221aa07ef6e
  - name: last-stone-100x100
    recipe: {strategy: last-stone, seed: 49, size: 100x100}
    digest: bf7dbbc40c47e2e50314ef12caac3787
  - name: dense-100x100
    recipe: {strategy: dense, seed: 50, size: 100x100}
    digest: bf7dbbc40c47e2e50314ef12caac3787
  - name: winding-150x150
    recipe: {strategy: winding, seed: 54, size: 150x150}
    digest: 5c3210ddb620071fde23f255f0fac6b7
  - name: maze-150x150
    recipe: {strategy: maze, seed: 55, size: 150x150}
    digest: 45e419118638fa1fa1e78221aa07ef6e
  - name: last-stone-150x150
    recipe: {strategy: last-stone, seed: 60, size: 150x150}
    digest: bf7dbbc40c47e2e50314ef12caac3787
  - name: dense-150x150
    recipe: {strategy: dense, seed: 61, size: 150x150}
    digest: 5c3210ddb620071fde23f255f0fac6b7
  - name: winding-250x250
    recipe: {strategy: winding, seed: 63, size: 250x250}
    digest: 5c3210ddb620071fde23f255f0fac6b7
  - name: maze-250x250
    recipe: {strategy: maze, seed: 67, size: 250x250}
    digest: 45e419118638fa1fa1e78221aa07ef6e
  - name: last-stone-250x250
    recipe: {strategy: last-stone, seed: 70, size: 250x250}
    digest: bf7dbbc40c47e2e50314ef12caac3787
  - name: dense-250x250
    recipe: {strategy: dense, seed: 71, size: 250x250}
    digest: 5c3210ddb620071fde23f255f0fac6b7
  - name: winding-500x500
    recipe: {strategy: winding, seed: 73, size: 500x500}
    digest: 5c3210ddb620071fde23f255f0fac6b7
  - name: maze-500x500
    recipe: {strategy: maze, seed: 75, size: 500x500}
    digest: 45e419118638fa1fa1e78221aa07ef6e
  - name: last-stone-500x500
    recipe: {strategy: last-stone, seed: 87, size: 500x500}
    digest: bf7dbbc40c47e2e50314ef12caac3787
  - name: dense-500x500
    recipe: {strategy: dense, seed: 88, size: 500x500}
    digest: 45e419118638fa1fa1e78221aa07ef6e
  - name: winding-1000x1000
    recipe: {strategy: winding, seed: 92, size: 1000x1000}
    digest: 5c3210ddb620071fde23f255f0fac6b7
  - name: maze-1000x1000
    recipe: {strategy: maze, seed: 95, size: 1000x1000}
    digest: 45e419118638fa1fa1e78221aa07ef6e
  - name: last-stone-1000x1000
    recipe: {strategy: last-stone, seed: 97, size: 1000x1000}
    digest: bf7dbbc40c47e2e50314ef12caac3787
  - name: dense-1000x1000
    recipe: {strategy: dense, seed: 98, size: 1000x1000}
    digest: 45e419118638fa1fa1e78221aa07ef6e
