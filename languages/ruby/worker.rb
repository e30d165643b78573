# frozen_string_literal: true

require_relative 'loader'
require_relative 'values'

module Caddie
  # Serves calls to a function answer under the supervisor.
  class Worker
    def initialize(path)
      @source = Source.new(File.read(path, encoding: 'UTF-8'))
      @stdout = $stdout
    end

    def serve
      await_fork(IO.new(5), IO.new(6))
      requests = IO.new(3, 'rb')
      replies = IO.new(4, 'wb')
      replies.sync = true
      while (line = requests.gets("\n"))
        reply = respond(Values.decode(line))
        @stdout.flush unless @stdout.closed?
        replies.write("#{Values.object(reply)}\n")
      end
    end

    private

    # Returns in each fork.
    def await_fork(orders, news)
      while (orders.gets("\n") || exit!(0)) && (pid = fork)
        news.syswrite("#{pid}\n")
        news.syswrite("#{Process.wait2(pid).last.to_i}\n")
      end
    end

    def respond(request)
      request['op'] ? load_answer : call_answer(request)
    rescue ::SystemExit
      ::Kernel.raise
    rescue ::Exception => e
      { error: Values.error_word(e) }
    end

    def load_answer
      return { error: Values.words(@source.syntax_error), syntax: 'b1' } if @source.syntax_error

      @loader = Loader.new(@source)
      @functions = @loader.functions
      listed = @functions.map do |one|
        { name: one.name, **Values.arity(one.value), uses: @loader.uses(one, @functions) }
      end
      { functions: listed, only_definitions: listed.any? && @source.only_definitions?,
        reloads: !@source.may_change_process? }.transform_values { |member| Values.words(member) }
    end

    def call_answer(request)
      @loader.reload(@functions) if request['fresh'] && @is_used
      @is_used = true
      value = @functions.fetch(request['function']).value
      request['calls'].each { |arguments| value = value.call(*arguments) }
      reply = { value: 'n', truthy: value ? 'b1' : 'b0' }
      reply.update(Values.result(value, request['take'])) unless request['ignore_value']
      return reply unless request['arguments']

      reply.update(arguments: Values.list(request['calls'].flatten(1).map { |one| Values.words(one) }))
    end
  end
end
