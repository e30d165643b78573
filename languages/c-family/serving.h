// The requests and replies of a worker in C or C++. It needs no header, so that the answer's unit has none.
#pragma once

struct caddie_request {
  int wants_value;
  int wants_arguments;
  long take;  ///< How many items of a lazy result are wanted, or -1.
  long most_items;
};
extern struct caddie_request caddie_request;

/// The language's part. It reads the arguments, makes the call, and writes the reply.
void caddie_call(long signature);

/// Of the request's next word.
char caddie_tag(void);
/// Also reads a character, a boolean, or the next byte of a string.
__int128 caddie_read_integer(void);
/// Starts a list, a string or a buffer, and gives its length.
long caddie_read_length(void);
double caddie_read_float(void);

/// As `printf` does.
void caddie_write(const char* format, ...);
void caddie_write_integer(unsigned __int128 magnitude, int is_negative);
void caddie_write_text(char tag, const char* text, unsigned long length);
/// Goes back to a place in the reply, or with -1 stays. Gives the place that it was at.
long caddie_seek(long place);
/// Replaces the reply.
void caddie_fail(const char* message);
