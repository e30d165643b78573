# frozen_string_literal: true

require_relative 'loader'
require_relative 'values'

module Caddie
  # Loads the answer once and calls it for each request.
  class Worker
    def initialize(path, requests, replies)
      @path = path
      @requests = requests
      @replies = replies
      @stdout = $stdout
    end

    def serve
      while (line = @requests.gets("\n"))
        reply = respond(Values.decode(line))
        @stdout.flush unless @stdout.closed?
        @replies.write("#{reply}\n")
      end
    end

    private

    def respond(request)
      return load_answer(request['entry']) if request['op']

      value = @functions.fetch(request['function'])
      request['calls'].each { |arguments| value = value.call(*arguments) }
      reply = { value: Values.plain(value), truthy: value ? true : false }
      reply[:arguments] = Values.plain(request['calls'].flatten(1)) if request['arguments']
      Values.encode(reply)
    rescue ::SystemExit
      ::Kernel.raise
    rescue ::Exception => e
      Values.encode(error: Values.plain("#{e.class}: #{e.message[/.*/][0, 300]}"))
    end

    def load_answer(entry)
      listed = Loader.new(::File.read(@path, encoding: 'UTF-8')).functions
      listed = listed.select { |name, _| name == entry }.first(1) if entry
      @functions = listed.map { |_, function| function }
      described = listed.map do |name, function, is_helper|
        { name: name, **Values.arity(function), **(is_helper && !entry ? { helper: true } : {}) }
      end
      Values.encode(functions: described)
    end
  end
end
