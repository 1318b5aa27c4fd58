// Input at the limits, on a thread with the 128 KB of stack that musl gives.
//
// The tests are all called Slow, since a sanitizer makes each frame several times larger.
#include <gtest/gtest.h>
#include <pthread.h>

#include <string>

#include "commands/session.hpp"

namespace suan::commands {
namespace {

std::string answer_with_stack(const std::string& request, std::size_t kilobytes) {
  struct Call {
    const std::string& request;
    std::string reply = {};
  } call = {request};
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  EXPECT_EQ(pthread_attr_setstacksize(&attributes, kilobytes << 10), 0);
  const auto run = [](void* argument) -> void* {
    Call& own = *static_cast<Call*>(argument);
    own.reply = Session().answer(own.request);
    return nullptr;
  };
  pthread_t thread = {};
  EXPECT_EQ(pthread_create(&thread, &attributes, run, &call), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
  return call.reply;
}

std::string times(std::size_t count, std::string_view text) {
  std::string all;
  for (std::size_t i = 0; i < count; ++i) all += text;
  return all;
}

std::string request(const std::string& family, const std::string& verb,
                    const std::string& members) {
  return R"({"detail":true,"family":")" + family + R"(","verb":")" + verb + "\"," + members + "}";
}

std::string text(const std::string& name, const std::string& value) {
  return '"' + name + "\":\"" + value + '"';
}

void expect_as_on_a_large_stack(const std::string& request, std::string_view part) {
  const std::string reply = answer_with_stack(request, 128);
  EXPECT_EQ(reply, answer_with_stack(request, 8192)) << request.substr(0, 200);
  EXPECT_NE(reply.find(part), std::string::npos) << request.substr(0, 200) << reply.substr(0, 300);
}

TEST(SmallStack, SlowFormulasAtTheLimitsAreRead) {
  const std::string formulas[] = {times(1998, "1+") + "1",
                                  times(199, "(") + "4*6" + times(199, ")"),
                                  times(199, "1+(") + "1" + times(199, ")"),
                                  times(199, "-") + "4",
                                  times(199, "1^") + "1",
                                  times(99, R"(\\frac{1}{)") + "1" + times(99, "}"),
                                  times(19, times(199, "√") + "(") + "1" + times(19, ")") + "*4*6",
                                  "." + times(2500, "0") + "1"};
  for (const std::string& formula : formulas) {
    for (const char* rules : {R"("numbers":"1 4 6",)", R"("numbers":"1 4 6","ops":"+-*/^rn.j",)"}) {
      expect_as_on_a_large_stack(request("numbers", "check", rules + text("answer", formula)),
                                 R"("correct":)");
      expect_as_on_a_large_stack(request("numbers", "hint", rules + text("steps", formula)), "{");
    }
  }
}

TEST(SmallStack, SlowAHundredCardsAreSolvedCheckedAndRated) {
  const std::string hand = text("numbers", times(100, "1 ")) + R"(,"target":100,)";
  const std::string nested = times(99, "1+(") + "1" + times(99, ")");
  for (const std::string& answer : {times(99, "1+") + "1", nested, nested + "=100; 100=100"}) {
    expect_as_on_a_large_stack(request("numbers", "check", hand + text("answer", answer)),
                               R"("correct":true)");
    expect_as_on_a_large_stack(request("numbers", "hint", hand + text("steps", answer)), "{");
  }
  const std::string joined = text("numbers", times(100, "1 ")) + R"(,"ops":"+j",)" +
                             text("target", times(100, "1")) + "," +
                             text("answer", times(100, "1"));
  expect_as_on_a_large_stack(request("numbers", "check", joined), R"("correct":true)");
  for (const char* verb : {"solve", "rate"})
    expect_as_on_a_large_stack(request("numbers", verb, hand + R"("lang":"en")"), "solved");
}

TEST(SmallStack, SlowTheLongestDecimalIsFound) {
  const std::string puzzle = text("numbers", times(130, "7")) + "," +
                             text("target", times(130, "7") + "/1" + times(130, "0")) +
                             R"(,"ops":"+j.")";
  for (const char* verb : {"solve", "hint", "rate"})
    expect_as_on_a_large_stack(request("numbers", verb, puzzle), "777");
  expect_as_on_a_large_stack(request("numbers", "solve", puzzle + R"(,"all":true)"), "solved");
}

TEST(SmallStack, SlowWorkingMayHaveThousandsOfSteps) {
  const std::string steps = times(2000, R"(-(4)=-4\n-(-4)=4\n)") + "4*6=24";
  const std::string hand = R"("numbers":"4 6","ops":"+-*/n",)";
  expect_as_on_a_large_stack(request("numbers", "check", hand + text("answer", steps)), "correct");
  expect_as_on_a_large_stack(request("numbers", "hint", hand + text("steps", steps)), "{");
}

TEST(SmallStack, SlowJsonMayBeNestedToTheLimit) {
  for (const std::string& nested :
       {times(197, "[") + times(197, "]"), times(197, R"({\"text\":)") + "1" + times(197, "}")}) {
    const std::string row = R"({\"numbers\":[4,6],\"answer\":\"4*6\",\"other\":)" + nested + "}";
    expect_as_on_a_large_stack(request("numbers", "check", text("rows", row)), R"("correct":true)");
    const std::string chat =
        R"({\"numbers\":[4,6],\"answer\":[{\"role\":\"assistant\",\"content\":)" + nested + "}]}";
    expect_as_on_a_large_stack(request("numbers", "check", text("rows", chat)), R"("correct":)");
  }
  const std::string lists = R"({\"numbers\":[4,6],\"a\":)" + times(20, "[") + R"(\")" +
                            times(199, "(") + "4*6" + times(199, ")") + R"(\")" + times(20, "]") +
                            "}";
  const std::string rows = text("rows", lists) + ",";
  expect_as_on_a_large_stack(
      request("numbers", "check", rows + text("field", "answer=a" + times(20, "[]"))),
      R"("correct":true)");
  expect_as_on_a_large_stack(
      request("numbers", "check", rows + text("field", "answer=a" + times(21, "[]"))),
      "more than 20 times");
}

TEST(SmallStack, SlowADeepSearchIsSolvedOrUndecided) {
  const std::string eights = times(400, "8");
  const std::string searches[] = {
      request("sticks", "solve",
              text("equation", "0*" + eights + "=0") + R"(,"remove":400,"limit":1)"),
      request("sticks", "solve",
              text("equation", "0" + times(400, "+0") + "=0") + R"(,"remove":400,"limit":1)"),
      request(
          "sticks", "solve",
          text("equation", "8" + times(400, "=8")) + R"(,"remove":800,"limit":1,"chains":true)"),
      request("sticks", "build", R"("matches":1000,"shape":"a+b=c","limit":1)"),
      request("sticks", "build", R"("matches":1000,"shape":"a*b=c","limit":1)")};
  for (std::string search : searches) {
    search.insert(1, R"("time-limit":1,)");
    const std::string reply = answer_with_stack(search, 128);
    EXPECT_TRUE(reply.find(R"("status":"solved")") != std::string::npos ||
                reply.find(R"("status":"undecided")") != std::string::npos)
        << search.substr(0, 100) << reply.substr(0, 300);
  }
}

}  // namespace
}  // namespace suan::commands
