#include "cli/print/libraries.hpp"

#include <dlfcn.h>

#include <string>

#include "suan/error.hpp"

namespace suan::print {
namespace {

std::string file_name(const std::string& stem, int major) {
#ifdef __APPLE__
  return "lib" + stem + '.' + std::to_string(major) + ".dylib";
#else
  return "lib" + stem + ".so." + std::to_string(major);
#endif
}

[[noreturn]] void refuse(const char* package) {
  const char* cause = dlerror();
  throw Error(std::string("PNG and PDF need a library that could not be loaded (") +
              (cause != nullptr ? cause : "unknown cause") + "); install the package " + package +
              ", or write .svg or .html, which need nothing");
}

}  // namespace

Library::Library(const char* stem, int major, const char* package)
    : handle_(dlopen(file_name(stem, major).c_str(), RTLD_LAZY | RTLD_LOCAL)), package_(package) {
  if (handle_ == nullptr) refuse(package_);
}

Library::Symbol Library::operator[](const char* name) const {
  void* address = dlsym(handle_, name);
  if (address == nullptr) refuse(package_);
  return {address};
}

const Cairo& cairo() {
  static const Cairo loaded;
  return loaded;
}

const Pango& pango() {
  static const Pango loaded;
  return loaded;
}

}  // namespace suan::print

// Fontconfig keeps its pointers as offsets, which the leak checker can't follow.
extern "C" [[gnu::visibility("default")]] const char* __lsan_default_suppressions() {
  return "leak:libfontconfig\n";
}
extern "C" [[gnu::visibility("default")]] const char* __lsan_default_options() {
  return "print_suppressions=0";
}
