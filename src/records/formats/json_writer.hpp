#pragma once

#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/row.hpp"
#include "suan/number.hpp"

namespace suan::records {

/// How many bytes at the start of `text` stand for themselves inside a JSON string.
std::size_t plain_json_prefix(std::string_view text);

/// Appends compact JSON to a string, and places the commas.
class JsonWriter {
 public:
  explicit JsonWriter(std::string& out) : out_(out) {}

  /// Starts a record.
  void begin() {
    out_ += '{';
    names_.clear();
    depth_ = 1;
    needs_comma_ = false;
  }

  /// `name` is a literal that needs no escapes.
  JsonWriter& key(std::string_view name) {
    if (depth_ == 1) names_.push_back(name);
    separate();
    out_ += '"';
    out_ += name;
    out_ += '"';
    out_ += ':';
    needs_comma_ = false;
    return *this;
  }

  void value(std::string_view text);
  /// A fraction or an integer beyond 2^53 is a string.
  void value(const Number& number);
  template <std::integral Integer>
  void value(Integer number) {
    if constexpr (std::same_as<Integer, bool>) {
      raw(number ? "true" : "false");
    } else {
      value(Number(number));
    }
  }
  template <class Value>
  void value(const std::optional<Value>& maybe) {
    maybe ? value(*maybe) : raw("null");
  }
  template <class Item>
  void value(const std::vector<Item>& items) {
    list(items, [this](const Item& item) { value(item); });
  }
  /// Text that is valid JSON already.
  void raw(std::string_view json) {
    separate();
    out_ += json;
  }

  template <class Value>
  void field(std::string_view name, const Value& content) {
    key(name).value(content);
  }

  template <class Items, class WriteItem>
  void list(const Items& items, const WriteItem& write_item) {
    open('[');
    for (const auto& item : items) write_item(item);
    close(']');
  }

  void open(char bracket) {
    separate();
    out_ += bracket;
    ++depth_;
    needs_comma_ = false;
  }
  void close(char bracket) {
    out_ += bracket;
    --depth_;
    needs_comma_ = true;
  }

  /// Writes a field of the input as it came, unless the record has its name already.
  void pass_through(const Field& field);

 private:
  void separate() {
    if (needs_comma_) out_ += ',';
    needs_comma_ = true;
  }

  std::string& out_;
  std::vector<std::string_view> names_;
  int depth_ = 0;
  bool needs_comma_ = false;
};

}  // namespace suan::records
