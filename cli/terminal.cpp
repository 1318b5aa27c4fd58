#include "cli/terminal.hpp"

#include <algorithm>
#include <cstdlib>

#include "cli/options.hpp"
#include "cli/platform/platform.hpp"

namespace suan::cli {
namespace {

using platform::File;

constexpr std::string_view kClearLine = "\r\x1B[K";

Message rough_duration(double seconds) {
  const auto whole = static_cast<std::uint64_t>(std::min(seconds, 1e15)) + 1;
  if (whole < 120) return "progress.seconds"_msg(whole);
  return whole < 7200 ? "progress.minutes"_msg(whole / 60)
                      : "progress.hours"_msg(grouped(whole / 3600));
}

}  // namespace

bool output_takes_colour() {
  const char* const refusal = std::getenv("NO_COLOR");
  return (refusal == nullptr || *refusal == '\0') &&
         File(File::Standard::output).takes_control_codes();
}

bool can_show_progress() { return File(File::Standard::error).takes_control_codes(); }

void write_to_standard_error(std::string_view text) try {
  File(File::Standard::error).write(text);
} catch (const std::system_error&) {
  // There is nowhere left to report this failure.
}

void tell_user(const Message& message, Language language) {
  write_to_standard_error("suan: " + printable(message.in(language), 1000) + "\n");
}

Message system_reason(const std::error_code& fault) {
  if (fault == std::errc::no_such_file_or_directory) return "system.no_file"_msg;
  if (fault == std::errc::permission_denied) return "system.denied"_msg;
  if (fault == std::errc::is_a_directory) return "system.folder"_msg;
  if (fault == std::errc::no_space_on_device) return "system.full"_msg;
  if (fault == std::errc::device_or_resource_busy) return "system.busy"_msg;
  return Message(fault.default_error_condition().message());
}

void ProgressBar::show(std::uint64_t done, std::uint64_t total) {
  constexpr int kWidth = 30;
  const Clock::time_point now = Clock::now();
  if (now < next_drawing_) return;
  next_drawing_ = now + std::chrono::milliseconds(100);
  std::string line(kClearLine);
  if (total == 0) {
    line += "progress.done"_msg(grouped(done)).in(language_);
  } else {
    const double share = std::min(1.0, static_cast<double>(done) / static_cast<double>(total));
    for (int i = 1; i <= kWidth; ++i) line += i <= share * kWidth ? "█" : "░";
    line += " " + std::to_string(static_cast<int>(share * 100)) + "%";
    const double spent = std::chrono::duration<double>(now - start_).count();
    if (done > 0)
      line += "progress.left"_msg(rough_duration(spent * (1 - share) / share)).in(language_);
  }
  write_to_standard_error(line);
  is_shown_ = true;
}

void ProgressBar::hide() {
  if (is_shown_) write_to_standard_error(kClearLine);
  is_shown_ = false;
}

}  // namespace suan::cli
