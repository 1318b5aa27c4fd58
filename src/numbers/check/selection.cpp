// Chooses the one final answer in a reply, and then has it graded.
//
// The choice narrows in three stages, and each has its function here:
//
//   the reply -> a region      `in_marked_reply`: the box or the label's line, if there is one
//   a region  -> its formulas  `in_region`: or else its claim that there is no solution
//   formulas  -> the last one  `up_to_answer`: apart from remarks on it
//
// No stage works anything out. It may count numerals and compare them with the hand's, but it never
// asks whether a formula is right, so a reply gains nothing by offering two. `grade_last` then
// grades that one formula, as a whole expression or as the last step of the working before it.
//
// Example: in "4*6+8-4 = 28, no. (4+8)*(6-4) = 24, as 12*2 = 24.", the last formula is too short to
// use the hand. It is a remark on the second, which is the answer.
#include "numbers/check/selection.hpp"

#include <algorithm>
#include <array>

#include "core/exact.hpp"
#include "numbers/check/wording.hpp"
#include "text/ascii.hpp"
#include "text/claims.hpp"
#include "text/reply.hpp"
#include "text/transcript.hpp"
#include "text/verdict.hpp"

namespace suan::numbers {
namespace {

using text::Formula;
using text::FormulaList;
using text::Token;
using text::TokenKind;
using Formulas = std::span<const Formula>;

/// The longest text in which formulas are looked for.
constexpr std::size_t kMaxRegionBytes = 512 * 1024;

std::size_t hand_size(const Validator& validator) { return validator.puzzle().numbers.size(); }

/// The most steps that working has if it never goes back, with roots and factorials.
std::size_t max_steps(const Validator& validator) { return 3 * hand_size(validator) + 4; }

/// Whether a side of `formula` is written with the numerals of the whole hand. It compares their
/// digits, so that joined numbers and fractions count as well.
bool spells_hand(const Formula& formula, const Validator& validator) {
  if (formula.numbers < hand_size(validator) && !validator.rules().operators.join) return false;
  using Digits = std::array<std::size_t, 10>;
  const auto count = [](std::string_view numeral, Digits& digits) {
    for (const char c : numeral) {
      if (text::is_digit(c)) ++digits[c - '0'];
    }
  };
  Digits hand = {};
  for (const Number& number : validator.puzzle().numbers) count(number.to_string(), hand);
  Digits side = {};
  for (const Token& token : formula.tokens) {
    // Only whole expressions are written with the names of cards.
    if (token.kind == TokenKind::card) return true;
    if (token.kind == TokenKind::number) count(token.text, side);
    if (token.kind != TokenKind::equals && token.kind != TokenKind::unequal) continue;
    if (std::exchange(side, {}) == hand) return true;
  }
  return side == hand;
}

/// Whether `formulas` have as many steps as it takes to use the hand.
bool may_use_hand(Formulas formulas, const Validator& validator) {
  std::size_t steps = 0;
  for (const Formula& formula : formulas) steps += std::max<std::size_t>(formula.numbers, 1) - 1;
  return steps + 1 >= hand_size(validator) ||
         std::any_of(formulas.begin(), formulas.end(),
                     [&](const Formula& formula) { return spells_hand(formula, validator); });
}

/// Where there is prose, a formula with no "=" is talk about the steps: "now we need 3*8".
std::vector<Formula> steps_among(Formulas formulas, bool has_prose) {
  std::vector<Formula> steps;
  steps.reserve(formulas.size() + 1);
  std::copy_if(formulas.begin(), formulas.end(), std::back_inserter(steps),
               [&](const Formula& formula) { return formula.has_equals || !has_prose; });
  if (steps.empty()) steps.assign(formulas.begin(), formulas.end());
  return steps;
}

/// Whether the first side of `next` has the numeral that ends `formula`.
bool uses_result(const Formula& next, const Formula& formula) {
  for (const Token& token : next.tokens) {
    if (token.kind == TokenKind::equals) break;
    if (token.text == formula.tokens.back().text) return formula.has_equals;
  }
  return false;
}

/// Whether `formula` is said to check or explain `previous`, and starts from its numerals alone:
/// "50*3+6=156, where 50*3=150", or "150+6=156. Check: 156-6=150".
bool is_check_of(const Formula& formula, const Formula& previous) {
  constexpr std::size_t kMaxCompared = 100;
  constexpr std::ptrdiff_t kMaxGapBytes = 40;
  if (formula.numbers >= std::max<std::size_t>(previous.numbers, 3) ||
      previous.tokens.size() > kMaxCompared || formula.tokens.size() > kMaxCompared)
    return false;
  for (const Token& token : formula.tokens) {
    if (token.kind == TokenKind::equals) break;
    const auto is_same = [&](const Token& other) { return other.text == token.text; };
    if (token.kind == TokenKind::number &&
        std::none_of(previous.tokens.begin(), previous.tokens.end(), is_same))
      return false;
  }
  const char* end = formula.tokens.front().text.data();
  const std::ptrdiff_t gap = std::min(end - previous.tokens.back().text.data(), kMaxGapBytes);
  return text::announces_check({end - gap, static_cast<std::size_t>(gap)});
}

/// `formulas` without the remarks that follow the answer.
Formulas up_to_answer(Formulas formulas, bool has_prose, const Validator& validator) {
  while (has_prose && formulas.size() > 1 && is_check_of(formulas.back(), formulas.rbegin()[1]))
    formulas = formulas.first(formulas.size() - 1);
  if (formulas.size() == 1 || validator.rules().use == Use::any) return formulas;
  const auto is_long = [&](const Formula& formula) {
    return may_use_hand({&formula, 1}, validator);
  };
  if (has_prose) {
    const auto last = std::find_if(formulas.rbegin(), formulas.rend(), [&](const Formula& formula) {
      return formula.has_equals || is_long(formula);
    });
    if (last != formulas.rend()) formulas = formulas.first(formulas.rend() - last);
  }
  // After a whole expression, too little to be another answer only checks or explains it. But a
  // root or a factorial may carry it on.
  std::size_t steps = 0;
  for (std::size_t size = formulas.size(); size > 0 && steps + 1 < hand_size(validator); --size) {
    const Formula& formula = formulas[size - 1];
    if (formula.numbers < 2 || (steps == 0 && formula.numbers >= hand_size(validator))) break;
    // Where numbers may be joined, the step "24+3=27" has the digits of the hand 2 3 4.
    const bool is_step = formula.numbers < hand_size(validator) && size < formulas.size() &&
                         (!has_prose || uses_result(formulas[size], formula));
    if (!is_step && spells_hand(formula, validator)) return formulas.first(size);
    steps += formula.numbers - 1;
  }
  return formulas;
}

GradedAnswer as_expression(const Formula& formula, Validator& validator) {
  GradedAnswer answer = {AnswerForm::arithmetic, validator.grade_answer(formula)};
  if (!answer.grade.is_right()) reword(answer.grade, {&formula, 1}, validator);
  return answer;
}

GradedAnswer as_working(Formulas steps, bool has_prose, Validator& validator) {
  Working working = follow(steps, validator, {.passes_slips = true, .has_prose = has_prose});
  Grade grade = grade_working(working, validator);
  if (!working.has_wrong_step()) reword(grade, steps, validator);
  return {AnswerForm::arithmetic, std::move(grade), std::move(working)};
}

/// The formulas in front of a final answer, if they are working and not a list of guesses. They are
/// only labelled, so nothing in them may cost the answer its grade.
Working working_before(Formulas formulas, bool has_prose, Validator& validator) {
  const std::vector<Formula> steps = steps_among(formulas, has_prose);
  const auto is_long = [&](const Formula& step) { return step.numbers >= hand_size(validator); };
  const bool is_search =
      steps.size() >= hand_size(validator) && std::none_of(steps.begin(), steps.end(), is_long);
  if (steps.empty() || (!is_search && steps.size() > max_steps(validator))) return {};
  try {
    Working working = is_search ? follow(steps, validator) : follow_straight(steps, validator);
    if (working.error.reason != Reason::wrong_numbers) return working;
    const Formula& wrong = steps[working.right_steps()];
    if (wrong.left.empty() && (has_prose || is_long(wrong))) return {};
    return working;
  } catch (const WorkLimitExceeded&) {
    return {};
  }
}

/// Grades the last of `formulas`. It has one value, and is right if the hand makes it, whether
/// directly or by way of the steps before it.
GradedAnswer grade_last(Formulas formulas, bool has_prose, Validator& validator) {
  const Formula& last = formulas.back();
  if (formulas.size() == 1) return as_expression(last, validator);
  const Formulas earlier = formulas.first(formulas.size() - 1);
  std::vector<Formula> steps = steps_among(formulas, has_prose);
  if (steps.back().tokens.data() != last.tokens.data()) steps.push_back(last);

  // "25*4" is a whole answer under Countdown, but after other steps it is likelier one of them.
  const bool is_likely_step = last.numbers <= 2 && last.has_equals && hand_size(validator) > 2;
  if (is_likely_step &&
      (validator.rules().use == Use::all || steps.size() <= max_steps(validator))) {
    GradedAnswer working = as_working(steps, has_prose, validator);
    if (working.grade.is_right() || !spells_hand(last, validator)) return working;
  }
  GradedAnswer expression = as_expression(last, validator);
  const Reason reason = expression.grade.reason;
  const bool fits = reason != Reason::wrong_numbers && reason != Reason::syntax &&
                    reason != Reason::operator_not_allowed;
  if (!fits) {
    GradedAnswer working = as_working(steps, has_prose, validator);
    // "8/(1/3)" is as long as a whole answer for three cards.
    const bool is_step = reason == Reason::wrong_numbers && steps.size() > 1 &&
                         working.working.right_steps() + 1 >= steps.size() &&
                         steps[steps.size() - 2].numbers < hand_size(validator);
    if (working.grade.is_right() || is_step || !may_use_hand({&last, 1}, validator)) return working;
  } else if (reason == Reason::ok && steps.size() > 1 && steps.size() <= max_steps(validator)) {
    // The last step may spell out those before it: "8/3; 3-8/3; 8/(3-8/3)".
    Working working = follow_straight(steps, validator);
    Grade grade = grade_working(working, validator);
    if (grade.is_right()) return {AnswerForm::arithmetic, std::move(grade), std::move(working)};
  }
  expression.working = working_before(earlier, has_prose, validator);
  return expression;
}

/// A part of the reply, and the arithmetic in it.
struct Region {
  Region(std::string_view part, const Rules& rules) : text(part), found(formulas_in(part, rules)) {}

