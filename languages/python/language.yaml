name: Python 3
aliases: [Python, py, py3, python3, python38pr, python3-pypy, python3-cython, pypy3, python_with_pypy, PyPy,
          Python 3 (PyPy), Python 3 (Cython), Python 3.8 (pre-release), Python 3.5, Python 3.6, Python 3.7,
          Python 3.8, Python 3.9, Python 3.10, Python 3.11, Python 3.12, Python 3.13, Python 3.x, Python 3.4,
          Python 3.5+, Python 3.6+, Python 3.8+, Python 2/3, Python + NumPy, Python + SymPy,
          Python NumPy, Python 3 + NumPy]
extensions: [py, py3]
encoding: declared
install: apt install python3 python3-numpy python3-sympy
tool: python3
# A fixed hash seed, so that the order of a set is the same on every run.
environment: {PYTHONHASHSEED: "0", PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1", OPENBLAS_NUM_THREADS: "1",
              PYTHONINTMAXSTRDIGITS: "0"}
version: ["{tool}", --version]
run: ["{tool}", "{flags}", "{source}"]
warm: ["{tool}", "{folder}/warm.py", "{source}"]
check: ["{tool}", -S, "{folder}/check.py", "{source}"]
prepare: ["{tool}", -S, "{folder}/prepare.py", "{out}"]
driver: ["{tool}", "{flags}", "{prepared}/driver.pyc", "{source}"]
out_of_memory: [MemoryError]
flag_pattern: -[bBOqsSu]+
dialect:
  native_types: [bytes, tuple, array, fraction]
  comment: "#{}"
  unbuffered: [PYTHONUNBUFFERED=1]
  older: python2
  older_signs: [SyntaxError, TabError, "name 'raw_input'", "name 'xrange'", "name 'reduce'", "name 'unichr'",
                "name 'cmp'", "name 'long'"]
  causes:
    stack: 'RecursionError: .*$'
    numbers: 'OverflowError: .*$'
    name: '(Name|Import|ModuleNotFound)Error: .*$'
  same_as:
    - 'c?py(thon)? ?(3(\.(\d|1[01]|x)(\.\d+)?)?\+?| 2/3)?( pre-release)?( ?(\+|with|and)? ?(numpy|sympy))*'
    - 'tio/python3(8pr)?'
