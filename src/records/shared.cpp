#include "records/shared.hpp"

#include <algorithm>
#include <random>

#include "records/formats/json_reader.hpp"
#include "records/words.hpp"

namespace suan::records {
namespace {

/// Short enough to copy from a printed page.
std::uint64_t fresh_seed() { return std::random_device()() % 1'000'000'000; }

/// With `decimals` places.
std::string difficulty_text(const Rating& rating, std::size_t decimals) {
  std::string text = std::to_string(Rating::kMostPoints * 10 + rating.points).substr(1);
  return text.insert(1, 1, '.').substr(0, 2 + decimals);
}

/// Chinese characters take two columns of a terminal.
std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const notation::Character character = notation::first_character(text);
    width += character.code >= 0x2E80 ? 2 : 1;
    text.remove_prefix(character.bytes);
  }
  return width;
}

}  // namespace

Dealing dealing_from(const Settings& settings) {
  Dealing dealing;
  if (settings.word("count") == "all") {
    dealing.count.reset();
  } else {
    override_with(dealing.count, settings.count("count"));
  }
  const std::optional<std::uint64_t> seed = settings.count("seed");
  dealing.seed = seed ? *seed : fresh_seed();
  override_with(dealing.levels, settings.parsed("level", parse_levels));
  override_with(dealing.split, settings.parsed("split", parse_split));
  override_with(dealing.shard, settings.parsed("shard", parse_shard));
  return dealing;
}

Field* find_puzzle(Row& row) {
  if (Field* puzzle = row.find(Role::puzzle)) {
    puzzle->consumed = true;
    return puzzle;
  }
  Field* id = row.find(Role::id);
  return id != nullptr && family_of_id(trimmed(id->text)) ? id : nullptr;
}

void refuse_row_without(std::string_view wanted, const Row& row) {
  std::vector<std::string> names;
  for (const Field& field : row.fields()) {
    if (names.size() < 8) names.push_back(quoted(field.name));
  }
  throw Error("the row has no field " + quoted(wanted) +
              (names.empty() ? "" : "; it has " + joined(names, ", ")));
}

std::optional<std::string_view> as_puzzle_id(std::string_view text, Family family) {
  text = trimmed(text);
  if (text.empty() || !is_letter(text.front())) return std::nullopt;
  const std::optional<Family> owner = family_of_id(text);
  if (owner && owner != family) {
    throw Error(quoted(text) + " is the ID of a " + std::string(name(*owner)) + " puzzle");
  }
  return owner ? std::optional(text) : std::nullopt;
}

PlayerText::PlayerText(const Settings& settings, Role role) : role_(role) {
  override_with(fallback_, settings.text(role == Role::answer ? "answer" : "steps"));
}

std::string_view PlayerText::read(Row& row) {
  const Field* field = row.find(role_);
  if (field == nullptr || field->is_blank()) {
    if (fallback_) return *fallback_;
    if (field != nullptr || role_ != Role::answer) return {};
    throw Error("there is no answer to check: give --answer, or a field 'answer'");
  }
  if (field->kind != Field::Kind::list) return field->text;
  // A list of strings is a step a line. Any other list is the engine's to read.
  joined_.clear();
  std::string decoded;
  JsonMembers items(field->json, decoded);
  for (Field item; items.next(item);) {
    if (item.kind != Field::Kind::text) return field->text;
    joined_.append(item.text) += '\n';
  }
  return joined_;
}

Outcome GenerateTask::answer(Row& /*row*/, Reply& reply) {
  const std::uint64_t seed = start(reply.manner());
  seed_ = seed;
  while (deal(reply)) reply.pace();
  if (reply.is_text()) {
    reply.line(reply.inked(
        Ink::faint, reply.say("Seed {0}, generator version {1}.", "种子 {0}，生成器版本 {1}。",
                              {std::to_string(seed), std::to_string(kGeneratorVersion)})));
  }
  return Outcome::yes;
}

bool GenerateTask::next(Reply& reply) {
  if (!seed_) seed_ = start(reply.manner());
  return deal(reply);
}

