#include "agent-dll/census/path_finder.h"

#include "agent-dll/text/text.h"
#include "agent-dll/world.h"

#include <map>

namespace playscope::agent {

class PathFinder::WalkJob final : public Job {
public:
    explicit WalkJob(std::shared_ptr<const Snapshot> snapshot) : m_snapshot(std::move(snapshot)) {}

    /// Link thread. False once the walk has begun.
    bool add(std::string_view path, const OnFound& onFound)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_hasBegun)
            return false;
        // A name may hold slashes, so each one may or may not end a name.
        const std::string rooted = concat(path.starts_with('/') ? "" : "/", path);
        for (std::size_t slash = rooted.find('/', 1); slash != std::string::npos; slash = rooted.find('/', slash + 1))
            m_stops[rooted.substr(0, slash)].leadsOn = true;
        m_stops[rooted].waiters.push_back(onFound);
        return true;
    }

    Progress step(World& world, Clock::time_point deadline) override
    {
        // They are let go on this thread, also if the engine throws.
        std::vector<Siblings> open = std::exchange(m_open, {});
        if (begin())
            open = rootsOfScenes(world);
        for (std::size_t seen = 1; !open.empty(); ++seen) {
            lookAtNext(world, open);
            if (seen % kObjectsBetweenClockReads == 0 && Clock::now() >= deadline) {
                m_open = std::move(open);
                return Progress::NextFrame;
            }
        }
        return Progress::Done;
    }

    bool leaveDomain(World& /*world*/) override
    {
        m_open.clear();
        return false;
    }

    void finish(Result<void> outcome) override
    {
        // A waiter may ask again, which must start another walk.
        begin();
        for (const auto& [path, stop] : m_stops) {
            for (const OnFound& waiter : stop.waiters)
                waiter(outcome.map([&found = stop.found] { return found; }));
        }
    }

private:
    static constexpr std::size_t kObjectsBetweenClockReads = 16;

    /// A path that is wanted, or is the start of one.
    struct Stop {
        bool leadsOn = false;
        std::vector<OnFound> waiters;
        std::vector<std::string> found;
    };

    /// They are read from the last to the first, so that one that goes meanwhile makes the walk skip no other.
    struct Siblings {
        /// Their parent's transform, or for roots the array of them.
        HeldObject owner;
        std::size_t left = 0;
        /// Empty for roots.
        std::string parentPath;
    };

    bool begin()
    {
        const std::scoped_lock lock(m_mutex);
        return !std::exchange(m_hasBegun, true);
    }

    std::vector<Siblings> rootsOfScenes(World& world) const
    {
        std::vector<Siblings> all;
        if (!world.engine.bindings().has(Binding::SceneRoots))
            return all;
        for (const SceneHandle scene : allScenes(world.engine, m_snapshot->facts())) {
            const ObjectArray roots = world.engine.rootsOf(scene);
            all.push_back({{world.runtime, roots.array, Hold::Strong}, roots.items.size()});
        }
        return all;
    }

    /// A GameObject or a transform, or null at the end.
    static Object* takeNext(Engine& engine, Siblings& siblings)
    {
        Object* owner = siblings.owner.get();
        if (siblings.parentPath.empty())
            return siblings.left == 0 ? nullptr : engine.itemsOf(owner).items[--siblings.left];
        const std::int32_t count = engine.isAlive(owner) ? engine.getInteger(Binding::ChildCount, owner) : 0;
        siblings.left = std::min(siblings.left, static_cast<std::size_t>(count));
        return siblings.left == 0 ? nullptr : engine.childOf(owner, static_cast<std::int32_t>(--siblings.left));
    }

    void lookAtNext(World& world, std::vector<Siblings>& open)
    {
        Engine& engine = world.engine;
        Object* object = takeNext(engine, open.back());
        if (!object)
            return open.pop_back();
        if (!engine.isAlive(object))
            return;
        m_path.assign(open.back().parentPath) += '/';
        appendUtf8(m_path, engine.getCharacters(Binding::Name, object));
        const auto stop = m_stops.find(m_path);
        if (stop == m_stops.end())
            return;

        Object* gameObject = engine.gameObjectOf(object);
        if (!stop->second.waiters.empty()) {
            std::vector<std::string>& found = stop->second.found;
            std::string reference = world.references.refer(gameObject);
            if (found.size() < 2 && std::ranges::count(found, reference) == 0)
                found.push_back(std::move(reference));
        }
        if (stop->second.leadsOn) {
            Object* transform = engine.getObject(Binding::GameObjectTransform, gameObject);
            open.push_back({{world.runtime, transform, Hold::Strong}, std::numeric_limits<std::size_t>::max(), m_path});
        }
    }

    const std::shared_ptr<const Snapshot> m_snapshot;
    std::mutex m_mutex;
    bool m_hasBegun = false;
    /// By path, with a slash in front.
    std::map<std::string, Stop> m_stops;
    std::vector<Siblings> m_open;
    std::string m_path;
};

void PathFinder::find(std::string_view path, std::shared_ptr<const Snapshot> snapshot, const OnFound& onFound)
{
    if (const std::shared_ptr<WalkJob> next = m_next.lock(); next && next->add(path, onFound))
        return;
    const auto job = std::make_shared<WalkJob>(std::move(snapshot));
    job->add(path, onFound);
    m_next = job;
    m_pump.submit(job, Lane::Calls);
}

} // namespace playscope::agent
