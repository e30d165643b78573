# frozen_string_literal: true

# Runs an answer through the launcher.rb beside this file.
#
#   host.rb run  INTERPRETER SOURCE [FLAG...] -- [ARGUMENT...]
#   host.rb warm INTERPRETER SOURCE [FLAG...]
module Host
  ARGUMENTS_DESCRIPTOR = 3

  # Returns in each fork, once it is contained, and gives its arguments. Ruby reseeds `rand` in a fork.
  def self.await_fork
    require 'fiddle.so'
    agent = Fiddle::Handle.new(ENV.delete('CADDIE_WARM_LIBRARY'))
    await_order = Fiddle::Function.new(agent['caddie_warm_next'], [], Fiddle::TYPE_VOID)
    await_end = Fiddle::Function.new(agent['caddie_warm_wait'], [Fiddle::TYPE_INT], Fiddle::TYPE_VOID)
    Fiddle.define_singleton_method(:last_error=) { |_| nil }
    GC.start
    loop do
      await_order.call
      break unless (process = Process.fork)

      await_end.call(process)
    end
    packed = IO.open(ARGUMENTS_DESCRIPTOR, 'rb', &:read)
    packed.split("\0", -1)[0...-1].each { |word| word.force_encoding('locale') }
  end

  def self.main(mode, interpreter, source, *words)
    # So that the terms of a sequence without end are not lost when it is stopped.
    $stdout.sync = true
    $LOAD_PATH.unshift(interpreter)
    require_relative 'launcher'
    flags = words.take_while { |word| word != '--' }
    Launcher.run(source, flags, mode == 'warm' ? await_fork : words.drop(flags.size + 1))
  end
end

Host.main(*ARGV.shift(ARGV.size))
