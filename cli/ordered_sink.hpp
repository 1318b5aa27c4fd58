#pragma once

#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <string_view>

#include "cli/sink.hpp"

namespace suan::cli {

/// Writes the answers to blocks of rows in the order of their turns, whichever is done first.
class OrderedSink {
 public:
  explicit OrderedSink(Sink& sink) : sink_(sink), progress_(sink.progress()) {}

  /// Writes part of a block's answers, once its turn has come.
  void write_early(std::uint64_t turn, std::string_view answers);
  /// Ends a turn. It waits for earlier turns only if too much is kept back already.
  void finish_turn(std::uint64_t turn, std::string_view answers, std::string_view complaints);

  void report_progress(std::uint64_t done, std::uint64_t total);

 private:
  struct Kept {
    std::string answers;
    std::string complaints;
  };

  Sink& sink_;
  Progress progress_;
  std::mutex mutex_;
  std::condition_variable turn_ended_;
  std::uint64_t turn_ = 0;
  std::map<std::uint64_t, Kept> kept_;
  std::size_t kept_bytes_ = 0;
};

}  // namespace suan::cli
