// The platform layer for Windows.
//
// Arguments, file names and the console go through the functions for UTF-16. The others use the
// system's code page, which lacks most characters. Files and pipes carry bytes unchanged.
#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
// This needs windows.h before it.
#include <shellapi.h>

#include <algorithm>
#include <atomic>
#include <boost/nowide/convert.hpp>
#include <cstdlib>
#include <system_error>

#include "cli/platform/platform.hpp"

namespace suan::cli::platform {
namespace {

/// Windows counts the bytes of a read or write in 32 bits.
constexpr std::size_t kMaxTransfer = 1 << 24;

std::atomic<void (*)()> interrupt_handler = nullptr;

[[noreturn]] void throw_errc(std::errc reason) {
  throw std::system_error(std::make_error_code(reason));
}

[[noreturn]] void throw_last_error() {
  const DWORD code = GetLastError();
  // The standard library would call this "permission denied". Excel locks each file that it shows.
  if (code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION)
    throw_errc(std::errc::device_or_resource_busy);
  throw std::system_error(static_cast<int>(code), std::system_category());
}

bool is_pipe_closed() {
  return GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_NO_DATA ||
         GetLastError() == ERROR_PIPE_NOT_CONNECTED;
}

// NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is a number, and is never dereferenced.
HANDLE handle_of(std::intptr_t handle) { return reinterpret_cast<HANDLE>(handle); }

/// The codes are those that a shell gives for SIGINT and SIGPIPE on other systems.
enum class Interrupt { control_c = 130, closed_pipe = 141 };

[[noreturn]] void end_by(Interrupt interrupt) {
  if (const auto clean_up = interrupt_handler.load()) clean_up();
  std::_Exit(static_cast<int>(interrupt));
}

BOOL WINAPI handle_console_event(DWORD /*event*/) { end_by(Interrupt::control_c); }

std::size_t read_console(HANDLE console, std::span<char> buffer) {
  // A unit of UTF-16 makes up to three bytes.
  std::wstring typed(std::min<std::size_t>(buffer.size() / 3, 4096), L'\0');
  DWORD count = 0;
  if (!ReadConsoleW(console, typed.data(), static_cast<DWORD>(typed.size()), &count, nullptr))
    throw_last_error();
  typed.resize(count);
  constexpr wchar_t kControlZ = 26;
  const std::string text = boost::nowide::narrow(typed.substr(0, typed.find(kControlZ)));
  return text.copy(buffer.data(), buffer.size());
}

void write_console(HANDLE console, std::string_view bytes) {
  const std::wstring text = boost::nowide::widen(bytes.data(), bytes.size());
  for (std::wstring_view rest = text; !rest.empty();) {
    DWORD written = 0;
    const auto count = static_cast<DWORD>(std::min(rest.size(), kMaxTransfer));
    if (!WriteConsoleW(console, rest.data(), count, &written, nullptr)) throw_last_error();
    rest.remove_prefix(written);
  }
}

}  // namespace

std::vector<std::string> start(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(boost::nowide::narrow(words[i]));
  LocalFree(words);
  return arguments;
}

void on_interrupt(void (*clean_up)()) {
  if (interrupt_handler.exchange(clean_up) == nullptr)
    SetConsoleCtrlHandler(handle_console_event, TRUE);
}

void remove_file(const wchar_t* path) noexcept { DeleteFileW(path); }

Path to_path(std::string_view name) { return boost::nowide::widen(name.data(), name.size()); }

bool is_stream(const Path& path) {
  // The full name of NUL, of CON and of a named pipe starts so.
  wchar_t full[MAX_PATH] = {};
  GetFullPathNameW(path.c_str(), MAX_PATH, full, nullptr);
  return std::wstring_view(full).starts_with(LR"(\\.\)");
}

void require_writable(const Path& path) {
  if (GetFileAttributesW(path.c_str()) != INVALID_FILE_ATTRIBUTES) File(path, File::Mode::append);
}

File::File(Standard stream)
    : handle_(reinterpret_cast<std::intptr_t>(
          GetStdHandle(stream == Standard::input    ? STD_INPUT_HANDLE
                       : stream == Standard::output ? STD_OUTPUT_HANDLE
                                                    : STD_ERROR_HANDLE))) {}

File::File(const Path& path, Mode mode) : is_owner_(true) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
    throw_errc(std::errc::is_a_directory);
  // Without the last, `remove_file` could not remove a file that is still open.
  constexpr DWORD kSharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  // Only a stream is ever appended to, and it has no position to set.
  handle_ = reinterpret_cast<std::intptr_t>(CreateFileW(
      path.c_str(), mode == Mode::read ? GENERIC_READ : GENERIC_WRITE, kSharing, nullptr,
      mode == Mode::create_new ? CREATE_NEW : OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr));
  if (handle_ == kNone) throw_last_error();
}

File::~File() {
  if (is_owner_) CloseHandle(handle_of(handle_));
}

std::size_t File::read(std::span<char> buffer) const {
  if (is_terminal()) return read_console(handle_of(handle_), buffer);
  const auto wanted = static_cast<DWORD>(std::min(buffer.size(), kMaxTransfer));
  DWORD count = 0;
  if (!ReadFile(handle_of(handle_), buffer.data(), wanted, &count, nullptr) && !is_pipe_closed())
    throw_last_error();
  return count;
}

void File::write(std::string_view bytes) const {
  if (is_terminal()) return write_console(handle_of(handle_), bytes);
  while (!bytes.empty()) {
    const auto count = static_cast<DWORD>(std::min(bytes.size(), kMaxTransfer));
    DWORD written = 0;
    if (!WriteFile(handle_of(handle_), bytes.data(), count, &written, nullptr)) {
      if (is_pipe_closed()) end_by(Interrupt::closed_pipe);
      throw_last_error();
    }
    bytes.remove_prefix(written);
  }
}

void File::sync_and_close() {
  // Some file systems can't sync at all.
  if (!FlushFileBuffers(handle_of(handle_)) && GetLastError() != ERROR_INVALID_FUNCTION)
    throw_last_error();
  is_owner_ = false;
  if (!CloseHandle(handle_of(std::exchange(handle_, kNone)))) throw_last_error();
}

std::uint64_t File::size() const {
  LARGE_INTEGER size = {};
  if (GetFileType(handle_of(handle_)) == FILE_TYPE_DISK) GetFileSizeEx(handle_of(handle_), &size);
  return static_cast<std::uint64_t>(size.QuadPart);
}

bool File::is_terminal() const {
  DWORD mode = 0;
  return GetFileType(handle_of(handle_)) == FILE_TYPE_CHAR &&
         GetConsoleMode(handle_of(handle_), &mode);
}

bool File::takes_control_codes() const {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(handle_), &mode) &&
         SetConsoleMode(handle_of(handle_), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

}  // namespace suan::cli::platform
