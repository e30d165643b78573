# frozen_string_literal: true

module Caddie
  # Turns requests into Ruby values, and results into JSON.
  module Values
    MAX_ITEMS = 1 << 23
    MAX_DEPTH = 60
    JSON = ::JSON

    class << self
      def decode(line)
        request = JSON.parse(line, max_nesting: false)
        line.include?('"$cells"') ? with_cells(request) : request
      end

      def encode(reply)
        JSON.generate(reply)
      end

      # The value in the types that JSON has.
      def plain(value)
        @room = MAX_ITEMS
        convert(value, 0)
      end

      def arity(function)
        kinds = function.parameters.map(&:first)
        most = kinds.include?(:rest) ? nil : kinds.count(:req) + kinds.count(:opt)
        return { min: kinds.count(:req), max: most } unless Proc === function && !function.lambda?

        { min: function.arity.zero? ? 0 : 1, max: most, likely: kinds.count(:opt) }
      end

      private

      def with_cells(value)
        return value.map { |item| with_cells(item) } if Array === value
        return value unless Hash === value

        value['$cells']&.to_h { |row, column, item| [[row, column], item] } ||
          value.transform_values { |item| with_cells(item) }
      end

      def convert(value, depth)
        @room -= String === value ? 1 + (value.bytesize >> 4) : 1
        ::Kernel.raise RangeError, 'the result is too large, or holds itself' if @room < 0 || depth > MAX_DEPTH

        case value
        when Integer, true, false, nil then value
        when String, Symbol then text(value.to_s)
        when Array then value.map { |item| convert(item, depth + 1) }
        when Float then value.finite? ? value : { '$' => value.to_s }
        when Hash then convert_hash(value, depth)
        when Proc, Method then { '$' => 'function', **arity(value) }
        when Complex then value.imag.zero? ? convert(value.real, depth) : { '$' => value.to_s }
        when Numeric then convert(value == value.to_i ? value.to_i : value.to_f, depth)
        when Enumerable then convert(rows_or_items(value), depth)
        else { '$' => value.class.to_s }
        end
      end

      # A Matrix enumerates its cells, but converts to its rows.
      def rows_or_items(value)
        value.respond_to?(:row_vectors) ? value.to_a : value.first(@room + 1)
      end

      def text(string)
        utf8 = string.dup.force_encoding('UTF-8')
        utf8.valid_encoding? ? utf8 : utf8.encode('UTF-8', 'ISO-8859-1')
      end

      def convert_hash(hash, depth)
        is_grid = !hash.empty? && hash.keys.all? { |key| Array === key && key.size == 2 && key.all?(Integer) }
        return { '$cells' => hash.map { |key, item| [*key, convert(item, depth + 1)] } } if is_grid

        hash.to_h { |key, item| [text(key.to_s), convert(item, depth + 1)] }
      end
    end
  end
end
