// What a player is told about a move or an answer that breaks a rule.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "numbers/position/cards.hpp"
#include "suan/verdict.hpp"
#include "text/catalogue/catalogue.hpp"

namespace suan::numbers {

struct Diagnostic {
  Reason reason = Reason::ok;
  std::string message = {};
};

/// Short enough for a message.
std::string brief(const Number& number);
/// The same, with no copy of a short number. Another is kept in `storage`.
std::string_view brief(const Number& number, std::string& storage);
/// "4, 6 and 8".
std::string brief(const std::vector<Number>& numbers, Language language);

/// The sentences that name an operator.
struct OperatorSentences {
  text::Key not_allowed;
  text::Key hint;
};
const OperatorSentences& sentences_of(Operator op);

/// "+ − × ÷".
std::string allowed_signs(const Operators& operators);

/// Why the step `op`, which is written as `text` and gives `outcome`, is against the rules
/// in `position`.
Diagnostic describe(Violation violation, Operator op, std::string_view text,
                    const StepResult& outcome, const Position& position, Language language);

}  // namespace suan::numbers
