# frozen_string_literal: true

module Caddie
  # Turns the supervisor's words into Ruby values, and results into words.
  module Values
    MOST_ITEMS, MOST_LEVELS = %w[ITEMS LEVELS].map { |cap| ENV.delete("CADDIE_MOST_#{cap}").to_i }
    # The cells of a grid are looked up, which is several times faster than converting each.
    CELL_WORDS = (0..127).to_h { |code| [code.chr.force_encoding('UTF-8'), format('s%02x', code)] }.freeze
    CELL_TEXTS = CELL_WORDS.invert.freeze

    class << self
      def decode(line)
        @words = line.split(' ')
        read(@words.shift)
      end

      def words(value)
        @room = MOST_ITEMS
        convert(value, 0)
      rescue ::StandardError, ::SystemStackError => e
        unreadable(e)
      end

      # The reply's `value` and `more`. To ask for one more item than is wanted could take for ever.
      def result(value, count)
        return { value: words(value) } unless count && (Enumerator === value || Range === value)

        first = value.first(count)
        { value: words(first), **(first.size == count ? { more: 'b1' } : {}) }
      rescue ::StandardError, ::SystemStackError => e
        { value: unreadable(e) }
      end

      def list(items)
        "l#{items.size} #{items.join(' ')}"
      end

      def object(members)
        "m#{members.size} #{members.map { |key, member| "k#{key} #{member}" }.join(' ')}"
      end

      def error_word(error)
        text_word("#{error.class}: #{error.message.scrub[/.*/]}")
      end

      def arity(function)
        kinds = function.parameters.map(&:first)
        most = kinds.include?(:rest) ? nil : kinds.count(:req) + kinds.count(:opt)
        return { min: kinds.count(:req), max: most } unless Proc === function && !function.lambda?

        { min: function.arity.zero? ? 0 : 1, max: most, likely: kinds.count(:opt) }
      end

      private

      def read(word)
        case word.getbyte(0)
        when 105 then word.byteslice(1, word.size).to_i # i
        when 115 then (text = CELL_TEXTS[word]) ? +text : [word[1..]].pack('H*').force_encoding('UTF-8') # s
        when 108 then Array.new(word[1..].to_i) { read(@words.shift) } # l
        when 109 then from_members(Array.new(word[1..].to_i) { [read(@words.shift), read(@words.shift)] }.to_h) # m
        when 102 then word[1..].to_f # f
        when 98 then word == 'b1' # b
        end
      end

      def from_members(members)
        case members.keys
        when ['$cells'] then members['$cells'].to_h { |row, column, item| [[row, column], item] }
        when ['$symbol'] then members['$symbol'].to_sym
        when ['$fraction'] then Rational(*members['$fraction'])
        when ['$array'] then vector_or_matrix(members['$array'])
        else members
        end
      end

      def vector_or_matrix(items)
        require 'matrix'
        Array === items.first ? ::Matrix.rows(items) : ::Vector.elements(items)
      end

      # Bytes that are not UTF-8 are read as Latin-1.
      def text_word(string)
        utf8 = string.dup.force_encoding('UTF-8')
        "s#{(utf8.valid_encoding? ? utf8 : utf8.encode('UTF-8', 'ISO-8859-1')).unpack1('H*')}"
      end

      def unreadable(error)
        error_word(error).sub('s', 'u')
      end

      # An address would differ from run to run.
      def opaque(type, value, members = {})
        convert({ '$' => type, **members, text: value.inspect.b.gsub(/:0x\h{8,}/n, '') }, 0)
      end

      def spend(items, level)
        ::Kernel.raise RangeError, 'the result is too large or too deep' if (@room -= items) < 0 || level > MOST_LEVELS
      end

      def convert(value, level)
        case value
        when Integer then "i#{value}"
        when String then CELL_WORDS[value] || spend(value.bytesize >> 4, 0) || text_word(value)
        when Array then convert_array(value, level + 1)
        when true, false then value ? 'b1' : 'b0'
        when nil then 'n'
        when Symbol then text_word(value.to_s)
        when Float then "f#{value}"
        when Hash then convert_hash(value, level + 1)
        when Proc, Method then opaque('function', value, arity(value))
        when Complex then convert(value.imag.zero? ? value.real : { '$' => value.to_s }, level)
        when Rational then "q#{value}"
        when Numeric then convert(value == value.to_i ? value.to_i : value.to_f, level)
        # A Matrix enumerates its cells, but converts to its rows.
        when Enumerable then convert(value.respond_to?(:row_vectors) ? value.to_a : value.first(@room + 1), level)
        else opaque(value.class.to_s, value)
        end
      end

      def convert_array(items, level)
        spend(items.size, level)
        return "l#{items.size} i#{items.join(' i')}" if !items.empty? && items.all?(Integer)

        list(items.map { |item| convert(item, level) })
      end

      def convert_hash(hash, level)
        spend(hash.size, level)
        "d#{hash.size} #{hash.flatten.map { |part| convert(part, level) }.join(' ')}"
      end
    end
  end
end
