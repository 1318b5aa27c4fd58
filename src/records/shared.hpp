// What the verbs of both families have in common.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/reply.hpp"
#include "records/settings.hpp"
#include "suan/dealing.hpp"
#include "suan/verdict.hpp"

namespace suan::records {

inline constexpr Option kCheckOptions[] = {
    {"answer", "TEXT", "The answer to grade, for a row that has none of its own."},
    {"strict", "", "Take only a plain ASCII answer, with nothing around it."}};
inline constexpr OptionGroup kCheckGroup = {"Options", kCheckOptions};

inline constexpr Option kDealingOptions[] = {
    {"count", "N", "How many puzzles to deal, or 'all'."},
    {"seed", "N",
     "The same seed deals the same puzzles on every machine. Default: a new one each time."},
    {"level", "LEVEL",
     "easy, medium, hard or expert; 'mixed' for all four in turn; or a mix such as easy:3,hard:1."},
    {"one-solution", "", "Only puzzles with exactly one solution."},
    {"unsolvable", "SHARE",
     "The share of puzzles, from 0 to 1, that are proved to have no solution."},
    {"split", "SPLIT",
     "Deal from one of three parts that never overlap, with 80%, 10% and 10% of all puzzles.",
     "train|validation|test|all"},
    {"shard", "I/N", "Deal from part I of N, counted from 0. Parts never overlap."}};
inline constexpr OptionGroup kDealingGroup = {"Dealing", kDealingOptions};

/// With no limits or progress. Each call picks a new seed unless one is set.
Dealing dealing_from(const Settings& settings);

/// The field that holds the puzzle, or else an `id` that is a puzzle ID. Null if there is neither.
Field* find_puzzle(Row& row);
[[noreturn]] void refuse_row_without(std::string_view wanted, const Row& row);

/// The puzzle ID that `text` is, if it is one. Throws `Error` if it is of the other family.
std::optional<std::string_view> as_puzzle_id(std::string_view text, Family family);

/// Reads what a player wrote: the field that has a role, or else the option of the same name.
class PlayerText {
 public:
  PlayerText(const Settings& settings, Role role);

  /// Throws `Error` if an answer is missing. The text lasts until the next call.
  std::string_view read(Row& row);

 private:
  Role role_;
  std::optional<std::string> fallback_;
  std::string joined_;
};

/// A family's `generate`.
class GenerateTask : public Task {
 public:
  Outcome answer(Row& row, Reply& reply) final;
  bool next(Reply& reply) final;

 protected:
  /// Starts a new run, and returns its seed.
  virtual std::uint64_t start(const Manner& manner) = 0;
  /// Writes the next puzzle, if there is one.
  virtual bool deal(Reply& reply) = 0;

  /// Ends the record of a puzzle, or its line of text. `picture` may be empty.
  void finish_deal(Reply& reply, const Rating& rating, std::string_view id,
                   std::string_view picture) const;
  static std::vector<std::string_view> with_deal_columns(std::vector<std::string_view> columns,
                                                         bool has_pictures);

 private:
  std::optional<std::uint64_t> seed_;
};

/// Adds `difficulty` and `level`.
void write_rating(JsonWriter& json, const Rating& rating);
/// "hard (0.62)".
std::string describe_rating(const Reply& reply, const Rating& rating);

/// Adds `correct`, `reason` and `message`.
void write_verdict(JsonWriter& json, const Verdict& verdict, const Manner& manner);
/// One line of text.
void describe_verdict(Reply& reply, const Verdict& verdict);
Outcome outcome_of(const Verdict& verdict);

/// What both families' hints start with.
struct HintSummary {
  std::optional<bool> solvable;
  bool finished;
  const std::string& message;
  const std::vector<std::string>& hints;
};
void write_hints(JsonWriter& json, const HintSummary& summary);
void describe_hints(Reply& reply, const HintSummary& summary);
Outcome outcome_of(const HintSummary& summary);

/// "No solution." or "Undecided.", with the engine's `note` if it has one.
std::string describe_failure(const Reply& reply, Status status, std::string_view note);

/// "1 solution" or "1,362 solutions".
std::string describe_count(const Reply& reply, const Number& count);

/// Lines of text with the figures set flush right.
void describe_table(Reply& reply, const std::vector<std::vector<std::string>>& rows);

}  // namespace suan::records
