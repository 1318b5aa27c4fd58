// What the command tells a person, on standard error.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>

#include "suan/message.hpp"

namespace suan::cli {

/// Whether standard output is a terminal that shows colour, and the user has not refused it.
bool output_takes_colour();
/// Whether standard error is a terminal on which a line can be redrawn.
bool can_show_progress();

void write_to_standard_error(std::string_view text);
/// Writes "suan: MESSAGE" on a line of its own.
void tell_user(const Message& message, Language language);

Message system_reason(const std::error_code& fault);

/// Shows only once a job has taken a moment.
class ProgressBar {
 public:
  explicit ProgressBar(Language language) : language_(language) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { hide(); }

  /// A `total` of 0 is unknown.
  void show(std::uint64_t done, std::uint64_t total);
  void hide();

 private:
  using Clock = std::chrono::steady_clock;

  Language language_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_drawing_ = start_ + std::chrono::milliseconds(300);
  bool is_shown_ = false;
};

}  // namespace suan::cli
