// PNG and PDF. Cairo paints the shapes, and Pango finds a font for each character.
//
// Both are loaded when first called. Linking them would slow every start of suan, and would stop
// it from running where they are missing.
#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <new>
#include <numbers>

#include "draw/print.hpp"
#include "draw/shapes.hpp"
#include "draw/shared_library.hpp"
#include "draw/text.hpp"
#include "text/ascii.hpp"
#include "text/catalogue/catalogue.hpp"

namespace suan::draw {
namespace {

struct SharedLibrary {
  const char* file;
  const char* name;
};

#ifdef __APPLE__
constexpr SharedLibrary kCairo = {"libcairo.2.dylib", "Cairo"};
constexpr SharedLibrary kPango = {"libpangocairo-1.0.0.dylib", "Pango"};
/// macOS searches the folders of neither Homebrew nor MacPorts.
constexpr std::initializer_list<const char*> kOtherFolders = {"/opt/homebrew/lib", "/usr/local/lib",
                                                              "/opt/local/lib"};
#else
constexpr SharedLibrary kCairo = {"libcairo.so.2", "Cairo"};
constexpr SharedLibrary kPango = {"libpangocairo-1.0.so.0", "Pango"};
constexpr std::initializer_list<const char*> kOtherFolders = {};
#endif

void* load_function(const SharedLibrary& library, const char* name) {
  void* handle = open_library(library.file, kOtherFolders);
  void* function = handle != nullptr ? dlsym(handle, name) : nullptr;
  if (function != nullptr) return function;
  const char* cause = dlerror();
  throw Error("print.no_library"_msg(cause != nullptr ? cause : library.file, library.name));
}

// A function of a library, with the type that its header declares. It is looked up once.
#define LOADED(library, name)                                               \
  ([] {                                                                     \
    static const auto function =                                            \
        reinterpret_cast<decltype(&(name))>(load_function(library, #name)); \
    return function;                                                        \
  }())
#define CAIRO(name) LOADED(kCairo, cairo_##name)
#define PANGO(name) LOADED(kPango, pango_##name)

template <class Object, class Argument = Object>
using Owned = std::unique_ptr<Object, void (*)(Argument*)>;

void require_success(cairo_status_t status) {
  if (status == CAIRO_STATUS_SUCCESS) return;
  throw Error("print.cairo_failed"_msg(CAIRO(status_to_string)(status)));
}

cairo_status_t append_bytes(void* bytes, const unsigned char* data, unsigned size) noexcept {
  try {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_WRITE_ERROR;
  }
}

/// Returns whether the installed fonts have every character.
bool set_text(PangoLayout* layout, std::string_view words) {
  PANGO(layout_set_text)(layout, words.data(), static_cast<int>(words.size()));
  return PANGO(layout_get_unknown_glyphs_count)(layout) == 0;
}

[[noreturn]] void refuse_missing_font(PangoLayout* layout, std::string_view words) {
  text::Character first = text::first_character(words);
  while (first.bytes < words.size() && set_text(layout, words.substr(0, first.bytes))) {
    words.remove_prefix(first.bytes);
    first = text::first_character(words);
  }
  const bool is_latin = first.code < 0x250;
  const bool is_chinese = (first.code >= 0x2E80 && first.code < 0xA000) ||
                          (first.code >= 0xFF00 && first.code < 0xFFF0);
  const text::Key sentence = is_latin     ? "print.no_latin_font"_msg
                             : is_chinese ? "print.no_chinese_font"_msg
                                          : "print.no_font"_msg;
  throw Error(sentence(words.substr(0, first.bytes)));
}

class CairoPainter {
 public:
  explicit CairoPainter(cairo_surface_t* surface) : owner_(CAIRO(create)(surface), CAIRO(destroy)) {
    CAIRO(set_line_cap)(context_, CAIRO_LINE_CAP_ROUND);
    CAIRO(set_line_join)(context_, CAIRO_LINE_JOIN_ROUND);
    // Text must be as wide at every scale, and free of the coloured edges that suit one screen.
    const Owned<cairo_font_options_t> options(CAIRO(font_options_create)(),
                                              CAIRO(font_options_destroy));
    CAIRO(font_options_set_antialias)(options.get(), CAIRO_ANTIALIAS_GRAY);
    CAIRO(font_options_set_hint_style)(options.get(), CAIRO_HINT_STYLE_NONE);
    CAIRO(font_options_set_hint_metrics)(options.get(), CAIRO_HINT_METRICS_OFF);
    CAIRO(set_font_options)(context_, options.get());
  }

  void paint_page(const Scene& scene, double scale) {
    language_tag_ = text::say(scene.language, "draw.language_tag"_msg);
    set_colour(kWhite);
    CAIRO(paint)(context_);
    paint(Group{scene.figure.shapes, {.scale = scale}});
    CAIRO(show_page)(context_);
    require_success(CAIRO(status)(context_));
  }

 private:
  void set_colour(Colour colour) {
    const auto channel = [colour](int shift) { return ((colour >> shift) & 255) / 255.0; };
    CAIRO(set_source_rgb)(context_, channel(16), channel(8), channel(0));
  }

  void paint(const Group& group) {
    CAIRO(save)(context_);
    CAIRO(translate)(context_, group.pose.at.x, group.pose.at.y);
    CAIRO(rotate)(context_, group.pose.degrees * std::numbers::pi / 180);
    CAIRO(scale)(context_, group.pose.scale, group.pose.scale);
    for (const Shape& shape : group.shapes) {
      std::visit([this](const auto& kind) { this->paint(kind); }, shape.kind());
    }
    CAIRO(restore)(context_);
  }

  void paint(const Path& path) {
    CAIRO(new_path)(context_);
    for (const auto& [verb, points] : path.pieces) {
      const auto& [a, b, c] = points;
      if (verb == Path::Verb::move) CAIRO(move_to)(context_, a.x, a.y);
      if (verb == Path::Verb::line) CAIRO(line_to)(context_, a.x, a.y);
      if (verb == Path::Verb::curve) CAIRO(curve_to)(context_, a.x, a.y, b.x, b.y, c.x, c.y);
      if (verb == Path::Verb::close) CAIRO(close_path)(context_);
    }
    if (path.paint.fill) {
      set_colour(*path.paint.fill);
      CAIRO(fill_preserve)(context_);
    }
    if (path.paint.stroke) {
      set_colour(*path.paint.stroke);
      CAIRO(set_line_width)(context_, path.paint.width);
      CAIRO(set_dash)(context_, &path.paint.dash, path.paint.dash > 0 ? 1 : 0, 0);
      CAIRO(stroke_preserve)(context_);
    }
  }

  Owned<PangoLayout, void> lay_out(const Text& text) {
    Owned<PangoLayout, void> layout(PANGO(cairo_create_layout)(context_),
                                    LOADED(kPango, g_object_unref));
    PangoContext* settings = PANGO(layout_get_context)(layout.get());
    PANGO(context_set_round_glyph_positions)(settings, 0);
    PANGO(context_set_language)(settings, PANGO(language_from_string)(language_tag_.c_str()));
    const Owned<PangoFontDescription> font(PANGO(font_description_new)(),
                                           PANGO(font_description_free));
    PANGO(font_description_set_family)(font.get(), std::string(kFontFamilies).c_str());
    if (text.style.bold) PANGO(font_description_set_weight)(font.get(), PANGO_WEIGHT_BOLD);
    PANGO(font_description_set_absolute_size)(font.get(), text.style.size * PANGO_SCALE);
    PANGO(layout_set_font_description)(layout.get(), font.get());
    if (!set_text(layout.get(), text.words)) refuse_missing_font(layout.get(), text.words);
    return layout;
  }

  void paint(const Text& text) {
    if (text.words.empty()) return;
    const auto layout = lay_out(text);
    int units = 0;
    PANGO(layout_get_size)(layout.get(), &units, nullptr);
    const double width = units / double{PANGO_SCALE};
    const double baseline = PANGO(layout_get_baseline)(layout.get()) / double{PANGO_SCALE};
    // A font wider than the page was laid out for is squeezed, so that nothing overlaps.
    const double room = text_width(text.words, text.style) * 1.04;
    const double share_left = static_cast<int>(text.align) / 2.0;

    CAIRO(save)(context_);
    CAIRO(translate)(context_, text.at.x, text.at.y);
    if (width > room) CAIRO(scale)(context_, room / width, 1);
    CAIRO(new_path)(context_);
    CAIRO(move_to)(context_, -width * share_left, -baseline);
    set_colour(text.style.colour);
    PANGO(cairo_show_layout)(context_, layout.get());
    CAIRO(restore)(context_);
  }

  Owned<cairo_t> owner_;
  cairo_t* context_ = owner_.get();
  std::string language_tag_;
};

}  // namespace

std::string to_png(const Picture& picture, int width) {
  constexpr double max_side = 32000;
  constexpr double max_pixels = 100e6;
  const Scene& scene = picture.scene();
  const double own_scale = scene.is_page ? 150.0 / 72 : 1;
  const double scale = width > 0 ? width / scene.figure.width : own_scale;
  const double columns = std::round(scene.figure.width * scale);
  const double rows = std::max(1.0, std::round(scene.figure.height * scale));
  if (std::max(columns, rows) > max_side || columns * rows > max_pixels) {
    throw Error("print.png_too_large"_msg);
  }
  const Owned<cairo_surface_t> surface(
      CAIRO(image_surface_create)(CAIRO_FORMAT_RGB24, static_cast<int>(columns),
                                  static_cast<int>(rows)),
      CAIRO(surface_destroy));
  CairoPainter(surface.get()).paint_page(scene, scale);
  std::string bytes;
  require_success(CAIRO(surface_write_to_png_stream)(surface.get(), append_bytes, &bytes));
  return bytes;
}

std::string to_pdf(const std::vector<Picture>& pages) {
  const Scene& first = pages.front().scene();
  const double scale = first.is_page ? 1 : 72.0 / 96;
  std::string bytes;
  const Owned<cairo_surface_t> surface(
      CAIRO(pdf_surface_create_for_stream)(append_bytes, &bytes, first.figure.width * scale,
                                           first.figure.height * scale),
      CAIRO(surface_destroy));
  CAIRO(pdf_surface_set_metadata)(surface.get(), CAIRO_PDF_METADATA_TITLE, first.title.c_str());
  CAIRO(pdf_surface_set_metadata)(surface.get(), CAIRO_PDF_METADATA_CREATOR, "suan");
  // Without a date, printing a sheet again gives the same bytes.
  CAIRO(pdf_surface_set_metadata)(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
  CairoPainter painter(surface.get());
  for (const Picture& page : pages) painter.paint_page(page.scene(), scale);
  CAIRO(surface_finish)(surface.get());
  require_success(CAIRO(surface_status)(surface.get()));
  return bytes;
}

#undef PANGO
#undef CAIRO
#undef LOADED

}  // namespace suan::draw
