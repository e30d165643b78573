// Turns the words of a request into C's values, and those into the words of a reply.

/// Answers put a sentinel after a list, and make a string longer where it lies.
enum { spare_items = 16, spare_row_bytes = 256, spare_text_bytes = 1 << 16, growth = 16 };
enum { buffer_bytes = 1 << 20, code_points = 0x110000 };

enum kind { kind_void, kind_signed, kind_unsigned, kind_character, kind_float, kind_boolean };

/// Where an array ends, if no argument gave it a length. n is the length of the first argument that is an
/// array, or else the first integer.
enum extent { extent_terminator, extent_n, extent_result, extent_n_by_n };
static long call_n, call_result;

struct type {
  enum kind kind;
  int size;   ///< Of the scalar, in bytes.
  int depth;  ///< How many pointers lead to it.
  long row;   ///< For a pointer to arrays, their length; -1 if the rows give it.
  enum extent extent;
};

union slot {
  __int128 integer;
  long double real;
  void* pointer;
};

static struct type item_of(struct type type) {
  --type.depth;
  return type;
}

static size_t size_of(struct type type) {
  return type.depth > 0 ? sizeof(void*) : (size_t)type.size;
}

static void store(struct type type, union slot slot, void* place) {
  if (type.depth > 0 || type.kind != kind_float) {
    memcpy(place, &slot, size_of(type));  // The low bytes come first.
  } else if (type.size == sizeof(float)) {
    *(float*)place = (float)slot.real;
  } else if (type.size == sizeof(double)) {
    *(double*)place = (double)slot.real;
  } else {
    *(long double*)place = slot.real;
  }
}

static union slot load(struct type type, const void* place) {
  union slot slot = {0};
  if (type.depth == 0 && type.kind == kind_float) {
    slot.real = type.size == sizeof(float)    ? *(const float*)place
                : type.size == sizeof(double) ? *(const double*)place
                                              : *(const long double*)place;
    return slot;
  }
  if (type.depth == 0 && type.kind == kind_signed && ((const signed char*)place)[type.size - 1] < 0)
    slot.integer = -1;
  memcpy(&slot, place, size_of(type));
  return slot;
}

static bool holds_characters(const char* word) {
  return *word == 's' || (length_at(word) > 0 && word[strcspn(word, " ") + 1] == 'c');
}

static union slot read_value(struct type type, bool is_row);

static void read_items(struct type item, char* place) {
  const long count = caddie_read_length();
  for (long i = 0; i < count; ++i) store(item, read_value(item, true), place + i * size_of(item));
}

/// The cursor is just before the first row.
static size_t row_bytes(struct type type, long rows) {
  return type.size * (type.row > 0 ? type.row : rows > 0 ? length_at(cursor + 1) : 0);
}

static union slot read_value(struct type type, bool is_row) {
  union slot slot = {0};
  if (type.depth == 0 && type.kind == kind_float) {
    slot.real = strtold(take_word() + 1, NULL);
  } else if (type.depth == 0) {
    slot.integer = caddie_read_integer();
  } else if (caddie_tag() == 'n') {
    take_word();
    slot.pointer = allocate(buffer_bytes);
  } else if (type.row != 0) {
    const long rows = caddie_read_length();
    const size_t stride = row_bytes(type, rows);
    slot.pointer = allocate((rows + spare_items) * stride);
    for (long i = 0; i < rows; ++i) read_items(item_of(type), (char*)slot.pointer + i * stride);
  } else {
    const long count = length_at(cursor);
    const long text_room = growth * count + (is_row ? spare_row_bytes : spare_text_bytes);
    const long room = holds_characters(cursor) ? text_room : count + spare_items;
    slot.pointer = allocate(room * size_of(item_of(type)));
    read_items(item_of(type), slot.pointer);
  }
  return slot;
}

