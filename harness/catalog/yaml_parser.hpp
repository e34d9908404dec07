#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "catalog/yaml.hpp"

namespace cufcheck {

inline constexpr std::size_t yaml_size_limit = std::size_t{4} << 20U;  ///< With aliases expanded.
inline constexpr std::size_t yaml_value_limit = 200'000;               ///< With aliases expanded.
inline constexpr std::size_t yaml_depth_limit = 16;

/// Reads one YAML document, with LF or CRLF and any byte-order mark. A syntax error, a duplicate
/// key, a tab for indentation or a document past the limits throws BadInput with `name` and the
/// line.
Yaml parse_yaml(std::string_view text, const std::string& name);

Yaml read_yaml(const std::filesystem::path& file);

}  // namespace cufcheck
