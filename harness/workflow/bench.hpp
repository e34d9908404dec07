#pragma once

#include <string>
#include <vector>

#include "model/error.hpp"
#include "workflow/run.hpp"

namespace cufcheck {

struct BenchOptions {
  BuildOptions build;
  Presentation presentation;
  std::vector<std::string> bytes;  ///< Lists with commas, in place of the cases' own sizes.
  std::vector<std::string> members;
  int processes = 4;
  double budget_seconds = 0;  ///< 0 for none.
  double timeout_seconds = 120;
};

/// Times the timed variants and their twins on the first GPU, and writes and prints the record.
ExitStatus bench(const BenchOptions& options);

}  // namespace cufcheck
