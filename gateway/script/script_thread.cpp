#include "gateway/script/script_thread.h"

#include "gateway/projects/extension_files.h"
#include "gateway/script/js_context.h"
#include "gateway/script/sized_thread.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

namespace playscope::gateway {
namespace {

std::atomic<std::size_t> liveScriptThreads = 0;

/// Well inside a frame of the link.
constexpr std::size_t kMaxOperationBytes = 4 << 20;

std::string refusedOperation(const std::string& message)
{
    return toText({{"error", toJson(Error{ErrorCode::InvalidValue, message})}});
}

} // namespace

class ScriptThread::Shared final : public ScriptHost {
public:
    Shared(EventLoop& eventLoop, std::filesystem::path folder) : loop(&eventLoop), modules(std::move(folder)) {}

    /// The thread's whole life.
    void serve()
    {
        JsContext context(*this);
        while (const std::optional<std::string> request = takeMail()) {
            const Result<std::string> text = context.run(*request);
            tell([ending = text ? parseJson(*text) : fail(text.error())](ScriptListener& to) mutable {
                to.ended(std::move(ending));
            });
        }
    }

    std::string send(std::string operation) override
    {
        if (operation.size() > kMaxOperationBytes)
            return refusedOperation("The arguments of one access may take 4 MiB. Pass less at a time.");
        Result<Json> parsed = parseJson(operation);
        if (!parsed || !parsed->is_object())
            return refusedOperation("The value cannot be passed to the game.");
        tell([json = std::move(*parsed)](ScriptListener& to) mutable { to.accessWanted(std::move(json)); });
        std::optional<std::string> reply = takeMail();
        return reply ? std::move(*reply) : refusedOperation("The script was stopped.");
    }

    void idle(std::chrono::duration<double, std::milli> time) override
    {
        tell([](ScriptListener& to) { to.wentIdle(); });
        std::unique_lock lock(mutex);
        changed.wait_for(lock, std::min<decltype(time)>(time, std::chrono::hours(1)), [this] { return mustStop(); });
    }

    bool mustStop() override { return isStopped; }

    Result<std::string> readModule(const std::string& path) override
    {
        if (modules.empty())
            return fail(ErrorCode::NotFound, "Only a project's tools can import files.");
        Result<std::string> text = readExtensionText(modules, path);
        const std::scoped_lock lock(mutex);
        imported[path] = hashOf(text);
        return text;
    }

    static std::size_t hashOf(const Result<std::string>& text) { return text ? std::hash<std::string>()(*text) : 0; }

    void post(std::string text)
    {
        {
            const std::scoped_lock lock(mutex);
            mail = std::move(text);
        }
        changed.notify_one();
    }

    std::mutex mutex;
    std::condition_variable changed;
    /// Null once the ScriptThread has gone, as the loop may have.
    EventLoop* loop;
    std::weak_ptr<ScriptListener> listener;
    /// A request or a reply, whichever the thread waits for.
    std::optional<std::string> mail;
    std::map<std::string, std::size_t> imported;
    std::atomic<bool> isStopped = false;
    const std::filesystem::path modules;

private:
    /// Nothing once the thread is on its own.
    std::optional<std::string> takeMail()
    {
        std::unique_lock lock(mutex);
        changed.wait(lock, [this] { return mail || !loop; });
        return std::exchange(mail, std::nullopt);
    }

    template <typename Message>
    void tell(Message message)
    {
        const std::scoped_lock lock(mutex);
        if (!loop)
            return;
        loop->post([weak = listener, message = std::move(message)]() mutable {
            if (const auto to = weak.lock())
                message(*to);
        });
    }
};

ScriptThread::ScriptThread(EventLoop& loop, std::filesystem::path modules)
    : m_shared(std::make_shared<Shared>(loop, std::move(modules)))
{
    // QuickJS checks its limit only now and then, and calls our own functions beyond it.
    startThreadWithStack(4 * JsContext::kStackLimit, [shared = m_shared] {
        shared->serve();
        --liveScriptThreads;
    });
    ++liveScriptThreads;
}

ScriptThread::~ScriptThread()
{
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->loop = nullptr;
    m_shared->isStopped = true;
    m_shared->changed.notify_one();
}

std::size_t ScriptThread::liveThreads()
{
    return liveScriptThreads;
}

void ScriptThread::run(std::string request, std::weak_ptr<ScriptListener> listener)
{
    {
        const std::scoped_lock lock(m_shared->mutex);
        m_shared->listener = std::move(listener);
    }
    m_shared->post(std::move(request));
}

void ScriptThread::answer(std::string reply)
{
    m_shared->post(std::move(reply));
}

void ScriptThread::stop()
{
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->isStopped = true;
    m_shared->changed.notify_one();
}

bool ScriptThread::hasStaleModules() const
{
    const std::scoped_lock lock(m_shared->mutex);
    return std::ranges::any_of(m_shared->imported, [this](const auto& file) {
        return Shared::hashOf(readExtensionText(m_shared->modules, file.first)) != file.second;
    });
}

} // namespace playscope::gateway