void GenerateTask::finish_deal(Reply& reply, const Rating& rating, std::string_view id,
                               std::string_view picture) const {
  if (reply.is_text()) {
    std::string& line = reply.buffer();
    line += "  " + describe_rating(reply, rating) + "  " + reply.inked(Ink::faint, id);
    reply.line(picture.empty() ? "" : "  " + printable(picture));
    return;
  }
  JsonWriter& json = reply.record();
  write_rating(json, rating);
  json.field("id", id);
  json.field("seed", seed_);
  json.field("generator", kGeneratorVersion);
  if (!picture.empty()) json.field("picture", picture);
  reply.end_record();
}

std::vector<std::string_view> GenerateTask::with_deal_columns(std::vector<std::string_view> columns,
                                                              bool has_pictures) {
  columns.insert(columns.end(), {"difficulty", "level", "id", "seed", "generator"});
  if (has_pictures) columns.emplace_back("picture");
  return columns;
}

void write_rating(JsonWriter& json, const Rating& rating) {
  json.key("difficulty").raw(difficulty_text(rating, 4));
  json.field("level", name(rating.level()));
}

std::string describe_rating(const Reply& reply, const Rating& rating) {
  if (rating.status == Status::undecided) return reply.say("undecided", "未能判定");
  if (rating.status == Status::unsolvable) return reply.say("no solution", "无解");
  constexpr std::string_view kChinese[] = {"简单", "中等", "困难", "专家"};
  const Level level = rating.level();
  return reply.say(name(level), kChinese[static_cast<int>(level)]) + " (" +
         difficulty_text(rating, 2) + ")";
}

void write_verdict(JsonWriter& json, const Verdict& verdict, const Manner& manner) {
  json.field("correct", verdict.decided() ? std::optional(verdict.correct()) : std::nullopt);
  json.field("reason", name(verdict.reason));
  json.field("message", verdict.message);
  if (!verdict.decided()) json.field("status", "undecided");
  if (manner.detail) {
    json.field("read_as", verdict.read_as);
    json.field("claims_unsolvable", verdict.claims_unsolvable);
  }
}

void describe_verdict(Reply& reply, const Verdict& verdict) {
  const std::string mark = !verdict.decided()  ? "?"
                           : verdict.correct() ? reply.inked(Ink::good, "✓")
                                               : reply.inked(Ink::bad, "✗");
  reply.line(mark + " " + verdict.message);
}

Outcome outcome_of(const Verdict& verdict) {
  if (!verdict.decided()) return Outcome::undecided;
  return verdict.correct() ? Outcome::yes : Outcome::no;
}

void write_hints(JsonWriter& json, const HintSummary& summary) {
  json.field("solvable", summary.solvable);
  if (!summary.solvable) json.field("status", "undecided");
  json.field("finished", summary.finished);
  json.field("message", summary.message);
  json.field("hints", summary.hints);
}

void describe_hints(Reply& reply, const HintSummary& summary) {
  if (reply.manner().brief) {
    reply.line(summary.message + (summary.hints.empty() ? "" : " " + summary.hints.front()));
    return;
  }
  reply.line(reply.inked(Ink::bold, summary.message));
  for (std::size_t i = 0; i < summary.hints.size(); ++i) {
    reply.line(
        reply.say("  Hint {0}: {1}", "  提示 {0}：{1}", {std::to_string(i + 1), summary.hints[i]}));
  }
}

Outcome outcome_of(const HintSummary& summary) {
  if (!summary.solvable) return Outcome::undecided;
  return *summary.solvable ? Outcome::yes : Outcome::no;
}

std::string describe_failure(const Reply& reply, Status status, std::string_view note) {
  const std::string what =
      reply.inked(Ink::bad, status == Status::undecided ? reply.say("Undecided", "未能判定")
                                                        : reply.say("No solution", "无解"));
  return note.empty() ? reply.say("{0}.", "{0}。", {what})
                      : reply.say("{0}: {1}.", "{0}（{1}）。", {what, note});
}

std::string describe_count(const Reply& reply, const Number& count) {
  return reply.say(count == 1 ? "{0} solution" : "{0} solutions", "{0} 个解",
                   {grouped(count.to_string())});
}

void describe_table(Reply& reply, const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  for (const auto& row : rows) {
    std::string line = row.front() + std::string(widths.front() - width_of(row.front()), ' ');
    for (std::size_t i = 1; i < row.size(); ++i) {
      line.append(2 + widths[i] - width_of(row[i]), ' ') += row[i];
    }
    reply.line(line);
  }
}

}  // namespace suan::records
