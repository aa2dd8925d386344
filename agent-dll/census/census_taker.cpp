#include "agent-dll/census/census_taker.h"

#include <algorithm>

namespace playscope::agent {
namespace {

constexpr std::size_t kObjectsPerClockRead = 8;
constexpr std::size_t kNameBlockUnits = 16 * 1024;

} // namespace

std::vector<SceneHandle> allScenes(Engine& engine, const CensusFacts& census)
{
    std::vector<SceneHandle> scenes = engine.listedScenes();
    for (const CensusScene& seen : census.scenes) {
        if (std::ranges::count(scenes, seen.handle) == 0 && engine.isValid(seen.handle))
            scenes.push_back(seen.handle);
    }
    return scenes;
}

CensusTaker::CensusTaker(Runtime& runtime, Types& types, Engine& engine, StatusBoard& board)
    : m_runtime(runtime), m_types(types), m_engine(engine), m_board(board), m_current{board.lastRevision()}
{
}

void CensusTaker::begin()
{
    const std::uint64_t revision = m_current.revision + 1;
    if (const auto published = m_board.snapshot(); published && published->facts().revision == m_current.revision)
        m_published = std::move(m_current);

    const std::vector<SceneHandle> scenes = m_engine.listedScenes();
    m_board.noteScenes(scenes);
    m_census = {
        .facts = {.revision = revision, .epoch = m_board.epoch(), .started = Clock::now(), .tags = {"Untagged"}}};
    const ObjectArray all = m_engine.findAllGameObjects();
    m_census.facts.stall = Clock::now() - m_census.facts.started;
    m_board.noteObjectCount(all.items.size());

    for (const SceneHandle scene : scenes)
        m_census.facts.scenes.push_back({scene, m_engine.nameOf(scene)});
    m_listedScenes = scenes.size();
    m_current = {revision, {m_runtime, all.array, Hold::Strong}};
    m_census.records.reserve(all.items.size());
    m_components.emplace(m_runtime, m_types, m_engine);
    m_signatures.clear();
    m_next = 0;
}

std::optional<CensusRecords> CensusTaker::advance(Clock::time_point deadline)
{
    const ObjectArray all = m_engine.itemsOf(m_current.array.get());
    while (m_next < all.items.size()) {
        if (Object* gameObject = all.items[m_next]; gameObject && m_engine.isAlive(gameObject))
            note(gameObject, static_cast<std::uint32_t>(m_next));
        if (++m_next % kObjectsPerClockRead == 0 && Clock::now() >= deadline)
            return std::nullopt;
    }
    m_components.reset();
    m_census.facts.hasUnlistedScene = m_census.facts.scenes.size() > m_listedScenes;
    m_census.facts.finished = Clock::now();
    return std::move(m_census);
}

void CensusTaker::note(Object* gameObject, std::uint32_t position)
{
    // The transform is always the first component, which saves a call.
    const ObjectArray components = m_components->read(gameObject);
    Object* transform = components.items.empty() ? nullptr : components.items.front();
    if (!transform)
        return;

    CensusRecords::Record record{.id = m_engine.instanceId(gameObject),
                                 .transform = m_engine.nativeIdentity(transform),
                                 .position = position,
                                 .signature = signatureOf(components.items),
                                 .tag = tagOf(gameObject),
                                 .activeSelf = m_engine.getBoolean(Binding::ActiveSelf, gameObject)};
    if (Object* parent = m_engine.getObject(Binding::Parent, transform))
        record.parent = m_engine.nativeIdentity(parent);
    else
        noteRoot(record, gameObject);
    noteName(record, m_engine.getCharacters(Binding::Name, gameObject));
    m_census.records.push_back(record);
}

void CensusTaker::noteName(CensusRecords::Record& record, std::u16string_view name)
{
    if (m_census.names.empty() || m_census.names.back().size() + name.size() > kNameBlockUnits)
        m_census.names.emplace_back().reserve(kNameBlockUnits);
    m_census.names.back() += name;
    record.nameLength = static_cast<std::uint16_t>(name.size());
}

void CensusTaker::noteRoot(CensusRecords::Record& record, Object* gameObject)
{
    const std::optional<SceneHandle> scene = m_engine.sceneOf(gameObject);
    if (!scene) {
        record.location = m_engine.locationOutsideScenes(gameObject);
        return;
    }
    // A player has no way to ask for DontDestroyOnLoad but through an object that is in it.
    std::vector<CensusScene>& scenes = m_census.facts.scenes;
    auto known = std::ranges::find(scenes, *scene, &CensusScene::handle);
    if (known == scenes.end())
        known = scenes.insert(scenes.end(), {*scene, m_engine.nameOf(*scene)});
    record.scene = static_cast<std::uint16_t>(known - scenes.begin());
}

std::uint16_t CensusTaker::tagOf(Object* gameObject)
{
    // Reading a tag makes a string, and comparing one does not.
    if (m_engine.isUntagged(gameObject))
        return 0;
    std::vector<std::string>& tags = m_census.facts.tags;
    std::string tag = m_engine.getText(Binding::Tag, gameObject);
    auto known = std::ranges::find(tags, tag);
    if (known == tags.end())
        known = tags.insert(tags.end(), std::move(tag));
    return static_cast<std::uint16_t>(known - tags.begin());
}

std::uint32_t CensusTaker::signatureOf(std::span<Object* const> components)
{
    m_classes.clear();
    for (Object* component : components)
        m_classes.push_back(component ? m_runtime.classOf(component) : nullptr);

    auto& signatures = m_census.facts.signatures;
    const auto [entry, isNew] = m_signatures.try_emplace(m_classes, static_cast<std::uint32_t>(signatures.size()));
    if (isNew) {
        std::vector<CensusComponent>& listed = signatures.emplace_back();
        for (Class* each : m_classes) {
            const Type* type = each ? &m_types.of(each) : nullptr;
            listed.push_back(
                {std::string(type ? type->fullName : kMissingScript), type && !isUnityAssembly(type->assembly)});
        }
    }
    return entry->second;
}

Object* CensusTaker::findGameObject(InstanceId id) const
{
    const std::shared_ptr<const Snapshot> snapshot = m_board.snapshot();
    const std::optional<std::uint32_t> position = snapshot ? snapshot->positionOf(id) : std::nullopt;
    if (!position)
        return nullptr;
    const Listing& listing = snapshot->facts().revision == m_current.revision ? m_current : m_published;
    return m_engine.itemsOf(listing.array.get()).items[*position];
}

} // namespace playscope::agent
