// What both families of puzzles share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

namespace suan {

/// The library's version, such as "0.1.0".
std::string_view version();

/// `unsolvable` is a proof; `undecided` means that a limit cut the search short.
enum class Status { solved, unsolvable, undecided };

std::string_view name(Status status);

/// The language of messages and hints.
enum class Language { english, chinese };

/// What one call may spend.
struct Limits {
  double seconds = 30;
  std::size_t megabytes = 2048;
  /// 0 means all cores. No result depends on it unless a limit is hit.
  int threads = 1;
  /// Asked often, on the calling thread only. Returning true stops the call as a limit would.
  std::function<bool()> interrupted = {};
};

/// Told on the calling thread how much of a long job is done.
using Progress = std::function<void(std::uint64_t done, std::uint64_t total)>;

}  // namespace suan
