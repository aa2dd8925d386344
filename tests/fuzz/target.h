#pragma once

#include "protocol/json.h"

#include <filesystem>
#include <optional>
#include <source_location>
#include <span>
#include <string_view>
#include <vector>

namespace playscope::fuzz {

/// One parser, or a few that read the same input. Its seeds and findings are in inputs/NAME.
struct FuzzTarget {
    enum class Form : std::uint8_t {
        Bytes,
        /// Most of its mutations change the tree, and so stay JSON.
        Tree,
    };

    std::string_view name;
    /// Aborts over a fault. True if the input was taken, and so went all the way through the parser.
    bool (*run)(std::string_view input);
    Form form = Form::Bytes;
};

const std::vector<FuzzTarget>& allTargets();
/// Null if there is none.
const FuzzTarget* targetNamed(std::string_view name);

std::span<const FuzzTarget> agentTargets();
std::span<const FuzzTarget> clientTargets();
std::span<const FuzzTarget> configTargets();
std::span<const FuzzTarget> gameFileTargets();
std::span<const FuzzTarget> linkTargets();
std::span<const FuzzTarget> phoneTargets();
std::span<const FuzzTarget> projectTargets();
std::span<const FuzzTarget> storedTargets();
std::span<const FuzzTarget> textTargets();
std::span<const FuzzTarget> traceTargets();

/// Aborts rather than throws, since a parser that calls back may catch.
void expect(bool holds, std::string_view promise, std::source_location place = std::source_location::current());

bool isUtf8(std::string_view text);
/// Null for what is no JSON.
Json treeOf(std::string_view input);
/// The same for a message from another of our programs. That has proved what it is, and writes each integer as one, so
/// the JSON library may cast a number unchecked. Null if one would not survive that.
Json ownTreeOf(std::string_view input);

/// An owner-only folder that goes when the process ends.
const std::filesystem::path& scratchFolder();
/// Makes or replaces an owner-only file below that folder.
std::filesystem::path scratchFile(std::string_view name, std::string_view content);
std::string contentOf(const std::filesystem::path& file);

} // namespace playscope::fuzz
