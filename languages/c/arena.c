// The memory that arguments live in. It lies below 2 GiB, so that a pointer survives being held in an `int`.
// Each argument has pages of its own, and the pages around them are zeros that cannot be written.
#include <sys/mman.h>
#include <unistd.h>

enum { most_parameters = 16 };
enum { arena_bytes = 700 << 20, gap_bytes = 1 << 20, lead_bytes = 64, alignment = 16 };

static char* const low_address = (char*)0x50000000;

static struct region { char *used_end, *end; } regions[most_parameters];
static char *arena, *next;
static int region_count;

static size_t rounded_up(size_t size, size_t unit) {
  return (size + unit - 1) / unit * unit;
}

/// Drops all that the last call was given.
static void open_arena(void) {
  const int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | (arena != NULL ? MAP_FIXED : 0);
  arena = mmap(arena != NULL ? arena : low_address, arena_bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (arena == MAP_FAILED) abort();
  region_count = 0;
  next = arena + gap_bytes + lead_bytes;
}

static void* allocate(size_t bytes) {
  char* given = next;
  next += rounded_up(bytes, alignment);
  if (next + 2 * gap_bytes > arena + arena_bytes) {
    fputs("the arguments are too large for memory\n", stderr);
    abort();
  }
  return given;
}

static void end_argument(void) {
  struct region* region = &regions[region_count++];
  region->used_end = next;
  region->end = arena + rounded_up(next - arena, sysconf(_SC_PAGESIZE));
  next = region->end + gap_bytes + lead_bytes;
}

static void guard_arena(void) {
  char* from = arena;
  for (int i = 0; i < region_count; from = regions[i++].end) mprotect(from, gap_bytes, PROT_READ);
  mprotect(from, arena + arena_bytes - from, PROT_READ);
}

/// In the rest of an argument's last page, which no guard can cover.
static void check_for_stray_writes(void) {
  for (int i = 0; i < region_count; ++i) {
    for (const char* byte = regions[i].used_end; byte < regions[i].end; ++byte) {
      if (*byte != 0) return caddie_fail("it wrote past the end of an argument");
    }
  }
}
