// Turns results and arguments into the words of a reply.
#pragma once

#include "reading.hpp"

namespace caddie {

/// Where the output is numbers, a `char` is a small one.
extern const bool characters_are_numbers;
static bool has_more;  ///< Whether a lazy result had all the items that were wanted.

/// What a function without a result gives.
struct nothing {};

template <class T>
void write_value(T&& value, long take = -1);

inline void write_text(const char* text, char tag = 's') {
  caddie_write_text(tag, text, __builtin_strlen(text));
}

inline void write_as(nothing, long, rank<9>) {
  caddie_write(" n");
}

template <class T>
when<is_whole<T>()> write_as(T& value, long, rank<9>) {
  if (is_among<T, bool>()) return caddie_write(value ? " b1" : " b0");
  if (is_character<T>() && !characters_are_numbers)
    return caddie_write(" c%u", sizeof(T) == 1 ? (unsigned char)value : unsigned(value));
  caddie_write_integer(value < 0 ? -(unsigned __int128)value : value, value < 0);
}

template <class T>
when<::std::is_floating_point<T>::value> write_as(T& value, long, rank<9>) {
  caddie_write(" f%.21Lg", (long double)value);
}

template <class Pointer, class T = typename ::std::remove_pointer<Pointer>::type, int = sizeof(T)>
when<::std::is_pointer<Pointer>::value> write_as(Pointer& items, long, rank<8>) {
  if (items == nullptr) return caddie_write(" n");
  const long length = caddie_length_of(items, sizeof(T));
  if (is_among<T, char>() && (!characters_are_numbers || length < 0)) return write_text((const char*)items);
  if (length < 0) return write_text("it is a pointer, and nothing gives its length", 'u');
  caddie_write(" l%ld", length);
  for (long i = 0; i < length; ++i) caddie::write_value(items[i]);
}

template <class T>
auto write_as(T& text, long, rank<7>) -> when<is_among<decltype(text.substr()[0]), char&, const char&>()> {
  caddie_write_text('s', text.data(), text.size());
}

/// A string stream, or a part of a regular expression's match.
template <class T>
auto write_as(T& holder, long, rank<6>) -> decltype(void(holder.str().size())) {
  caddie::write_value(holder.str());
}

template <class T>
void write_items(T& items, long take) {
  const long start = caddie_seek(-1);
  long count = 0;
  caddie_write(" l%010ld", count);  // Room for the true count.
  for (auto&& item : items) {
    if (count == caddie_request.most_items) throw "its result is too long to read";
    caddie::write_value(item);
    if (++count == take) break;
  }
  has_more = count == take;
  const long end = caddie_seek(start);
  caddie_write(" l%010ld", count);
  caddie_seek(end);
}

/// Only a view is lazy, and a container has a `value_type`.
template <class T, class = typename T::value_type>
auto write_as(T& items, long, rank<5>) -> decltype(void(begin(items))) {
  caddie::write_items(items, -1);
}

template <class T>
auto write_as(T& items, long take, rank<4>) -> decltype(void(items.begin())) {
  caddie::write_items(items, take);
}

template <int...>
struct indices {};

template <class T, int... Index>
void write_members(T& members, indices<Index...>) {
  using ::std::get;
  caddie_write(" l%d", int(sizeof...(Index)));
  (caddie::write_value(get<Index>(members)), ...);
}

template <class T, int Count = ::std::tuple_size<typename ::std::remove_cv<T>::type>::value>
void write_as(T& members, long, rank<3>) {
  caddie::write_members(members, indices<__integer_pack(Count)...>());
}

/// An optional value.
template <class T>
auto write_as(T& optional, long, rank<2>) -> decltype(void(optional.has_value()), void(*optional)) {
  optional.has_value() ? caddie::write_value(*optional) : caddie_write(" n");
}

/// An item of a `vector<bool>`.
template <class T>
auto write_as(T& bit, long, rank<1>) -> decltype(bit.flip(), void(bool(bit))) {
  caddie::write_value(bool(bit));
}

template <class T>
void write_as(T&, long, rank<0>) {
  write_text("its type is not one of plain data", 'u');
}

template <class T>
void write_value(T&& value, long take) {
  caddie::write_as(value, take, best());
}

}  // namespace caddie
