// Makes arguments from the words of a request. A buffer reads as zero, or as empty.
// Types are told apart by what they can do, so that no container's header is needed. The harness is C++11
// with GCC's extensions, since it is compiled with the answer's flags.
#pragma once

#include <new>
#include <type_traits>
#include <utility>

extern "C" {
#include "serving.h"

/// Zeros that last until the reply is written, with room to spare. The length of a buffer is -1.
void* caddie_allocate(long length, long item_size);
/// Of an array from `caddie_allocate`, or else -1. A buffer ends after its last item that is not zero.
long caddie_length_of(const void* array, long item_size);
}

namespace caddie {

/// Of the overloads that fit, the one with the highest rank is chosen.
template <int N>
struct rank : rank<N - 1> {};
template <>
struct rank<0> {};
using best = rank<9>;

template <bool Holds, class T = void>
using when = typename ::std::enable_if<Holds, T>::type;

template <class T, class... Others>
constexpr bool is_among() {
  return (::std::is_same<typename ::std::remove_cv<T>::type, Others>::value || ...);
}

template <class T>
constexpr bool is_character() {
  return is_among<T, char, wchar_t, char16_t, char32_t>();
}

template <class T>
constexpr bool is_whole() {
  return ::std::is_integral<T>::value || is_among<T, __int128, unsigned __int128>();
}

template <class T>
T read_value();

template <class T>
when<is_whole<T>() || ::std::is_floating_point<T>::value, T> read_as(rank<4>) {
  return is_whole<T>() ? T(caddie_read_integer()) : T(caddie_read_float());
}

template <class T, class Item = typename ::std::remove_pointer<T>::type>
when<::std::is_pointer<T>::value, T> read_as(rank<4>) {
  const bool is_buffer = caddie_tag() == 'n';
  const long length = caddie_read_length();
  const T items = T(caddie_allocate(is_buffer ? -1 : length, sizeof(Item)));
  for (long i = 0; i < length; ++i) ::new (items + i) Item(caddie::read_value<Item>());
  return items;
}

template <class T, class Item = typename T::value_type>
auto read_as(rank<4>) -> decltype(T().push_back(Item()), T()) {
  T items;
  for (long left = caddie_read_length(); left > 0; --left) items.push_back(caddie::read_value<Item>());
  return items;
}

template <class T, class Key = typename T::key_type>
T read_as(rank<3>) {
  T keys;
  for (long left = caddie_read_length(); left > 0; --left) keys.insert(caddie::read_value<Key>());
  return keys;
}

/// A valarray.
template <class T, class Item = typename T::value_type>
T read_as(rank<2>) {
  T items(caddie_read_length());
  for (Item& item : items) item = caddie::read_value<Item>();
  return items;
}

template <template <class...> class Tuple, class... Items>
Tuple<Items...> read_tuple(Tuple<Items...>*) {
  if (caddie_read_length() == 0) return {};
  return Tuple<Items...>{caddie::read_value<Items>()...};
}

template <class T, int = ::std::tuple_size<T>::value>
T read_as(rank<1>) {
  return caddie::read_tuple(static_cast<T*>(nullptr));
}

/// A stream.
template <class T>
T read_as(rank<0>) {
  caddie_read_length();
  return T();
}

template <class T>
T read_value() {
  return caddie::read_as<T>(best());
}

}  // namespace caddie
