#pragma once

#include "gateway/journal/journal.h"
#include "gateway/targets/target.h"
#include "protocol/tools/catalog.h"

namespace playscope::gateway {

/// Whether the tool changes its target only by steps that the agent runs once, so that it can be run again.
bool isResumable(const ToolDeclaration& tool);
/// Whether an error of a step says that this step never started.
bool neverStarted(const Error& error);

/// One attempt at a request, which turns what happens into the entry's events.
class JournalledRun {
public:
    /// An entry that has events is taken over from an attempt that never learned its outcome. `target` may be null.
    JournalledRun(Journal& journal, JournalEntry entry, std::shared_ptr<Target> target);
    JournalledRun(const JournalledRun&) = delete;
    JournalledRun& operator=(const JournalledRun&) = delete;

    const JournalEntry& entry() const { return m_entry; }
    /// Whether any of it is known to have run.
    bool hasStarted() const { return m_entry.has(RequestEvent::Started); }

    /// Nothing may be changed before `onSaved` has succeeded.
    void submit(CapabilitySet granted, std::function<void(Result<void>)> onSaved);
    void stepStarted();
    /// The step that started last was refused, before any effect.
    void stepRefused();
    void cancelRequested();
    /// Call exactly one of these in the end. `outcome` is of the run itself, and `isHeard` is false if nobody is left
    /// to take it.
    void conclude(Result<Json> outcome, bool isHeard);
    /// The agent says that it never got to the first step.
    void disprove(const Error& error) { stopShort(error, true); }
    /// The gateway would not run it, or any more of it.
    void refuse(const Error& error);

private:
    void add(RequestEvent type, std::string reason = {});
    void stopShort(const Error& error, bool isSureOfNoEffect);
    void end();

    Journal& m_journal;
    JournalEntry m_entry;
    std::shared_ptr<Target> m_target;
    const bool m_isTakenOver;
    int m_steps = 0;
    bool m_hasHeardOfStep = false;
};

} // namespace playscope::gateway
