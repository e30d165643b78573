#include "convention/encoding.hpp"

// Declares NAME_encoding, which encodings/NAME.cpp defines, and lists it.
#define CADDIE_ENCODING(NAME)        \
  extern Encoding NAME##_encoding(); \
  all.push_back(NAME##_encoding())

namespace caddie::inline convention {

const std::vector<Encoding>& encodings() {
  static const std::vector<Encoding> listed = [] {
    std::vector<Encoding> all;
    CADDIE_ENCODING(value);
    CADDIE_ENCODING(text);
    CADDIE_ENCODING(lines);
    CADDIE_ENCODING(flat);
    CADDIE_ENCODING(matrix);
    CADDIE_ENCODING(dict);
    CADDIE_ENCODING(code_points);
    CADDIE_ENCODING(literal);
    CADDIE_ENCODING(decimal);
    CADDIE_ENCODING(digits);
    CADDIE_ENCODING(integer);
    CADDIE_ENCODING(digit_values);
    CADDIE_ENCODING(bits);
    CADDIE_ENCODING(unary);
    CADDIE_ENCODING(byte);
    CADDIE_ENCODING(singleton);
    CADDIE_ENCODING(pair);
    CADDIE_ENCODING(rational);
    CADDIE_ENCODING(bigint);
    CADDIE_ENCODING(bytes);
    CADDIE_ENCODING(symbol);
    CADDIE_ENCODING(characters);
    CADDIE_ENCODING(character);
    CADDIE_ENCODING(array);
    CADDIE_ENCODING(tuple);
    CADDIE_ENCODING(column_vector);
    CADDIE_ENCODING(cell_array);
    CADDIE_ENCODING(row);
    CADDIE_ENCODING(column);
    CADDIE_ENCODING(width);
    CADDIE_ENCODING(height);
    CADDIE_ENCODING(length);
    CADDIE_ENCODING(constant);
    CADDIE_ENCODING(buffer);
    return all;
  }();
  return listed;
}

}  // namespace caddie::inline convention
