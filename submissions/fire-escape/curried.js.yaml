curried: true
args:
  - {as: flat}
  - {as: width}
