// Calls the answer for each request. The generated table of signatures includes this.
#include <setjmp.h>
#include <signal.h>

#include "serving.c"
// Each needs those before it.
#include "arena.c"
#include "values.c"

extern const struct signature {
  void (*call)(const union slot* arguments, union slot* result);
  int count;
  struct type parameters[most_parameters];
  struct type result;
} caddie_signatures[];

static const struct signature* signature;
static char* words[most_parameters];  ///< Where each argument starts in the request.
static union slot arguments[most_parameters], result;
static sigjmp_buf* reading;
static struct sigaction earlier_action;

/// A fault while a result is read spoils only that result. Any other ends the process.
static void on_fault(int number) {
  if (reading != NULL) siglongjmp(*reading, 1);
  sigaction(number, &earlier_action, NULL);
  raise(number);
}

static long find_n(void) {
  for (int i = 0; i < signature->count; ++i) {
    if (*words[i] == 'l' || *words[i] == 's') return length_at(words[i]);
  }
  for (int i = 0; i < signature->count; ++i) {
    if (*words[i] == 'i') return (long)arguments[i].integer;
  }
  return 0;
}

/// The result is at index -1. One that points to a list among the arguments has that list's length.
static void write_part(int index) {
  for (int i = 0; index < 0 && signature->result.depth > 0 && i < signature->count; ++i) {
    const bool is_alike = signature->parameters[i].depth == signature->result.depth &&
                          signature->parameters[i].size == signature->result.size;
    if (is_alike && *words[i] == 'l' && arguments[i].pointer == result.pointer) index = i;
  }
  if (index < 0) return write_result(signature->result, result);
  cursor = words[index];
  write_argument(signature->parameters[index], arguments[index]);
}

static void write_if_readable(int index) {
  static const char reason[] = "it points to memory that cannot be read";
  const long start = caddie_seek(-1);
  sigjmp_buf escape;
  if (sigsetjmp(escape, 1) == 0) {
    reading = &escape;
    write_part(index);
  } else {
    caddie_seek(start);
    caddie_write_text('u', reason, strlen(reason));
  }
  reading = NULL;
}

static bool is_truthy(struct type type, union slot slot) {
  if (type.depth > 0) return slot.pointer != NULL;
  return type.kind == kind_float ? slot.real != 0 : type.kind != kind_void && slot.integer != 0;
}

void caddie_call(long index) {
  signature = &caddie_signatures[index];
  open_arena();
  for (int i = 0; i < signature->count; ++i) {
    words[i] = cursor + 1;
    arguments[i] = read_value(signature->parameters[i], false);
    end_argument();
  }
  guard_arena();
  result = (union slot){0};
  signature->call(arguments, &result);

  call_n = find_n();
  call_result = (long)result.integer;
  caddie_write("m3 ktruthy b%d kvalue", is_truthy(signature->result, result));
  caddie_request.wants_value ? write_if_readable(-1) : caddie_write(" n");
  const int count = caddie_request.wants_arguments ? signature->count : 0;
  caddie_write(" karguments l%d", count);
  for (int i = 0; i < count; ++i) write_if_readable(i);
}

int main(void) {
  const struct sigaction action = {.sa_handler = on_fault, .sa_flags = SA_ONSTACK};
  sigaction(SIGSEGV, &action, &earlier_action);
  sigaction(SIGBUS, &action, NULL);
  return serve(check_for_stray_writes);
}
