#pragma once

#include "protocol/error.h"

#include <span>

namespace playscope::agent::probe {

struct Instruction {
    std::size_t offset = 0;
    std::size_t size = 0;

    std::size_t end() const { return offset + size; }
};

/// Instructions in a row that cannot fault and can run from anywhere. Whatever runs the last has run all of them.
using Run = std::vector<Instruction>;

struct Epilogue {
    /// Its last instruction takes down the frame.
    Run run;
    /// A jump follows, and not a return.
    bool isTailCall = false;
};

/// Where a method that Mono compiled begins and ends.
struct BodyShape {
    Run prologue;
    /// The prologue starts with `push rbp`.
    bool hasFramePointer = false;
    std::vector<Epilogue> epilogues;
    /// For each byte, whether it may change: the runtime retargets calls as their callees are compiled.
    std::vector<bool> isVolatile;
};

/// Fails with the reason, as a clause.
Result<BodyShape> shapeOf(std::span<const std::byte> code);

} // namespace playscope::agent::probe
