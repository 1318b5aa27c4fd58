#include "cli/command.hpp"

#include <algorithm>
#include <filesystem>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/help.hpp"
#include "cli/input_file.hpp"
#include "cli/options.hpp"
#include "cli/pictures.hpp"
#include "suan/sticks/font.hpp"

namespace suan::cli {
namespace {

bool file_exists(std::string_view name) {
  std::error_code ignored;
  return std::filesystem::exists(platform::to_path(name), ignored);
}

/// A name must not promise a format that the file doesn't have.
void refuse_other_formats(const Settings& settings, const std::string& ending) {
  const auto is_among = [&](std::string_view endings) {
    const std::vector<std::string_view> all = split(endings, ' ');
    return std::find(all.begin(), all.end(), ending) != all.end();
  };
  if (is_among(".parquet .pq .arrow .feather .pkl .pickle .npy .npz"))
    throw Error("output.python"_msg(ending));
  if (is_among(".xlsx .xls .ods .numbers")) throw Error("output.spreadsheet"_msg(ending));
  if (is_among(".gz .zip .zst .xz .bz2 .docx .doc .pdf .png .jpg .jpeg .svg"))
    throw Error("output.other"_msg(settings.title(), ending));
}

Format format_from(const Settings& settings) {
  if (!settings.verb().writes_records) return Format::text;
  const std::string_view path = settings.text("output").value_or("");
  std::string ending(path.substr(std::min(path.rfind('.'), path.size())));
  std::transform(ending.begin(), ending.end(), ending.begin(), to_lower);
  refuse_other_formats(settings, ending);
  if (const auto format = settings.choice<Format>("format")) return *format;
  if (ending.starts_with(".csv")) return Format::csv;
  if (ending.starts_with(".htm") && &settings.verb() == &kScore) return Format::html;
  return ending.starts_with(".json") || ending == ".ndjson" ? Format::jsonl : Format::text;
}

bool wants_colour(const Settings& settings) {
  const std::string_view when = settings.text("color").value_or("auto");
  return when == "auto" ? !settings.has("output") && output_takes_colour() : when == "always";
}

/// The library reads no files, so it gets the text of a font file in place of the path.
void load_font_file(Settings& settings) {
  constexpr std::size_t kMaxFontBytes = 1 << 20;
  const std::string font(settings.text("font").value_or(""));
  if (font.find_first_of("./") == std::string::npos) {
    if (!file_exists(font)) return;
    const std::vector<std::string> names = sticks::Font::names();
    if (std::find(names.begin(), names.end(), font) != names.end()) return;
  }
  settings.set("font", InputFile(font).read_all(kMaxFontBytes) + "\n");
}

void load_excluded_files(Settings& settings) {
  constexpr std::size_t kMaxExcludedBytes = 1 << 30;
  std::vector<std::string> texts;
  for (const std::string_view path : settings.texts("exclude"))
    texts.push_back(InputFile(std::string(path)).read_all(kMaxExcludedBytes));
  settings.unset("exclude");
  for (const std::string& text : texts) settings.set("exclude", text);
}

void check_operands(const Invocation& call) {
  const Settings& settings = call.settings;
  const Reads reads = settings.verb().reads;
  if (!settings.has("input") && (settings.has("field") || settings.has("prompt")))
    throw Error("path.no_file"_msg("--input"));
  if (call.operands.empty()) {
    if (settings.has(settings.command().puzzle_option)) return;
    if (settings.has("input") || reads == Reads::nothing || reads == Reads::words) return;
    const Key advice = reads == Reads::rows ? "usage.no_puzzle_or_file"_msg : "usage.no_puzzle"_msg;
    throw Error(advice(example_line(settings, settings.command().examples.front())));
  }
  const std::string first(call.operands.front());
  if (reads == Reads::nothing)
    throw Error("usage.only_options"_msg(settings.title(), shortened(first)));
  if (settings.has("input")) throw Error("usage.puzzle_and_file"_msg);
  if (reads != Reads::one_puzzle && first.find('.') != std::string::npos && file_exists(first)) {
    throw Error("usage.is_file"_msg(shortened(first)));
  }
}

/// A failure is told on standard error, and leaves no --output file.
ExitCode answer_operands(const Invocation& call, Task& task, const RequestOptions& options,
                         Console& console) {
  Response response(options, task.columns(), false,
                    [&](const std::string& buffer) { console.write(buffer); });
  const std::string puzzle = joined(call.operands, " ");
  Row row;
  if (!call.operands.empty()) row.add(FieldRole::puzzle, puzzle);
  try {
    const ExitCode code = answer_alone(task, row, response);
    if (options.print && code == ExitCode::no) console.report("picture.no_solution"_msg);
    response.finish();
    console.write(response.buffer());
    return code;
  } catch (const std::exception&) {
    // What came before the failure still counts, such as the puzzles dealt before they ran out.
    const Failure failure = current_failure();
    const bool tells_status =
        failure.code == ExitCode::undecided && options.format == Format::jsonl;
    tells_status ? response.fail_row(failure, row) : response.drop_unfinished();
    console.write(response.buffer());
    throw;
  }
}

/// Null if the operands are one puzzle, or there is none to read.
std::unique_ptr<InputFile> open_input(const Invocation& call) {
  const Settings& settings = call.settings;
  if (settings.verb().reads != Reads::words && !settings.has("input")) return nullptr;
  if (!call.operands.empty())
    return std::make_unique<InputFile>(InputFile::Text{joined(call.operands, "\n")});
  return std::make_unique<InputFile>(std::string(settings.text("input").value_or("-")),
                                     settings.word("encoding"));
}

ExitCode answer(Invocation& call) {
  Settings& settings = call.settings;
  check_operands(call);
  load_font_file(settings);
  load_excluded_files(settings);
  RequestOptions options = request_options_from(settings);
  options.format = format_from(settings);
  options.colour = options.format == Format::text && wants_colour(settings);
  if (!settings.has("threads")) options.limits.threads = 0;
  const std::unique_ptr<InputFile> input = open_input(call);
  const std::unique_ptr<Task> task = settings.verb().make(settings);
  set_up_pictures(settings, options);

  Console console(settings, options);
  options.progress = console.progress();
  options.notify = [&](const Message& note) { console.report(note); };
  const ExitCode code = input ? answer_batch(settings, *task, options, *input, console)
                              : answer_operands(call, *task, options, console);
  console.finish();
  return code;
}

}  // namespace

int run(const std::vector<std::string_view>& arguments) {
  const Language language = language_asked_for(arguments);
  try {
    if (arguments.empty()) {
      write_to_standard_error(overview(language));
      return static_cast<int>(ExitCode::bad);
    }
    if (const std::optional<std::string> text = text_asked_for(arguments, language)) {
      OutputFile("-").write(*text);
      return 0;
    }
    Invocation call = parse_arguments(arguments);
    return static_cast<int>(answer(call));
  } catch (const std::exception&) {
    const Failure failure = current_failure();
    const bool is_undecided = failure.code == ExitCode::undecided;
    tell_user(is_undecided ? "usage.undecided"_msg(failure.message) : failure.message, language);
    return static_cast<int>(failure.code);
  }
}

}  // namespace suan::cli
