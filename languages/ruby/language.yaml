name: Ruby
aliases: [rb, Ruby 2, Ruby 2.7, Ruby 3]
extensions: [rb]
install: apt install ruby
tool: ruby
version: ["{tool}", --version]
run: ["{tool}", "{flags}", --, "{source}"]
warm: ["{tool}", "{folder}/warm.rb", "{source}"]
driver: ["{tool}", "{flags}", "{folder}/driver.rb", "{source}"]
out_of_memory: [NoMemoryError, failed to allocate memory]
flag_pattern:
  - -([alnpsw]|0[0-7]*|W[0-2]?)+
  - -[alnp]*F[^{[:space:]]{1,4}
  - -[alnp]*r[a-z]+(/[a-z]+)?
  - -K[neus]