  std::size_t offset_of(const Formula& formula) const {
    return formula.tokens.front().text.data() - text.data();
  }

  std::string_view text;
  FormulaList found;
};

/// Whether the last word of `region` is that there is no solution.
bool ends_in_claim(const Region& region, const Validator& validator) {
  const Formulas formulas = region.found.formulas;
  if (!region.found.has_prose && !formulas.empty()) return false;
  const Operators& allowed = validator.rules().operators;
  const std::string target = validator.puzzle().target.to_string();
  const std::size_t operations = allowed.add + allowed.subtract + allowed.multiply + allowed.divide;
  const auto claim =
      text::find_unsolvable_claim(region.text, {target, hand_size(validator), operations});
  if (!claim || formulas.empty()) return claim.has_value();
  const std::size_t last = region.offset_of(formulas.back());
  return last < *claim || text::explains_claim(region.text, *claim, last);
}

GradedAnswer in_region(const Region& region, Validator& validator) {
  const FormulaList& found = region.found;
  if (ends_in_claim(region, validator)) return {AnswerForm::unsolvable_claim};
  if (found.formulas.empty()) {
    return found.fragment.tokens.empty() ? GradedAnswer()
                                         : as_expression(found.fragment, validator);
  }
  return grade_last(up_to_answer(found.formulas, found.has_prose, validator), found.has_prose,
                    validator);
}

/// Whether the mark is on the result and not on the answer, as in "4*6 = \boxed{24}" or "The answer
/// is 24".
bool marks_result(const text::Reply& reply, const Region& marked, const Validator& validator) {
  if (!marked.found.formulas.empty() || text::has_denial(marked.text)) return false;
  if (text::trimmed(reply.before).ends_with('=') && !marked.found.fragment.tokens.empty())
    return true;
  const Puzzle& puzzle = validator.puzzle();
  const bool may_be_card = (validator.rules().use == Use::any || puzzle.numbers.size() == 1) &&
                           std::find(puzzle.numbers.begin(), puzzle.numbers.end(), puzzle.target) !=
                               puzzle.numbers.end();
  std::string numerals;
  for (const Token& token : text::tokenize(marked.text)) {
    if (token.kind == TokenKind::number) numerals += token.text;
  }
  std::erase(numerals, ',');
  return !may_be_card && numerals == abs(puzzle.target).to_string();
}

/// Whether the working that starts on a label's line goes on below it.
bool runs_on(const text::Reply& reply, const Region& marked, const Validator& validator) {
  const Formulas formulas = marked.found.formulas;
  if (reply.onwards.size() <= reply.marked.size() || ends_in_claim(marked, validator)) return false;
  if (validator.rules().use == Use::all)
    return formulas.empty() || !may_use_hand(formulas, validator);
  if (formulas.empty()) return marked.found.fragment.tokens.empty();
  // Any formula may be all of the answer, so only a single step with more below it is not.
  const std::string_view below = text::trimmed(reply.onwards.substr(reply.marked.size()));
  return formulas.back().has_equals && formulas.back().numbers == 2 &&
         !formulas_in(below.substr(0, below.find('\n')), validator.rules()).has_prose;
}

GradedAnswer in_marked_reply(const text::Reply& reply, Validator& validator) {
  Region region(reply.marked, validator.rules());
  const bool is_result =
      marks_result(reply, region, validator) && !ends_in_claim(region, validator);
  if (is_result) {
    const Region body(reply.body, validator.rules());
    if (!body.found.formulas.empty()) return in_region(body, validator);
  } else if (runs_on(reply, region, validator)) {
    Region longer(reply.onwards, validator.rules());
    if (!longer.found.formulas.empty() || region.found.fragment.tokens.empty())
      region = std::move(longer);
  }
  GradedAnswer answer = in_region(region, validator);
  if (answer.form == AnswerForm::none && text::may_be_attempt(reply.marked)) {
    suan::Verdict verdict = text::unreadable(validator.language(), reply.marked, kExample);
    answer = {AnswerForm::arithmetic, {{verdict.reason, std::move(verdict.message)}}};
  }
  const bool may_have_steps =
      reply.before.find('=') != std::string_view::npos && reply.before.size() <= kMaxRegionBytes;
  if (may_have_steps && answer.form == AnswerForm::arithmetic && answer.working.steps.empty()) {
    const FormulaList found = formulas_in(reply.before, validator.rules());
    answer.working = working_before(found.formulas, found.has_prose, validator);
  }
  return answer;
}

}  // namespace

FormulaList formulas_in(std::string_view text, const Rules& rules) {
  if (text.size() > kMaxRegionBytes) throw WorkLimitExceeded();
  return text::find_formulas(text, rules.operators.negate || rules.operators.decimal_point);
}

GradedAnswer select_answer(std::string_view reply, Validator& validator) {
  reply = text::last_turn(reply);
  std::string mapped;
  if (text::needs_mapping(reply)) reply = mapped = text::to_ascii(reply);
  const text::Reply parts = text::read_reply(reply);
  return parts.is_marked ? in_marked_reply(parts, validator)
                         : in_region(Region(parts.body, validator.rules()), validator);
}

GradedAnswer select_strict_answer(std::string_view reply, Validator& validator) {
  reply = text::trimmed(reply);
  if (reply.empty()) return {};
  if (reply.size() > kMaxRegionBytes) throw WorkLimitExceeded();
  if (const auto tokens = text::tokenize_plain(reply, validator.rules().operators.decimal_point)) {
    return {AnswerForm::arithmetic, validator.grade_answer({*tokens}, true)};
  }
  return {AnswerForm::arithmetic,
          {{Reason::syntax, text::say(validator.language(), "syntax.not_plain"_msg)}}};
}

}  // namespace suan::numbers
