# Starts Ruby once and forks it for each case: ruby warm.rb ANSWER.
#
# Each fork is contained by Caddie's library before it runs any Ruby, and only then compiles the answer.
# It must behave as `ruby ANSWER` would, so this file leaves no name behind.

lambda do
  source = ARGV.shift
  text = File.binread(source)
  # Only a main script gets its shebang line's switches, DATA and the top-level binding.
  abort 'this answer has to run cold' if text.match?(/\A(\xEF\xBB\xBF)?#!|__END__|TOPLEVEL_BINDING/n)

  features = $LOADED_FEATURES.dup
  require 'fiddle.so'
  agent = Fiddle::Handle.new(ENV.delete('CADDIE_WARM_LIBRARY'))
  await_order = Fiddle::Function.new(agent['caddie_warm_next'], [], Fiddle::TYPE_VOID)
  await_fork = Fiddle::Function.new(agent['caddie_warm_wait'], [Fiddle::TYPE_INT], Fiddle::TYPE_VOID)
  Fiddle.define_singleton_method(:last_error=) { |_| nil }
  Object.send(:remove_const, :Fiddle)
  $LOADED_FEATURES.replace(features)
  $0 = source
  GC.start

  loop do
    await_order.call
    break unless (process = Process.fork)

    await_fork.call(process)
  end

  arguments = IO.for_fd(3, 'rb')
  ARGV.replace(arguments.read.split("\0", -1)[0...-1].each { |word| word.force_encoding('locale') })
  arguments.close
  RubyVM::InstructionSequence.compile_file(source)
end.call.eval
