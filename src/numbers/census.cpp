#include "suan/numbers/census.hpp"

namespace suan::numbers {

Census census(const CensusOptions&, const Rules&) { throw Error("census is not written yet"); }

}  // namespace suan::numbers
