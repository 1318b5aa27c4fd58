#pragma once

#include <stdexcept>

namespace suan {

/// Bad input. The text names the cause and is fit to show to a user.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A limit ended a call whose result has no `Status` to say so.
class Undecided : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace suan
