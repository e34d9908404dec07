#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>
#include <random>

namespace cufcheck::timed {

/// Times work on the default stream with CUDA events, from a flushed L2 cache.
class KernelTimer {
 public:
  KernelTimer();
  ~KernelTimer();
  KernelTimer(const KernelTimer&) = delete;
  KernelTimer(KernelTimer&&) = delete;
  KernelTimer& operator=(const KernelTimer&) = delete;
  KernelTimer& operator=(KernelTimer&&) = delete;

  void start();

  /// Waits for the work, and returns the seconds since `start`.
  double stop();

 private:
  cudaEvent_t start_ = nullptr;
  cudaEvent_t stop_ = nullptr;
  void* flush_buffer_ = nullptr;
  std::size_t flush_bytes_ = 0;
  std::minstd_rand random_{std::random_device{}()};
};

}  // namespace cufcheck::timed
