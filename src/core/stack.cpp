// Standard C++ can't tell where a stack ends, so each system is asked in its own way. On all of
// them the stack grows down.
#include "core/stack.hpp"

#if defined(__EMSCRIPTEN__)
#include <emscripten/stack.h>
#elif defined(__linux__) || defined(__APPLE__)
#include <pthread.h>
#endif

#include <cstddef>
#include <cstdint>

#include "suan/error.hpp"
#include "text/catalogue/catalogue.hpp"

#ifdef _WIN32
// windows.h would spread its macros over a unity build.
extern "C" __declspec(dllimport) void __stdcall GetCurrentThreadStackLimits(std::uintptr_t* low,
                                                                            std::uintptr_t* high);
#endif

namespace suan {
namespace {

/// Room for what a search calls at its deepest, a caller's callback too, and for throwing.
constexpr std::uintptr_t kStackReserve = 32 << 10;
/// Asking Linux reads a file, so it waits until a recursion has taken this much.
constexpr std::uintptr_t kStackBeforeAsking = 16 << 10;

/// The lowest address of this thread's stack, or 0 if that is unknown.
std::uintptr_t stack_end() {
  std::uintptr_t end = 0;
#if defined(__EMSCRIPTEN__)
  end = emscripten_stack_get_end();
#elif defined(_WIN32)
  std::uintptr_t start = 0;
  GetCurrentThreadStackLimits(&end, &start);
#elif defined(__APPLE__)
  end = reinterpret_cast<std::uintptr_t>(pthread_get_stackaddr_np(pthread_self())) -
        pthread_get_stacksize_np(pthread_self());
#elif defined(__linux__)
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return 0;
  void* address = nullptr;
  std::size_t size = 0;
  pthread_attr_getstack(&attributes, &address, &size);
  pthread_attr_destroy(&attributes);
  end = reinterpret_cast<std::uintptr_t>(address);
#endif
  return end;
}

}  // namespace

void require_stack() {
  constinit thread_local std::uintptr_t first_seen = 0;
  const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  if (first_seen == 0) first_seen = here;
  if (here + kStackBeforeAsking > first_seen) return;
  thread_local const std::uintptr_t end = stack_end();
  // A coroutine's own stack, which lies anywhere else, passes.
  if (here - end < kStackReserve) throw Undecided("limit.stack"_msg);
}

}  // namespace suan
