// Loads a library while the program runs.
#pragma once

#include <dlfcn.h>

#include <initializer_list>
#include <string>

namespace suan::draw {

/// Looks where the system does, and then in each of `folders`. Null if none has it; `dlerror` then
/// gives the cause. The library stays loaded until the program ends.
inline void* open_library(const std::string& file, std::initializer_list<const char*> folders) {
  constexpr int kFlags = RTLD_LAZY | RTLD_LOCAL;
  if (void* library = dlopen(file.c_str(), kFlags)) return library;
  for (const char* folder : folders) {
    if (void* library = dlopen((folder + ("/" + file)).c_str(), kFlags)) return library;
  }
  // The first failure is the one to report.
  return dlopen(file.c_str(), kFlags);
}

}  // namespace suan::draw