static void write_scalar(struct type type, union slot slot) {
  if (type.kind == kind_void) {
    caddie_write(" n");
  } else if (type.kind == kind_float) {
    caddie_write(" f%.21Lg", slot.real);
  } else if (type.kind == kind_boolean) {
    caddie_write(slot.integer != 0 ? " b1" : " b0");
  } else if (type.kind == kind_character) {
    caddie_write(" c%u", type.size == 1 ? (unsigned char)slot.integer : (unsigned)slot.integer % code_points);
  } else {
    const bool is_negative = type.kind == kind_signed && slot.integer < 0;
    caddie_write_integer(is_negative ? -(unsigned __int128)slot.integer : slot.integer, is_negative);
  }
}

static void write_text(const char* text, long longest) {
  caddie_write_text('s', text, strnlen(text, longest));
}

static bool is_zero(struct type type, const char* place) {
  return memcmp(place, &(union slot){0}, size_of(type)) == 0;
}

static void write_result(struct type type, union slot slot);

static void write_array(struct type type, const char* start, long count) {
  const struct type item = item_of(type);
  caddie_write(" l%ld", count);
  for (long i = 0; i < count; ++i) write_result(item, load(item, start + i * size_of(item)));
}

static void write_result(struct type type, union slot slot) {
  const char* start = slot.pointer;
  const long most_items = caddie_request.most_items;
  if (type.depth == 0) return write_scalar(type, slot);
  if (start == NULL) return write_scalar((struct type){kind_void}, slot);
  if (type.depth == 1 && type.size == 1 && type.row == 0 && type.kind == kind_character)
    return write_text(start, most_items);
  const struct type item = item_of(type);
  long count = type.extent == extent_result ? call_result : call_n;
  count = count < 0 ? 0 : count > most_items ? most_items : count;
  if (type.extent == extent_n_by_n && type.depth == 1) {
    caddie_write(" l%ld", count);
    for (long i = 0; i < count; ++i) write_array(type, start + i * count * type.size, count);
    return;
  }
  if (type.extent == extent_terminator) {
    for (count = 0; count < most_items && !is_zero(item, start + count * size_of(item));) ++count;
  }
  write_array(type, start, count);
}

/// A buffer starts as zeros, so it ends after its last item that is not one.
static void write_buffer(struct type type, union slot slot) {
  if (type.extent != extent_terminator || type.kind == kind_character) return write_result(type, slot);
  long bytes = buffer_bytes;
  while (bytes > 0 && ((const char*)slot.pointer)[bytes - 1] == 0) --bytes;
  write_array(type, slot.pointer, (bytes + type.size - 1) / type.size);
}

/// The cursor is at the words that it was read from, which give its lengths.
static void write_argument(struct type type, union slot slot) {
  const char* word = take_word();
  if (*word == 'n') return write_buffer(type, slot);
  if (*word == 's') return write_text(slot.pointer, type.row > 0 ? type.row : caddie_request.most_items);
  if (*word != 'l') {
    if (type.kind != kind_float && type.kind != kind_unsigned) type.kind = kind_signed;
    if (*word == 'c' || *word == 'b') type.kind = *word == 'c' ? kind_character : kind_boolean;
    return write_scalar(type, slot);
  }
  const long count = length_at(word);
  if (type.row == 0 && type.size > 1 && holds_characters(word)) {
    for (long i = 0; i < count; ++i) take_word();
    type.kind = kind_character;
    return write_result(type, slot);
  }
  const bool holds_rows = type.row != 0 && count > 0 && (cursor[1] == 'l' || cursor[1] == 's');
  const struct type item = holds_rows ? type : item_of(type);
  const size_t stride = holds_rows ? row_bytes(type, count) : size_of(item);
  caddie_write(" l%ld", count);
  for (long i = 0; i < count; ++i) {
    char* place = (char*)slot.pointer + i * stride;
    struct type loaded = item;
    if (loaded.kind == kind_character) loaded.kind = kind_signed;
    write_argument(item, holds_rows ? (union slot){.pointer = place} : load(loaded, place));
  }
}
