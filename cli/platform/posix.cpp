// The platform layer for Linux, macOS and the other Unix systems.
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include "cli/platform/platform.hpp"

namespace suan::cli::platform {
namespace {

std::atomic<void (*)()> interrupt_handler = nullptr;

[[noreturn]] void throw_errno() { throw std::system_error(errno, std::generic_category()); }

int descriptor_of(std::intptr_t handle) { return static_cast<int>(handle); }

void end_by_signal(int signal) {
  if (const auto clean_up = interrupt_handler.load()) clean_up();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// After a read or write that failed. Another process may have made the descriptor non-blocking.
void wait_or_throw(int descriptor, short event) {
  if (errno != EAGAIN && errno != EINTR) throw_errno();
  pollfd ready = {descriptor, event, 0};
  poll(&ready, 1, -1);
}

/// glibc reserves 64 MB of address space for each thread's heap. Under `ulimit -v` that takes
/// what the search needs, and where it fails, every allocation becomes a system call.
void fit_heaps_to_address_limit() {
#ifdef M_ARENA_MAX
  rlimit limit = {};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return;
  mallopt(M_ARENA_MAX, static_cast<int>(std::clamp<rlim_t>(limit.rlim_cur >> 29, 1, 1024)));
#endif
}

}  // namespace

std::vector<std::string> start(int argc, char** argv) {
  // A file that outgrows `ulimit -f` is then a failed write, like one on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  fit_heaps_to_address_limit();
  return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

void on_interrupt(void (*clean_up)()) {
  if (interrupt_handler.exchange(clean_up) != nullptr) return;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU, SIGABRT}) {
    // nohup and background jobs ignore some of them.
    if (std::signal(signal, end_by_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

void remove_file(const char* path) noexcept { unlink(path); }

Path to_path(std::string_view name) { return name; }

bool is_stream(const Path& path) {
  // These name a file that someone else has open, and would go on writing to after a rename.
  const std::string& name = path.native();
  if (name == "/dev/stderr" || name.starts_with("/dev/fd/") || name.starts_with("/proc/self/fd/"))
    return true;
  struct stat status = {};
  return stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode);
}

void require_writable(const Path& path) {
  if (access(path.c_str(), W_OK) != 0 && errno != ENOENT) throw_errno();
}

File::File(Standard stream)
    : handle_(stream == Standard::input    ? STDIN_FILENO
              : stream == Standard::output ? STDOUT_FILENO
                                           : STDERR_FILENO) {}

File::File(const Path& path, Mode mode) : is_owner_(true) {
  const int flags = mode == Mode::read     ? O_RDONLY
                    : mode == Mode::append ? O_WRONLY | O_APPEND
                                           : O_WRONLY | O_CREAT | O_EXCL;
  handle_ = open(path.c_str(), flags | O_CLOEXEC, 0666);
  if (handle_ == kNone) throw_errno();
}

File::~File() {
  if (is_owner_) close(descriptor_of(handle_));
}

std::size_t File::read(std::span<char> buffer) const {
  for (;;) {
    const ssize_t count = ::read(descriptor_of(handle_), buffer.data(), buffer.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    wait_or_throw(descriptor_of(handle_), POLLIN);
  }
}

void File::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_of(handle_), bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
      continue;
    }
    if (errno == EPIPE) end_by_signal(SIGPIPE);
    wait_or_throw(descriptor_of(handle_), POLLOUT);
  }
}

void File::sync_and_close() {
  // Some file systems can't sync at all.
  if (fsync(descriptor_of(handle_)) != 0 && errno != EINVAL) throw_errno();
  is_owner_ = false;
  if (close(descriptor_of(std::exchange(handle_, kNone))) != 0) throw_errno();
}

std::uint64_t File::size() const {
  struct stat status = {};
  if (fstat(descriptor_of(handle_), &status) != 0) throw_errno();
  return S_ISREG(status.st_mode) ? static_cast<std::uint64_t>(status.st_size) : 0;
}

bool File::is_terminal() const { return isatty(descriptor_of(handle_)) == 1; }

bool File::takes_control_codes() const {
  const char* const type = std::getenv("TERM");
  return is_terminal() && (type == nullptr || std::string_view(type) != "dumb");
}

}  // namespace suan::cli::platform
