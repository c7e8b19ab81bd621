// Linked into every program. It reserves the memory that the tracer works in, and stands in for the parts of the C
// library that need an operating system. Functions that are declared but not defined are imports, which
// crates/cpp/src/host.rs provides.

#include <algorithm>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <iterator>
#include <new>
#include <sys/uio.h>
#include <unistd.h>

extern "C" {

void __quay_lui_write(const void *writes, size_t count, const void *bytes);
void __quay_lui_stop();
void __quay_lui_too_deep();
void __quay_lui_finish();
void __real_exit(int status);
int __real___main_void();

// crates/cpp/src/layout.rs says what is where. The count of steps comes first.
uint64_t __quay_lui_control[1 << 17];

// Output is gathered here with the step of each write, because a call to the host for each would be slow.
static struct {
  uint64_t steps, length;
} writes[1 << 12];
static char written[1 << 16];
static size_t write_count, written_length;

// The host calls this too, after a run that has failed.
void __quay_lui_flush() {
  __quay_lui_write(writes, write_count, written);
  write_count = written_length = 0;
}

// The code that the tracer adds to a program calls this, so that it needs no import of its own.
void __quay_lui_call_host(bool is_too_deep) {
  if (write_count > 0) __quay_lui_flush();
  is_too_deep ? __quay_lui_too_deep() : __quay_lui_stop();
}

static ssize_t gather(int file, const void *bytes, size_t length) {
  for (size_t done = 0; file == STDOUT_FILENO && done < length;) {
    if (write_count == std::size(writes) || written_length == std::size(written)) __quay_lui_flush();
    size_t part = std::min(length - done, std::size(written) - written_length);
    memcpy(written + written_length, static_cast<const char *>(bytes) + done, part);
    writes[write_count++] = {__quay_lui_control[0], part};
    written_length += part;
    done += part;
  }
  return static_cast<ssize_t>(length);
}

ssize_t writev(int file, const iovec *parts, int count) {
  ssize_t length = 0;
  for (int part = 0; part < count; part++) length += gather(file, parts[part].iov_base, parts[part].iov_len);
  return length;
}

__attribute__((constructor(1))) static void start() {
  // Without a buffer, each write happens at the step that asks for it.
  setvbuf(stdout, nullptr, _IONBF, 0);
  std::set_new_handler([] { __quay_lui_abort("bad_alloc"); });
}

// A file that a program reads is its input, and a file that it writes is its output.
FILE *__wrap_freopen(const char *, const char *, FILE *stream) { return stream; }
FILE *__wrap_fopen(const char *, const char *mode) { return mode[0] == 'r' ? stdin : stdout; }
int __wrap_fclose(FILE *) { return 0; }

// The last step shows the globals, so it comes before their destructors.
void __wrap_exit(int status) {
  __quay_lui_finish();
  __real_exit(status);
}

int __wrap___main_void() {
  __real___main_void();
  __quay_lui_finish();
  return 0;
}

// For `system("pause")`.
__attribute__((weak)) int system(const char *) { return 0; }

__attribute__((weak)) char *gets(char *line) {
  if (!fgets(line, INT32_MAX, stdin)) return nullptr;
  line[strcspn(line, "\n")] = 0;
  return line;
}

// Time passes with the steps, so that every run is the same.
__attribute__((weak)) clock_t clock() { return static_cast<clock_t>(__quay_lui_control[0]); }

void __assert_fail(const char *condition, const char *, int, const char *) {
  char message[256];
  snprintf(message, sizeof message, "assert(%s)", condition);
  __quay_lui_abort(message);
}
}

// libc++ calls this where it would throw an exception.
void std::__libcpp_verbose_abort(const char *format, ...) noexcept {
  char message[256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  __quay_lui_abort(message);
}
