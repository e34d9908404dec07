#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace cufcheck::test {

/// The state of the stand-in CUDA runtime that these tests link.
struct FakeDevice {
  std::string log;  ///< A letter for each step; `~` for a cache flush and `|` for an event.
  float clock_ms = 0;
  int error = 0;
  std::size_t free_bytes = std::size_t{1} << 34U;
  std::vector<std::vector<std::size_t>> flushes;  ///< The bytes of each fill, for each `~`.
  int allocations = 0;
};

constexpr int fake_cache_bytes = 4096;

FakeDevice& fake_device();

}  // namespace cufcheck::test
