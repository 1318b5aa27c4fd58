// The parts of Cairo and Pango that suan calls. They are loaded when first needed: linking them
// would slow every start, and would stop suan from running where they are missing.
#pragma once

namespace suan::print {

/// A shared library that stays loaded until the program ends.
class Library {
 public:
  /// Throws `Error`, naming `package`, if there is no library `lib<stem>` of that major version.
  Library(const char* stem, int major, const char* package);

  /// Converts to the pointer to the function. Throws `Error` if the library lacks it.
  struct Symbol {
    void* address;

    template <typename Function>
    operator Function*() const {
      return reinterpret_cast<Function*>(address);
    }
  };
  Symbol operator[](const char* name) const;

 private:
  void* handle_;
  const char* package_;
};

struct Context;
struct Surface;
struct FontOptions;

struct Cairo {
  using Write = int(void* closure, const unsigned char* data, unsigned size);

  // Values of Cairo's enumerations, which are part of its stable ABI.
  static constexpr int kSuccess = 0;
  static constexpr int kWriteError = 11;
  static constexpr int kFormatRgb24 = 1;
  static constexpr int kRound = 1;
  static constexpr int kAntialiasGrey = 2;
  static constexpr int kHintingOff = 1;
  static constexpr int kTitle = 0;
  static constexpr int kCreator = 4;
  static constexpr int kCreationDate = 5;

  Library in{"cairo", 2, "libcairo2"};

  Surface* (*image_surface_create)(int, int, int) = in["cairo_image_surface_create"];
  int (*write_png)(Surface*, Write*, void*) = in["cairo_surface_write_to_png_stream"];
  Surface* (*pdf_create)(Write*, void*, double, double) = in["cairo_pdf_surface_create_for_stream"];
  void (*pdf_set_metadata)(Surface*, int, const char*) = in["cairo_pdf_surface_set_metadata"];
  void (*surface_finish)(Surface*) = in["cairo_surface_finish"];
  int (*surface_status)(Surface*) = in["cairo_surface_status"];
  void (*surface_destroy)(Surface*) = in["cairo_surface_destroy"];

  Context* (*create)(Surface*) = in["cairo_create"];
  void (*destroy)(Context*) = in["cairo_destroy"];
  int (*status)(Context*) = in["cairo_status"];
  const char* (*status_to_string)(int) = in["cairo_status_to_string"];
  void (*save)(Context*) = in["cairo_save"];
  void (*restore)(Context*) = in["cairo_restore"];
  void (*show_page)(Context*) = in["cairo_show_page"];

  void (*translate)(Context*, double, double) = in["cairo_translate"];
  void (*rotate)(Context*, double) = in["cairo_rotate"];
  void (*scale)(Context*, double, double) = in["cairo_scale"];

  void (*new_path)(Context*) = in["cairo_new_path"];
  void (*move_to)(Context*, double, double) = in["cairo_move_to"];
  void (*line_to)(Context*, double, double) = in["cairo_line_to"];
  void (*curve_to)(Context*, double, double, double, double, double, double) = in["cairo_curve_to"];
  void (*close_path)(Context*) = in["cairo_close_path"];

  void (*set_source_rgb)(Context*, double, double, double) = in["cairo_set_source_rgb"];
  void (*set_line_width)(Context*, double) = in["cairo_set_line_width"];
  void (*set_line_cap)(Context*, int) = in["cairo_set_line_cap"];
  void (*set_line_join)(Context*, int) = in["cairo_set_line_join"];
  void (*set_dash)(Context*, const double*, int, double) = in["cairo_set_dash"];
  void (*paint)(Context*) = in["cairo_paint"];
  void (*fill_preserve)(Context*) = in["cairo_fill_preserve"];
  void (*stroke_preserve)(Context*) = in["cairo_stroke_preserve"];

  FontOptions* (*font_options_create)() = in["cairo_font_options_create"];
  void (*font_options_destroy)(FontOptions*) = in["cairo_font_options_destroy"];
  void (*set_antialias)(FontOptions*, int) = in["cairo_font_options_set_antialias"];
  void (*set_hint_style)(FontOptions*, int) = in["cairo_font_options_set_hint_style"];
  void (*set_hint_metrics)(FontOptions*, int) = in["cairo_font_options_set_hint_metrics"];
  void (*set_font_options)(Context*, const FontOptions*) = in["cairo_set_font_options"];
};

struct Layout;
struct LayoutContext;
struct FontDescription;
struct PangoLanguage;

/// Pango shapes text and finds a font for each character, which Cairo alone does not.
struct Pango {
  /// Pango's lengths are in these parts of a unit.
  static constexpr double kScale = 1024;

  Library in{"pangocairo-1.0", 0, "libpangocairo-1.0-0"};

  Layout* (*create_layout)(Context*) = in["pango_cairo_create_layout"];
  void (*show_layout)(Context*, Layout*) = in["pango_cairo_show_layout"];
  void (*unref)(Layout*) = in["g_object_unref"];

  LayoutContext* (*get_context)(Layout*) = in["pango_layout_get_context"];
  PangoLanguage* (*language_from_string)(const char*) = in["pango_language_from_string"];
  void (*set_language)(LayoutContext*, PangoLanguage*) = in["pango_context_set_language"];
  void (*round_positions)(LayoutContext*, int) = in["pango_context_set_round_glyph_positions"];

  FontDescription* (*font_new)() = in["pango_font_description_new"];
  void (*font_free)(FontDescription*) = in["pango_font_description_free"];
  void (*set_family)(FontDescription*, const char*) = in["pango_font_description_set_family"];
  void (*set_weight)(FontDescription*, int) = in["pango_font_description_set_weight"];
  void (*set_size)(FontDescription*, double) = in["pango_font_description_set_absolute_size"];
  void (*set_font)(Layout*, const FontDescription*) = in["pango_layout_set_font_description"];

  void (*set_text)(Layout*, const char*, int) = in["pango_layout_set_text"];
  void (*get_size)(Layout*, int*, int*) = in["pango_layout_get_size"];
  int (*get_baseline)(Layout*) = in["pango_layout_get_baseline"];
  int (*unknown_glyphs)(Layout*) = in["pango_layout_get_unknown_glyphs_count"];
};

/// Each loads its library on the first call. Throws `Error` if that is not installed.
const Cairo& cairo();
const Pango& pango();

}  // namespace suan::print
