#pragma once

// Pieces that several declarations share.

#include "protocol/tools/catalog.h"

namespace playscope::tools {

void declareGatewayTools(std::vector<ToolDeclaration>& catalog);
void declareSceneTools(std::vector<ToolDeclaration>& catalog);
void declareMemberTools(std::vector<ToolDeclaration>& catalog);
void declareTraceTools(std::vector<ToolDeclaration>& catalog);

/// The largest integer that every JSON client reads exactly.
inline constexpr std::int64_t kMaxSafeInteger = (std::int64_t{1} << 53) - 1;

/// The argument that names a GameObject by its place in the hierarchy.
Property pathArgument();
Property offsetArgument();

/// `properties`, after `first`.
std::vector<Property> operator+(std::vector<Property> first, const std::vector<Property>& properties);

} // namespace playscope::tools
