// What the generated calls are made of.
#pragma once

#include <exception>

#include "writing.hpp"

namespace caddie {

extern void (*const calls[])();

template <class T>
struct argument {
  T value = caddie::read_value<T>();

  void give() { caddie::write_value(value); }
};

/// The function may move the pointer that it is given.
template <class T>
struct argument<T*> {
  T* const start = caddie::read_value<T*>();
  T* value = start;

  void give() { caddie::write_value(start); }
};

/// Makes `(call, nothing())` the call's result, or `nothing` where the call is void.
template <class T>
T&& operator,(T&& result, nothing) {
  return static_cast<T&&>(result);
}

template <class T>
auto is_truthy(T& value, rank<1>) -> when<::std::is_constructible<bool, T&>::value, bool> {
  return static_cast<bool>(value);
}

template <class T>
bool is_truthy(T&, rank<0>) {
  return false;
}

template <class T>
void give_result(T&& result) {
  caddie_write("m4 ktruthy b%d kvalue", int(caddie::is_truthy(result, best())));
  has_more = false;
  caddie_request.wants_value ? caddie::write_value(result, caddie_request.take) : caddie_write(" n");
  caddie_write(" kmore b%d", int(has_more));
}

template <class... T>
void give_arguments(argument<T>&... arguments) {
  caddie_write(" karguments l%d", caddie_request.wants_arguments ? int(sizeof...(T)) : 0);
  if (caddie_request.wants_arguments) (arguments.give(), ...);
}

template <class T>
constexpr auto bits_in(rank<2>) -> when<is_whole<T>(), int> {
  return is_among<T, bool>() || is_character<T>() ? 0 : 8 * sizeof(T) - (T(-1) < T(0));
}

template <class T>
constexpr int bits_in(rank<0>) {
  return 0;
}

/// As `shapes.bits_of` counts them.
template <class T, class Item = typename T::value_type, when<!is_among<Item, T>(), int> = 0>
constexpr int bits_in(rank<1>) {
  return bits_in<Item>(best());
}

}  // namespace caddie

void caddie_call(long caddie_signature) {
  try {
    caddie::calls[caddie_signature]();
  } catch (const ::std::exception& error) {
    caddie_fail(error.what());
  } catch (const char* message) {
    caddie_fail(message != nullptr ? message : "it threw an exception");
  } catch (...) {
    caddie_fail("it threw an exception");
  }
#ifdef _GLIBCXX_IOSTREAM
  ::std::cout.flush();
  ::std::wcout.flush();
#endif
}
