# frozen_string_literal: true

module Caddie
  # Runs an answer's source and finds the functions that it defines.
  class Loader
    FILE = 'answer'
    ANONYMOUS = []

    def self.found=(value)
      ANONYMOUS.unshift(value)
    end

    def initialize(source)
      @source = source
      @scope = TOPLEVEL_BINDING.dup
      @globals = global_variables
      @constants = Object.constants
    end

    # Each is a name, something callable and whether it is a helper, the likeliest answer first.
    def functions
      last = @scope.eval(marked_source, FILE, 1)
      named = variables.select { |_, value| callable?(value) } + defined_methods
      unnamed = callable?(last) && named.none? { |_, value| value.equal?(last) } ? [last] : []
      anonymous = (ANONYMOUS | unnamed).select { |value| callable?(value) }.map { |value| ['', value, false] }
      anonymous + ranked(named).map { |name, value, is_called| [name, value, is_called || anonymous.any?] }
    end

    private

    def callable?(value)
      Proc === value || Method === value
    end

    # The source, with each top-level lambda or proc assigned to `found`.
    def marked_source
      body = RubyVM::AbstractSyntaxTree.parse(@source).children.last
      statements = (body&.type == :BLOCK ? body.children : [body]).compact
      lines = @source.b.lines
      statements.select { |node| %i[LAMBDA ITER].include?(node.type) }.reverse_each do |node|
        lines[node.first_lineno - 1].insert(node.first_column, '::Caddie::Loader.found=')
      end
      lines.join.force_encoding('UTF-8')
    end

    def variables
      names = @scope.local_variables + (global_variables - @globals) + (Object.constants - @constants)
      names.map(&:to_s).select { |name| @source.include?(name) }.map { |name| [name, @scope.eval(name)] }
    end

    def defined_methods
      names = Object.private_instance_methods(false) + Object.public_instance_methods(false)
      found = names.map { |name| [name.to_s, Object.instance_method(name).bind(@scope.receiver)] }
      found.select { |_, method| method.source_location&.first == FILE }
    end

    # First those that no other definition mentions, and among equals the later one.
    def ranked(named)
      text = @source.scrub
      starts = named.to_h { |name, _| [name, text.index(/def\s+#{word(name)}|#{word(name)}\s*=(?!=)/) || 0] }
      marked = named.map do |name, value|
        stop = starts.values.select { |start| start > starts[name] }.min || text.size
        others = "#{text[starts.values.min...starts[name]]} #{text[stop..]}"
        [name, value, others.match?(word(name))]
      end
      marked.sort_by { |name, _, is_called| [is_called ? 1 : 0, -starts[name]] }
    end

    def word(name)
      /(?<![\w$])#{Regexp.escape(name)}(?!\w)/
    end
  end
end
