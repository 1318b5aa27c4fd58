#include "generate/options.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>

#include "text/words.hpp"

namespace suan {
namespace {

using text::trimmed;

constexpr std::array<std::string_view, 4> kLevelNames = {"easy", "medium", "hard", "expert"};
constexpr std::array<std::string_view, 4> kSplitNames = {"all", "train", "validation", "test"};
constexpr std::uint32_t kMaxWeight = 1000;

using Weights = std::array<std::int64_t, kLevelNames.size()>;

std::optional<std::uint32_t> parse_count(std::string_view text) {
  std::uint32_t count = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), count);
  if (fault != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return count;
}

void add_weight(std::string_view item, Weights& weights) {
  const std::size_t colon = item.find_first_of(":=");
  const std::string_view level = trimmed(item.substr(0, colon));
  const auto found = std::find(kLevelNames.begin(), kLevelNames.end(), level);
  if (found == kLevelNames.end()) throw Error("generate.bad_level"_msg(text::quoted(level)));
  const auto weight = colon == std::string_view::npos
                          ? std::optional<std::uint32_t>(1)
                          : parse_count(trimmed(item.substr(colon + 1)));
  std::int64_t& total = weights[static_cast<std::size_t>(found - kLevelNames.begin())];
  if (!weight || total + *weight > kMaxWeight) {
    throw Error("generate.bad_weight"_msg(text::quoted(item), kMaxWeight));
  }
  total += *weight;
}

// Smooth weighted round robin: always the level that is furthest behind, so that a short run has
// the right shares too. easy:2,hard:1 gives easy, hard, easy.
std::vector<Level> interleave(const Weights& weights) {
  const std::int64_t total = std::accumulate(weights.begin(), weights.end(), std::int64_t{0});
  if (total == 0) throw Error("generate.no_weight"_msg);
  std::vector<Level> levels(static_cast<std::size_t>(total));
  Weights owed = {};
  for (Level& level : levels) {
    for (std::size_t i = 0; i < owed.size(); ++i) owed[i] += weights[i];
    const auto furthest = std::max_element(owed.begin(), owed.end());
    *furthest -= total;
    level = static_cast<Level>(furthest - owed.begin());
  }
  return levels;
}

}  // namespace

std::string_view name(Level level) { return kLevelNames.at(static_cast<std::size_t>(level)); }
std::string_view name(Split split) { return kSplitNames.at(static_cast<std::size_t>(split)); }

text::Key level_word(Level level) {
  constexpr std::array kWords = {"generate.easy"_msg, "generate.medium"_msg, "generate.hard"_msg,
                                 "generate.expert"_msg};
  return kWords.at(static_cast<std::size_t>(level));
}

Level Rating::level() const {
  constexpr int kLevels = kLevelNames.size();
  return static_cast<Level>(std::clamp(points / (kMostPoints / kLevels), 0, kLevels - 1));
}

std::vector<Level> parse_levels(std::string_view text) {
  if (text == "any") return {};
  if (text == "mixed") return interleave({1, 1, 1, 1});
  Weights weights = {};
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    add_weight(text.substr(start, end - start), weights);
    start = end + 1;
  }
  return interleave(weights);
}

void validate_difficulty(const Dealing& dealing) {
  const double lowest = dealing.lowest_difficulty;
  const double highest = dealing.highest_difficulty;
  const bool is_range = lowest >= 0 && lowest <= highest && highest <= 1;
  if (!is_range) throw Error("generate.bad_difficulty"_msg);
  const auto level_at = [](double difficulty) {
    return Rating{.points = static_cast<int>(difficulty * Rating::kMostPoints)}.level();
  };
  for (const Level level : dealing.levels) {
    if (level < level_at(lowest) || level > level_at(highest))
      throw Error("generate.level_out_of_range"_msg(level_word(level)));
  }
}

int known_version(int version) {
  if (version < 1 || version > kGeneratorVersion)
    throw Error("generate.bad_version"_msg(version, kGeneratorVersion));
  return version;
}

int version_of(const Dealing& dealing, bool differs) {
  const int usual = differs || !dealing.levels.empty() ? 1 : kGeneratorVersion;
  return known_version(dealing.generator.value_or(usual));
}

Split parse_split(std::string_view text) {
  const auto found = std::find(kSplitNames.begin(), kSplitNames.end(), text);
  if (found == kSplitNames.end()) throw Error("generate.bad_split"_msg(text::quoted(text)));
  return static_cast<Split>(found - kSplitNames.begin());
}

Shard parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash != std::string_view::npos) {
    const auto index = parse_count(text.substr(0, slash));
    const auto count = parse_count(text.substr(slash + 1));
    if (index && count && *index < *count) return {*index, *count};
  }
  throw Error("generate.bad_shard"_msg(text::quoted(text)));
}

}  // namespace suan
