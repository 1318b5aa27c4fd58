// Answers each line of standard input through the shared C library. For requests.jsonl, every
// platform must print the same bytes.
#include <iostream>
#include <string>

#include "suan/suan.h"

int main() {
  suan_session* const session = suan_open();
  for (std::string request; std::getline(std::cin, request);) {
    suan_call_json(session, request.c_str());
    std::cout << suan_reply(session);
  }
  suan_close(session);
}
