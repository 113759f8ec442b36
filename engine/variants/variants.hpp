// The one list of rule sets, and the way from a choice at run time into code compiled for it.
#pragma once

#include <array>
#include <utility>
#include <variant>

#include "engine/variants/czech.hpp"
#include "engine/variants/gothic.hpp"
#include "engine/variants/rule_set.hpp"

namespace orloj {

// The first is the default.
using AnyVariant = std::variant<Czech, CzechFederation, Gothic>;

inline constexpr auto kVariants = []<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
  return std::array{AnyVariant(std::in_place_index<kIndex>)...};
}
(std::make_index_sequence<std::variant_size_v<AnyVariant>>());

// Calls `visit(V{})` with the type of the rule set, as in `[&]<Variant V>(V) { ... }`.
template <typename Visit>
decltype(auto) with_variant(RuleSet rules, Visit&& visit) {
  return std::visit(std::forward<Visit>(visit), kVariants[rules.index()]);
}

}  // namespace orloj
