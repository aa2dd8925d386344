#pragma once

#include "gateway/access/approvals.h"
#include "gateway/access/policy.h"
#include "gateway/audit/audit_log.h"
#include "gateway/targets/target_registry.h"

namespace playscope::gateway {

class ApprovedCalls;
class Clients;
struct Darkroom;
class DecodedDocuments;
class EditSets;
class Journal;
class LastReadTestRun;
class Projects;
class Scripts;
class Scenarios;
class SnapshotStore;
class TraceStore;
class Worker;

/// The parts of a gateway that its interfaces share. They belong to the loop's thread, and outlive every request.
struct Services {
    EventLoop& loop;
    Policy& policy;
    TokenStore& tokens;
    Approvals& approvals;
    AuditLog& audit;
    TargetRegistry& targets;
    Journal& journal;
    SnapshotStore& snapshots;
    EditSets& editSets;
    TraceStore& traces;
    Darkroom& darkroom;
    DecodedDocuments& documents;
    LastReadTestRun& lastReadTestRun;
    ApprovedCalls& approvedCalls;
    Clients& clients;
    Projects& projects;
    /// For work of at most seconds that must not hold up the loop.
    Worker& worker;
    Scripts& scripts;
    Scenarios& scenarios;
    /// Where tools write files. A caller has only its own part: `ToolCall::outputFolder`.
    std::filesystem::path output;
};

} // namespace playscope::gateway
