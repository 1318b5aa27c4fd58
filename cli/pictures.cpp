#include "cli/pictures.hpp"

#include <algorithm>
#include <filesystem>

#include "cli/output_file.hpp"
#include "cli/terminal.hpp"
#include "commands/picture_file.hpp"

namespace suan::cli {
namespace {

std::string ending_of(PictureType type) { return std::string(name_of(type)); }

PictureType type_by_ending(std::string_view path, PictureType otherwise) {
  const std::size_t dot = path.find_last_of("./\\");
  if (dot == std::string_view::npos || path[dot] != '.') return otherwise;
  std::string ending(path.substr(dot + 1));
  std::transform(ending.begin(), ending.end(), ending.begin(), to_lower);
  using enum PictureType;
  for (const PictureType type : {svg, png, pdf, html}) {
    if (ending == name_of(type)) return type;
  }
  throw Error("picture.ending"_msg(shortened(path)));
}

auto printer_for(PictureType type, const Settings& settings) {
  const int width = picture_width_from(settings, type);
  return [type, width](const std::vector<draw::Picture>& pages) {
    return picture_file(pages, type, width);
  };
}

void print_to_output(const Settings& settings, RequestOptions& options) {
  const bool is_sheet = &settings.verb() == &kSheet;
  const std::string_view path = settings.text("output").value_or("-");
  const std::optional<PictureType> chosen = settings.choice<PictureType>("picture-format");
  const PictureType type =
      chosen ? *chosen : type_by_ending(path, is_sheet ? PictureType::pdf : PictureType::svg);
  if (path == "-" && OutputFile("-").is_terminal())
    throw Error("picture.terminal"_msg((is_sheet ? "sheet." : "puzzle.") + ending_of(type)));
  options.print = printer_for(type, settings);
}

void save_to_folder(const Settings& settings, RequestOptions& options) {
  const auto type = settings.choice<PictureType>("picture-format").value_or(PictureType::png);
  options.print = printer_for(type, settings);
  std::string folder(*settings.text("pictures"));
  if (folder.empty()) throw Error("picture.no_folder"_msg);
  if (folder.back() != '/') folder += '/';
  std::error_code fault;
  std::filesystem::create_directories(platform::to_path(folder), fault);
  if (fault) throw Error("file.cannot_make"_msg(folder, system_reason(fault)));
  options.picture_path = [=](const std::string& name) {
    return folder + name + '.' + ending_of(type);
  };
  options.save = [](const std::string& path, const std::string& bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
  };
}

}  // namespace

void set_up_pictures(const Settings& settings, RequestOptions& options) {
  const Verb* verb = &settings.verb();
  if (verb == &kDraw || verb == &kSheet) return print_to_output(settings, options);
  if (settings.has("pictures")) return save_to_folder(settings, options);
  for (const char* option : {"picture-format", "width", "labels", "places"}) {
    if (settings.has(option)) throw Error("picture.needs_folder"_msg(option));
  }
}

}  // namespace suan::cli
