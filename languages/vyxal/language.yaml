name: Vyxal
aliases: [vyxal2, Vyxal 2]
extensions: [vy, vyxal]
encoding: vyxal
# "Wy" is base64 of the start of a JSON array of strings. `A` runs each line of the input as a test.
links: [{sites: vyxal.pythonanywhere.com, data: '(?s)#\KWy.*', layout: fields, ignored_flags: A}]
interpreter:
  project: https://github.com/Vyxal/Vyxal
  commit: 805f1c033a05ebc809afc740b6eea6124e1664d2
  has: vyxal/main.py
install: apt install python3 python3-sympy python3-numpy python3-num2words
readable:
  - /usr/lib/python3/dist-packages/sympy/__init__.py
  - /usr/lib/python3/dist-packages/numpy/__init__.py
  - /usr/lib/python3/dist-packages/num2words/__init__.py
includes: [hosted]
tool: python3
environment: {PYTHONHASHSEED: "0", OPENBLAS_NUM_THREADS: "1"}
version: ["{tool}", --version]
prepare: ["{tool}", "{folder}/host.py", prepare, "{interpreter}", "{out}"]
run: ["{tool}", "{folder}/host.py", run, "{interpreter}", "{prepared}", "{source}", "{flags}", --]
warm: ["{tool}", "{folder}/host.py", warm, "{interpreter}", "{prepared}", "{source}", "{flags}"]
out_of_memory: [MemoryError]
# Output flags apply in turn, so a long run of them would be a program.
flag_pattern: -?([HjLsMmadrSCOolGgWRDUZJtPV?23A~5bBT=!c]|Ṁ|Ṡ|Ṫ|ṡ|ḋ|…){1,6}
dialect:
  changes_often: true
  reads_argv: false
  usual_encodings: [literal]
  list_literals: [["[", ", ", "]"], ["⟨", "|", "⟩"]]
  falsy: ["", "0", "0.0", "[]", "⟨⟩", "⟨ ⟩", "⟨  ⟩"]
  comment: "#{}"
  causes:
    stack: 'RecursionError: .*$'
    numbers: 'OverflowError: .*$'
