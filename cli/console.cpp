#include "cli/console.hpp"

#include <cstdlib>

namespace suan::cli {

Console::Console(const commands::Settings& settings, const commands::RequestOptions& options)
    : language_(options.language),
      file_(std::string(settings.text("output").value_or("-"))),
      bar_(language_) {
  // Without the mark, Excel reads the file in the system's own encoding, which is fit only for
  // English.
  const bool is_csv_file = options.format == commands::Format::csv && settings.has("output");
  if (options.format == commands::Format::excel || (is_csv_file && language_ != Language::english))
    file_.write("\uFEFF");
}

void Console::write(std::string_view answers) try {
  if (shares_screen_with_bar_ && !answers.empty()) bar_.hide();
  file_.write(answers);
} catch (const std::exception&) {
  abandon();
}

void Console::report(const Message& problem) {
  // A JSON list may have all its rows on one line, and all with the same fault.
  std::string text = problem.in(language_);
  if (text == last_problem_) return;
  last_problem_ = std::move(text);
  bar_.hide();
  tell_user(problem, language_);
}

void Console::abandon() {
  OutputFile::remove_drafts();
  const commands::Failure failure = commands::current_failure();
  report(failure.message);
  std::_Exit(static_cast<int>(failure.code));
}

void Console::finish() {
  bar_.hide();
  file_.commit();
}

Progress Console::progress() {
  if (!can_show_progress()) return {};
  shares_screen_with_bar_ = file_.is_terminal();
  return [this](std::uint64_t done, std::uint64_t total) { bar_.show(done, total); };
}

}  // namespace suan::cli
