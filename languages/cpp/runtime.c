// What the harness's templates need of the C library. It is compiled apart from the answer.
#include "serving.c"

/// Answers put a sentinel after a list, and make a string longer where it lies.
enum { spare_items = 256, text_growth = 16, buffer_items = 1 << 18, guard_bytes = 1 << 10 };

static struct array {
  struct array* earlier;
  long length;
  long bytes;
  _Alignas(16) char items[];
} * arrays;

void* caddie_allocate(long length, long item_size) {
  const long room = length < 0 ? buffer_items : length * (item_size == 1 ? text_growth : 1) + spare_items;
  struct array* array = calloc(1, sizeof *array + room * item_size + guard_bytes);
  *array = (struct array){arrays, length, room * item_size};
  arrays = array;
  return array->items;
}

long caddie_length_of(const void* items, long item_size) {
  const struct array* array = arrays;
  while (array != NULL && array->items != items) array = array->earlier;
  if (array == NULL || array->length >= 0) return array != NULL ? array->length : -1;
  long bytes = array->bytes;
  while (bytes > 0 && array->items[bytes - 1] == 0) --bytes;
  return (bytes + item_size - 1) / item_size;
}

static void free_arrays(void) {
  static const char zeros[guard_bytes];
  while (arrays != NULL) {
    struct array* array = arrays;
    arrays = array->earlier;
    if (memcmp(array->items + array->bytes, zeros, guard_bytes) != 0)
      caddie_fail("it wrote past the end of an argument");
    free(array);
  }
}

/// The linker starts here, so a source may have a `main` of its own.
int __wrap_main(void) {
  return serve(free_arrays);
}
