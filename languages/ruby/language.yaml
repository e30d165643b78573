name: Ruby
aliases: [rb, Ruby 2, Ruby 2.7, Ruby 3, Ruby 1.9, Ruby 2.0, Ruby 2.4, Ruby 2.5, Ruby 2.6, Ruby 3.0, Ruby 3.1]
extensions: [rb]
encoding: declared
install: apt install ruby python3
tool: ruby
version: ["{tool}", --version]
run: ["{tool}", "{flags}", --, "{source}"]
warm: ["{tool}", "{folder}/warm.rb", "{source}"]
check: ["{tool}", -c, "{flags}", --, "{source}"]
includes: [harness]
driver: [/usr/bin/python3, -BS, "{folder}/supervisor.py", --forks, "{tool}", "{flags}", "{folder}/start.rb", "{source}"]
out_of_memory: [NoMemoryError, failed to allocate memory]
flag_pattern:
  - -([alnpsw]|0(777|12|40)?|W[0-2]?)+
  - -[alnp0]*F(,|\\[nt])?
  - -[alnp]*r(base64|bigdecimal(/(math|util))?|cmath|complex|csv|date|digest|io/console|json|mathn|matrix)
  - -[alnp]*r(openssl|prime|rational|scanf|securerandom|set|stringio|strscan|time|uri|yaml|zlib)
  - -K[neus]
counted_flag_pattern:
  - -([alnpsw]|0[0-7]*|W[0-2]?)+
  - -[alnp0]*F.+
  - -[alnp]*r[a-z]+(/[a-z]+)?
code_flags: [{pattern: "-[alnp0]*e"}]
dialect:
  native_types: [symbol, array, fraction]
  comment: "#{}"
  unbuffered: ["RUBYOPT=-r{folder}/unbuffered.rb"]
  implied_flags:
    - {sign: '\$_ *[-+*/|&]*=|(^|[^.[:alpha:]])(g?sub|chop|chomp)([^[:alpha:]]|$)', flags: [-p]}
    - {sign: '\$_ *[-+*/|&]*=', flags: [-pl]}
    - {sign: '\$_|(^|[^=!])~/', flags: [-nl]}
    - {sign: '\$F', flags: [-pa]}
    - {sign: '\$F', flags: [-na]}
    - {sign: 'Prime|\.prime', flags: [-rprime]}
    - {sign: 'Matrix|Vector', flags: [-rmatrix]}
    - {sign: 'Set[.[]|to_set', flags: [-rset]}
    - {sign: 'Date(Time)?[.:]', flags: [-rdate]}
  causes:
    stack:
      - 'SystemStackError: .*$'
      - '\S+: ?(in .*: )?stack level too deep \(SystemStackError\)'
    numbers:
      - 'RangeError: .* too (big|small) to convert .*$'
      - '\S+:in .*: .* too (big|small) to convert .* \(RangeError\)'
    name:
      - '(NameError: (undefined local variable|uninitialized constant)|LoadError:) '
      - '\S+:in .*: ((undefined local variable|uninitialized constant) .* \(NameError\)|.* \(LoadError\))'
  same_as: ['ruby (>= ?)?v?(1\.9(\.\d)?|2(\.[\dx])*|3(\.[01x](\.\d)?)?)\+?', 'tio/ruby']
