// What the agent reads inside a game: parts of a call's arguments, and machine code.

#include "agent-dll/probe/arm64/body_shape.h"
#include "agent-dll/probe/x86_64/body_shape.h"
#include "agent-dll/references/reference_codec.h"
#include "agent-dll/runtime/types.h"
#include "agent-dll/ui/selector.h"
#include "agent-dll/values/member_path.h"
#include "agent-dll/values/scalar.h"
#include "protocol/decimal.h"
#include "tests/fuzz/target.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace playscope::fuzz {
namespace {

namespace probe = agent::probe;

bool fuzzMemberPath(std::string_view input)
{
    const auto steps = agent::parseMemberPath(input);
    if (!steps)
        return false;
    std::string joined;
    for (const agent::PathStep& step : *steps)
        joined = agent::joinPaths(joined, step.text);
    expect(steps->size() <= agent::kMaxPathSteps && joined == input, "the steps make up the path");
    return true;
}

bool fuzzReference(std::string_view input)
{
    agent::ReferenceCodec codec("0a1b2c3d");
    agent::Token token;
    std::copy_n(input.begin(), std::min(input.size(), sizeof token.number), reinterpret_cast<char*>(&token.number));
    expect(codec.decode(codec.encode(token)) == token, "a reference leads back to its token");

    const Result<agent::Token> decoded = codec.decode(input);
    if (!decoded)
        return false;
    expect(codec.encode(*decoded) == input, "a token has one spelling");
    codec.expireAll();
    expect(codec.decode(input).error().code == ErrorCode::ReferenceExpired, "a reference expires with its domain");
    return true;
}

/// As text and as JSON, into each type of number.
bool fuzzNumber(std::string_view input)
{
    using agent::Storage;
    constexpr std::pair<Storage, std::size_t> kKinds[] = {
        {Storage::Signed, 1},   {Storage::Signed, 4}, {Storage::Signed, 8}, {Storage::Unsigned, 2},
        {Storage::Unsigned, 8}, {Storage::Float, 4},  {Storage::Float, 8},  {Storage::Struct, sizeof(Decimal)}};
    bool isTaken = false;
    for (const auto& [storage, size] : kKinds) {
        agent::Type type;
        type.storage = storage;
        type.size = size;
        type.nameSpace = "System";
        type.name = storage == Storage::Struct ? "Decimal" : "Number";
        type.isClassLibrary = true;
        for (const Json& value : {Json(input), treeOf(input)}) {
            std::array<std::byte, sizeof(Decimal)> first{};
            std::array<std::byte, sizeof(Decimal)> second{};
            if (!agent::storeNumber(type, first.data(), value)) {
                expect(first == second, "a number that is refused stores nothing");
                continue;
            }
            const Json shown = treeOf(toText(agent::numberToJson(type, first.data())));
            expect(agent::storeNumber(type, second.data(), shown) && (first == second || shown == "NaN"),
                   "what is read can be written back unchanged");
            isTaken = true;
        }
    }
    return isTaken;
}

bool fuzzSelector(std::string_view input)
{
    const Json object = treeOf(input);
    if (!object.is_object())
        return false;
    const auto selector = agent::Selector::parse(object);
    expect(selector.has_value() == agent::Selector::of({{"selector", object}}).has_value(), "both ways agree");
    return selector && !selector->isEmpty();
}

void checkRun(const probe::Run& run, std::size_t codeSize)
{
    expect(!run.empty() && run.back().offset + run.back().room() <= codeSize, "a patch stays inside its function");
    for (std::size_t index = 1; index < run.size(); ++index)
        expect(run[index].offset == run[index - 1].end(), "the instructions of a run follow each other");
}

bool fuzzX64Code(std::string_view input)
{
    // The bytes up to the next function are read too, as padding.
    struct alignas(16) Line {
        std::byte bytes[16];
    };
    std::vector<Line> memory(input.size() / sizeof(Line) + 1);
    const std::span all = std::as_writable_bytes(std::span(memory));
    std::ranges::fill(all, std::byte{0xCC});
    std::ranges::copy(std::as_bytes(std::span(input)), all.begin());
    const std::span code = all.first(input.size());

    bool hasExit = false;
    for (const Result<probe::BodyShape>& shape : {probe::shapeOfJitCode(code), probe::shapeOfCompiledCode(code, true),
                                                  probe::shapeOfCompiledCode(code, false)}) {
        if (!shape)
            continue;
        expect(shape->code.size() <= all.size() && shape->isVolatile.size() == shape->code.size(), "the sizes agree");
        checkRun(shape->prologue, shape->code.size());
        std::size_t end = 0;
        for (const probe::Epilogue& epilogue : shape->epilogues) {
            checkRun(epilogue.run, shape->code.size());
            expect(epilogue.run.front().offset >= end, "no two exits overlap");
            end = epilogue.run.back().offset + epilogue.run.back().room();
            hasExit = true;
        }
    }
    return hasExit;
}

bool fuzzArm64Code(std::string_view input)
{
    std::vector<probe::A64> code(input.size() / probe::A64::kSize);
    std::copy_n(input.begin(), code.size() * probe::A64::kSize, reinterpret_cast<char*>(code.data()));
    bool hasExit = false;
    for (const auto kind : {probe::CodeKind::Jit, probe::CodeKind::Compiled, probe::CodeKind::CompiledStart}) {
        const Result<probe::ProbePoints> points = probe::probePointsOf(code, kind);
        if (!points)
            continue;
        expect(points->entry < code.size(), "the entry is inside its function");
        std::size_t next = points->entry;
        for (const probe::ProbePoints::Exit& exit : points->exits) {
            expect(exit.index >= next && exit.index < code.size(), "each exit is a place of its own in the function");
            next = exit.index + 1;
            hasExit = true;
        }
    }
    return hasExit;
}

constexpr FuzzTarget kAgentTargets[] = {
    {"member_path", fuzzMemberPath}, {"reference", fuzzReference},
    {"number", fuzzNumber},          {"selector", fuzzSelector, FuzzTarget::Form::Tree},
    {"x64_code", fuzzX64Code},       {"arm64_code", fuzzArm64Code},
};

} // namespace

std::span<const FuzzTarget> agentTargets()
{
    return kAgentTargets;
}

} // namespace playscope::fuzz
