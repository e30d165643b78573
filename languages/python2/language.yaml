name: Python 2
aliases: [py2, Python 2.7, python2-pypy, Python 2 (PyPy), python2-cython, pypy2, Python 2.6, Python 2.x, Python 2.5]
extensions: [py2]
encoding: declared-or-bom
install: scripts/install-languages python2
conda_packages: python=2.7
tool: [/opt/caddie/python2/bin/python2.7, python2.7]
readable_if_present: [/opt/caddie/python2]
source_name: answer.py
environment: {PYTHONIOENCODING: utf-8, PYTHONDONTWRITEBYTECODE: "1"}
version: ["{tool}", -c, "import sys; print 'Python', sys.version.split()[0]"]
run: ["{tool}", "{flags}", "{source}"]
check: ["{tool}", -S, "{folder}/check.py", "{source}"]
prepare: ["{tool}", -S, "{folder}/prepare.py", "{out}"]
driver: ["{tool}", "{flags}", "{prepared}/driver.pyc", "{source}"]
out_of_memory: [MemoryError]
flag_pattern: -[BOsSuU]+|-Q(new|old)
dialect:
  native_types: [tuple, fraction]
  comment: "#{}"
  unbuffered: [PYTHONUNBUFFERED=1]
  causes:
    stack: 'RuntimeError: maximum recursion depth exceeded.*$'
    numbers: 'OverflowError: .*$'
    name:
      - '(NameError: global name|ImportError:) .*$'
      - '  File "[^<].*\n    .*\nNameError: .*$'
  same_as: ['c?py(thon)? ?2(\.[5-7x](\.\d+)?)?\+?', 'tio/python2']
