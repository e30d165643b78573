// A language's runtime includes this, so that it is one unit to compile.
#include "serving.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { requests_descriptor = 3, replies_descriptor = 4 };

struct caddie_request caddie_request;
static char* cursor;
static long bytes_left;  ///< In the string that the cursor is in.
static FILE* reply;

char caddie_tag(void) {
  cursor += strspn(cursor, " ");
  return *cursor;
}

static char* take_word(void) {
  caddie_tag();
  char* word = cursor;
  cursor += strcspn(word, " \n");
  return word;
}

/// Of a list or a string.
static long length_at(const char* word) {
  return *word == 's' ? (long)strcspn(word + 1, " \n") / 2 : *word == 'l' ? strtol(word + 1, NULL, 10) : 0;
}

__int128 caddie_read_integer(void) {
  if (bytes_left > 0) {
    const char* digits = cursor - 2 * bytes_left--;
    return strtol((char[]){digits[0], digits[1], 0}, NULL, 16);
  }
  const char* digit = take_word() + 1;
  const bool is_negative = *digit == '-';
  unsigned __int128 magnitude = 0;
  for (digit += is_negative; *digit >= '0'; ++digit) magnitude = magnitude * 10 + (*digit - '0');
  return (__int128)(is_negative ? -magnitude : magnitude);
}

long caddie_read_length(void) {
  const char* word = take_word();
  return *word == 's' ? bytes_left = length_at(word) : length_at(word);
}

double caddie_read_float(void) {
  return caddie_tag() == 'f' ? strtod(take_word() + 1, NULL) : (double)caddie_read_integer();
}

void caddie_write(const char* format, ...) {
  va_list values;
  va_start(values, format);
  vfprintf(reply, format, values);
  va_end(values);
}

static void write_digits(unsigned __int128 magnitude) {
  if (magnitude >= 10) write_digits(magnitude / 10);
  putc('0' + (int)(magnitude % 10), reply);
}

void caddie_write_integer(unsigned __int128 magnitude, int is_negative) {
  fputs(is_negative ? " i-" : " i", reply);
  write_digits(magnitude);
}

void caddie_write_text(char tag, const char* text, unsigned long length) {
  fprintf(reply, " %c", tag);
  for (unsigned long i = 0; i < length; ++i) fprintf(reply, "%02x", (unsigned char)text[i]);
}

long caddie_seek(long place) {
  const long before = ftell(reply);
  if (place >= 0) fseek(reply, place, SEEK_SET);
  return before;
}

void caddie_fail(const char* message) {
  rewind(reply);
  fputs("m1 kerror", reply);
  caddie_write_text('s', message, strlen(message));
}

/// Calls `finish` after each call, while the reply can still be changed.
static int serve(void (*finish)(void)) {
  caddie_request.most_items = strtol(getenv("CADDIE_MOST_ITEMS"), NULL, 10);
  FILE* requests = fdopen(requests_descriptor, "r");
  FILE* replies = fdopen(replies_descriptor, "w");
  char *request = NULL, *text = NULL;
  size_t capacity = 0, size = 0;
  for (fputs("m0\n", replies); fflush(replies) == 0 && getline(&request, &capacity, requests) > 0;) {
    reply = open_memstream(&text, &size);
    cursor = request;
    const long signature = (long)caddie_read_integer();
    caddie_read_integer();  // The supervisor sees to `fresh`.
    caddie_request.wants_value = caddie_read_integer() != 0;
    caddie_request.wants_arguments = caddie_read_integer() != 0;
    caddie_request.take = (long)caddie_read_integer();
    // An endless answer is stopped from outside, and must have written what it printed by then.
    if (caddie_request.take >= 0) setvbuf(stdout, NULL, _IONBF, 0);
    caddie_call(signature);
    fflush(stdout);
    finish();
    putc('\n', reply);
    fclose(reply);
    fwrite(text, 1, size, replies);
    free(text);
  }
  return 0;
}
