// Follows paths such as `runs[].tries[].text` through a row.
//
// All paths go down together. Each stops at its next `[]`, those lists are walked side by side, and
// the paths go on from each item. A path that has ended just keeps its value. So `x`, `ys[]` and
// `marks[].r` give a row for each of ys, with the mark at the same index and the one x.
//
// JSON is opened one level at a time, so the cost is the size of the row times the depth of a path.
#include "io/field_paths.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "io/json_reader.hpp"
#include "suan/error.hpp"

namespace suan::io {
namespace {

constexpr std::string_view kEachItem = "[]";

bool is_nested(const Field& field) {
  return field.kind == Field::Kind::list || field.kind == Field::Kind::object;
}

bool is_list(const Field& field) {
  return field.kind == Field::Kind::list || trimmed(field.text).starts_with('[');
}

/// The place in a row that `path` has come to, for a message.
Message place_before(std::string_view path, std::string_view rest) {
  path.remove_suffix(rest.size());
  if (path.ends_with('.')) path.remove_suffix(1);
  return path.empty() ? Message("path.row"_msg) : Message(quoted(path));
}

[[noreturn]] void refuse_name(std::string_view path, std::string_view rest,
                              const std::vector<Field>& members) {
  constexpr std::size_t kMaxNamed = 30;
  std::vector<std::string_view> names;
  std::vector<std::string> shown;
  for (const Field& member : members) {
    if (member.name.empty()) continue;
    names.push_back(member.name);
    if (shown.size() < kMaxNamed) shown.push_back(quoted(member.name));
  }
  const std::string_view wanted = rest.substr(0, rest.find_first_of(".["));
  if (names.empty()) throw Error("path.no_fields"_msg(shortened(path), place_before(path, rest)));
  throw Error("path.no_field"_msg(shortened(path), place_before(path, rest), shortened(wanted),
                                  joined(shown, ", "), suggestion(wanted, names)));
}

/// Of one chat message, whose content is a string or a list of parts.
void append_content(const Field& content, std::string& text) {
  if (content.kind == Field::Kind::text) text.append(text.empty() ? "" : "\n") += content.text;
  if (!is_nested(content)) return;
  for_each_item(content, [&](const Field& part) {
    if (part.name.empty() || part.name == "text") append_content(part, text);
  });
}

}  // namespace

bool starts_at(std::string_view path, std::string_view name) {
  const auto is_alike = [](char a, char b) { return to_lower(a) == to_lower(b); };
  return !name.empty() && path.size() >= name.size() &&
         std::equal(name.begin(), name.end(), path.begin(), is_alike) &&
         (path.size() == name.size() || is_one_of(path[name.size()], ".["));
}

RowExpander::RowExpander(std::vector<FieldPath> paths, const RowSchema& schema)
    : paths_(std::move(paths)) {
  // Each is a level of recursion, under which a row is then answered.
  constexpr std::size_t kMaxLists = 20;
  for (const auto& [name, path] : paths_) {
    if (count_of(kEachItem, path) > kMaxLists)
      throw Error("path.too_many_lists"_msg(shortened(path), kMaxLists));
    const FieldRole role = meanings_.emplace_back(meaning_of(name, schema)).role;
    gives_puzzle_ = gives_puzzle_ || role == FieldRole::puzzle || name == "prompt";
    repeats_ = repeats_ || path.find(kEachItem) != std::string::npos;
  }
}

void RowExpander::expand(const Row& source, const Visit& visit, const Visit& fail) {
  keep_other_fields(source);
  const std::vector<Field>& fields = source.fields();
  // An item of a JSON list may itself be a list or a string.
  const Field root =
      fields.size() == 1 && fields[0].name.empty() && is_nested(fields[0])
          ? fields[0]
          : Field{.name = {}, .text = {}, .kind = Field::Kind::object, .items = &fields};
  Cursors cursors;
  for (const FieldPath& path : paths_) cursors.push_back({root, path.path});
  open_count_ = 0;
  follow(std::move(cursors), visit, fail);
}

/// The other fields pass through, but a list or an object is not repeated for each item.
void RowExpander::keep_other_fields(const Row& source) {
  others_.clear();
  new_names_.clear();
  for (Field field : source.fields()) {
    const FieldRole role = field.meaning.role;
    if (gives_puzzle_ && (role == FieldRole::puzzle || role == FieldRole::card)) field.meaning = {};
    bool is_source = false;
    bool is_shadowed = false;
    for (std::size_t i = 0; i < paths_.size(); ++i) {
      const std::string_view path = paths_[i].path;
      is_source = is_source || path == field.name || (repeats_ && starts_at(path, field.name));
      is_shadowed = is_shadowed || paths_[i].name == field.name;
      if (meanings_[i].role == role) field.meaning = {};
    }
    const bool is_read = field.meaning.role != FieldRole::none;
    if (is_source || (!is_read && (field.name.empty() || (repeats_ && is_nested(field))))) continue;
    if (is_shadowed) field.name = new_names_.emplace_back("row_" + std::string(field.name));
    others_.push_back(field);
  }
}

Row& RowExpander::row_of(const Cursors& cursors) {
  row_.fields() = others_;
  for (std::size_t i = 0; i < cursors.size(); ++i) {
    if (!cursors[i].rest.empty()) continue;
    Field field = cursors[i].value;
    field.name = paths_[i].name;
    field.meaning = meanings_[i];
    field.consumed = false;
    row_.add(field);
  }
  return row_;
}

void RowExpander::follow(Cursors cursors, const Visit& visit, const Visit& fail) {
  // The lists that the paths have come to, by the index of the path.
  std::vector<std::pair<std::size_t, const std::vector<Field>*>> lists;
  try {
    for (std::size_t i = 0; i < cursors.size(); ++i) {
      Cursor& cursor = cursors[i];
      while (!cursor.rest.empty() && !cursor.rest.starts_with(kEachItem))
        step(cursor, paths_[i].path);
      if (cursor.rest.empty()) continue;
      const std::size_t size =
          lists.emplace_back(i, &members_of(cursor, paths_[i].path)).second->size();
      if (const auto [first, items] = lists.front(); items->size() != size) {
        throw Error("path.lengths"_msg(shortened(paths_[first].path), items->size(),
                                       shortened(paths_[i].path), size));
      }
      cursor.rest.remove_prefix(kEachItem.size());
    }
  } catch (const Error&) {
    for (const auto& list : lists) cursors[list.first].rest = kEachItem;
    return fail(row_of(cursors));
  }
  if (lists.empty()) return visit(row_of(cursors));
  const std::size_t opened = open_count_;
  for (std::size_t item = 0; item < lists.front().second->size(); ++item) {
    for (const auto& [i, items] : lists) cursors[i].value = (*items)[item];
    follow(cursors, visit, fail);
    open_count_ = opened;
  }
}

/// Takes one name or one index off the path.
void RowExpander::step(Cursor& cursor, std::string_view path) {
  std::string_view rest = cursor.rest;
  const std::vector<Field>& members = members_of(cursor, path);
  if (rest.starts_with('[') && is_list(cursor.value)) {
    const auto size = static_cast<std::int64_t>(members.size());
    std::int64_t index = 0;
    const auto [end, fault] = std::from_chars(rest.data() + 1, rest.data() + rest.size(), index);
    const std::string_view after = rest.substr(static_cast<std::size_t>(end - rest.data()));
    if (fault != std::errc() || !after.starts_with(']') || index < -size || index >= size)
      throw Error("path.no_item"_msg(shortened(path), place_before(path, rest), size));
    cursor = {members[static_cast<std::size_t>(index < 0 ? index + size : index)], after.substr(1)};
    return;
  }
  if (is_list(cursor.value))
    throw Error("path.is_list"_msg(shortened(path), place_before(path, rest)));
  if (rest.starts_with('.')) rest.remove_prefix(1);
  // A name may hold dots and brackets, as the columns of a flattened table do. The longest wins,
  // and then one that is in the same case.
  const auto fit = [&](const Field& member) {
    return std::pair(member.name.size(), rest.starts_with(member.name));
  };
  const Field* found = nullptr;
  for (const Field& member : members) {
    if (starts_at(rest, member.name) && (found == nullptr || fit(member) > fit(*found)))
      found = &member;
  }
  if (found == nullptr) refuse_name(path, rest, members);
  cursor = {*found, rest.substr(found->name.size())};
}

/// A string or a cell that holds JSON is opened too.
const std::vector<Field>& RowExpander::members_of(const Cursor& cursor, std::string_view path) {
  if (cursor.value.items != nullptr) return *cursor.value.items;
  const std::string_view json = trimmed(cursor.value.text);
  if (!json.starts_with('[') && !json.starts_with('{')) {
    throw Error(
        "path.not_nested"_msg(shortened(path), place_before(path, cursor.rest), shortened(json)));
  }
  if (open_count_ == opened_.size()) opened_.emplace_back();
  Row& members = opened_[open_count_++];
  read_json_object(json, members);
  return members.fields();
}

std::string_view message_text(const Field& field, std::string_view role, std::string& kept) {
  if (!is_nested(field)) return field.text;
  bool has_message = false;
  kept.clear();
  const auto take = [&](const Field& message) {
    if (message.kind != Field::Kind::object) return;
    std::string content;
    bool is_from_role = true;
    for_each_item(message, [&](const Field& member) {
      if (member.name == "role") is_from_role = member.text == role;
      if (member.name != "content") return;
      has_message = true;
      append_content(member, content);
    });
    if (is_from_role && !content.empty()) kept = std::move(content);
  };
  field.kind == Field::Kind::list ? for_each_item(field, take) : take(field);
  return has_message ? std::string_view(kept) : field.text;
}

}  // namespace suan::io
