// libFuzzer's way in. PLAYSCOPE_FUZZ_TARGET chooses the target.

#include "protocol/tools/aliases.h"
#include "protocol/tools/catalog.h"
#include "tests/fuzz/target.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <random>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

namespace playscope::fuzz {
namespace {

const FuzzTarget* chosenTarget = nullptr;

/// Nearly every change of a byte makes JSON malformed, and would never get past the JSON library.
class TreeMutator {
public:
    // NOLINTNEXTLINE(bugprone-random-generator-seed): each mutation is seeded by libFuzzer.
    TreeMutator()
    {
        for (const ToolDeclaration& tool : toolCatalog()) {
            m_toolNames.push_back(tool.name);
            learn(tool.input);
        }
        for (const ToolAlias& alias : toolAliases())
            m_toolNames.push_back(alias.name);
    }

    void mutate(Json& tree, unsigned seed)
    {
        m_random.seed(seed);
        std::vector<Place> places;
        collect(tree, nullptr, {}, places);
        const Place& kept = pick(places);
        if (m_seen.size() < kMaxSeen)
            m_seen.emplace_back(kept.key, *kept.value);
        else
            m_seen[m_random() % kMaxSeen] = {kept.key, *kept.value};

        const Place& place = pick(places);
        switch (m_random() % 8) {
        case 0:
            return remove(place);
        case 1:
            *place.value = pick(m_edges);
            return;
        case 2:
            *place.value = pick(m_seen).second;
            return;
        case 3:
            return addBeside(place);
        default:
            return change(*place.value);
        }
    }

private:
    static constexpr std::size_t kMaxSeen = 2048;

    struct Place {
        Json* value;
        Json* parent;
        std::string key;
    };

    template <typename List>
    const typename List::value_type& pick(const List& list)
    {
        return list[m_random() % list.size()];
    }

    void learn(const Schema& schema)
    {
        m_words.insert(m_words.end(), schema.choices.begin(), schema.choices.end());
        for (const Schema& item : schema.items)
            learn(item);
        for (const Property& property : schema.properties) {
            m_words.push_back(property.name);
            learn(property.schema);
        }
    }

    static void collect(Json& value, Json* parent, std::string key, std::vector<Place>& places)
    {
        places.push_back({&value, parent, std::move(key)});
        for (auto each = value.begin(); value.is_structured() && each != value.end(); ++each)
            collect(*each, &value, value.is_object() ? each.key() : "", places);
    }

    static void remove(const Place& place)
    {
        if (place.parent && place.parent->is_object())
            place.parent->erase(place.key);
        else if (place.parent)
            place.parent->erase(static_cast<std::size_t>(place.value - &place.parent->front()));
    }

    void addBeside(const Place& place)
    {
        if (place.parent && place.parent->is_array())
            place.parent->push_back(Json(*place.value));
        else if (place.parent)
            (*place.parent)[m_random() % 2 == 0 ? std::string(pick(m_words)) : changed(place.key)] = Json(*place.value);
    }

    void change(Json& value)
    {
        if (value.is_object()) {
            const auto& [key, seen] = pick(m_seen);
            value[key] = seen;
        } else if (value.is_array()) {
            value.push_back(pick(m_seen).second);
        } else if (value.is_boolean()) {
            value = !value.get<bool>();
        } else if (value.is_number_integer() && m_random() % 2 == 0) {
            value = static_cast<std::int64_t>(value.get<std::uint64_t>() ^ (std::uint64_t{1} << m_random() % 64));
        } else if (value.is_number()) {
            value = m_random() % 8;
        } else if (!value.is_string()) {
            value = pick(m_edges);
        } else if (const auto& text = value.get_ref<const std::string&>(); findToolOrAlias(text)) {
            value = pick(m_toolNames);
        } else {
            value = m_random() % 8 == 0 ? std::string(pick(m_words)) : changed(text);
        }
    }

    static std::string changed(std::string text)
    {
        const std::size_t size = text.size();
        text.resize(size + 32);
        text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
        return text;
    }

    const Json m_edges =
        Json::parse(R"([null, true, "", [], {}, [[]], "null", "{}", "[1]", "\u0000", "\ud83d\ude00", 0, 1,
        -1, 0.5, -1.5, 1e300, -1e300, 1e19, 255, 65536, 2147483648, 4294967295, 4294967296, 9007199254740993,
        4611686018427387903, 9223372036854775807, -9223372036854775808, 18446744073709551615])");
    std::vector<std::string_view> m_toolNames;
    std::vector<std::string_view> m_words;
    /// Members of earlier inputs, with their keys.
    std::vector<std::pair<std::string, Json>> m_seen;
    std::minstd_rand m_random;
};

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/)
{
    const char* name = std::getenv("PLAYSCOPE_FUZZ_TARGET");
    chosenTarget = targetNamed(name ? name : "");
    if (chosenTarget)
        return 0;
    std::cerr << "Set PLAYSCOPE_FUZZ_TARGET to one of:";
    for (const FuzzTarget& target : allTargets())
        std::cerr << ' ' << target.name;
    std::cerr << '\n';
    std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    chosenTarget->run({reinterpret_cast<const char*>(data), size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize, unsigned seed)
{
    if (chosenTarget->form == FuzzTarget::Form::Tree && seed % 16 != 0) {
        static TreeMutator mutator;
        if (Json tree = treeOf({reinterpret_cast<const char*>(data), size}); tree.is_structured()) {
            mutator.mutate(tree, seed);
            if (const std::string text = toText(tree); text.size() <= maxSize)
                return static_cast<std::size_t>(std::ranges::copy(text, data).out - data);
        }
    }
    return LLVMFuzzerMutate(data, size, maxSize);
}

} // namespace playscope::fuzz
