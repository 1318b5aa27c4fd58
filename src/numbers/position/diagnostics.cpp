#include "numbers/position/diagnostics.hpp"

#include <array>
#include <utility>

#include "core/digits.hpp"
#include "text/ascii.hpp"
#include "text/verdict.hpp"

namespace suan::numbers {

std::string brief(const Number& number) {
  return is_short(number) ? std::string(short_digits(number)) : text::excerpt(number.to_string());
}

std::string_view brief(const Number& number, std::string& storage) {
  return is_short(number) ? short_digits(number) : (storage = brief(number));
}

std::string brief(const std::vector<Number>& numbers, Language language) {
  static const text::Wording comma("list.comma"_msg);
  static const text::Wording last("list.and"_msg);
  const std::array links = {comma.pieces(language)[1].text, last.pieces(language)[1].text};
  std::string list, spelled;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (i > 0) list += links[i + 1 < numbers.size() ? 0 : 1];
    list += brief(numbers[i], spelled);
  }
  return list;
}

const OperatorSentences& sentences_of(Operator op) {
  static constexpr auto kSentences = std::to_array<OperatorSentences>({
      {"step.no_add"_msg, "hint.add"_msg},
      {"step.no_subtract"_msg, "hint.subtract"_msg},
      {"step.no_multiply"_msg, "hint.multiply"_msg},
      {"step.no_divide"_msg, "hint.divide"_msg},
      {"step.no_power"_msg, "hint.power"_msg},
      {"step.no_root"_msg, "hint.root"_msg},
      {"step.no_factorial"_msg, "hint.factorial"_msg},
      {"step.no_join"_msg, "hint.join"_msg},
      {"step.negates"_msg, "hint.negate"_msg},
      {"step.no_point"_msg, "hint.point"_msg},
      {"step.no_double_factorial"_msg, "hint.double_factorial"_msg},
      {"step.no_point"_msg, "hint.leading_zero"_msg},
  });
  static_assert(kSentences.size() == kOperators.size(), "each operator needs its sentences");
  return kSentences[static_cast<std::size_t>(op)];
}

std::string allowed_signs(const Operators& operators) {
  std::string signs;
  for (const OperatorInfo& row : kOperators) {
    if (!allows(operators, row.op) || row.typeset.empty()) continue;
    if (row.op == Operator::negate && operators.subtract) continue;
    if (!signs.empty()) signs += ' ';
    signs += text::trimmed(row.typeset);
  }
  return signs;
}

Diagnostic describe(Violation violation, Operator op, std::string_view text,
                    const StepResult& outcome, const Position& position, Language language) {
  const Rules& rules = position.rules();
  const auto tell = [&](Reason reason, text::Key key, std::string_view detail = {}) {
    return Diagnostic{reason, text::say(language, key, {text::excerpt(text), detail})};
  };
  switch (violation) {
    case Violation::order:
      return tell(Reason::wrong_numbers, "step.order"_msg, brief(position.numbers(), language));
    case Violation::sign:
      return tell(Reason::operator_not_allowed, sentences_of(op).not_allowed,
                  allowed_signs(rules.operators));
    case Violation::numeral:
      return tell(Reason::operator_not_allowed, op == Operator::join ? "step.joins_result"_msg
                                                : is_unary(op)       ? "step.points_result"_msg
                                                                     : "step.leads_result"_msg);
    case Violation::brackets:
      return tell(Reason::operator_not_allowed, "step.needs_brackets"_msg);
    case Violation::division_by_zero:
      return tell(Reason::division_by_zero, "step.by_zero"_msg);
    case Violation::no_effect:
      return tell(Reason::wrong_moves, "step.no_effect"_msg);
    case Violation::none:
      return {};
    case Violation::value:
      break;
  }
  if (outcome.fault == Fault::too_large) return tell(Reason::too_large, "step.too_large"_msg);
  if (!outcome.value) return tell(Reason::value_not_allowed, "step.no_value"_msg);
  // "7/2 makes 7/2" would say nothing.
  if (!outcome.value->is_integer() && text == brief(*outcome.value))
    return tell(Reason::value_not_allowed, "step.fraction"_msg);
  const text::Key demand = rules.values == Values::integer   ? "step.not_whole"_msg
                           : rules.values == Values::natural ? "step.not_natural"_msg
                                                             : "step.not_positive"_msg;
  return tell(Reason::value_not_allowed, demand, brief(*outcome.value));
}

}  // namespace suan::numbers
