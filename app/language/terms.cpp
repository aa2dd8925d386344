#include "app/language/terms.h"

#include "protocol/error.h"

#include <QAction>
#include <QCoreApplication>
#include <QRegularExpression>

namespace playscope::app {
namespace {

struct Terms {
    Q_DECLARE_TR_FUNCTIONS(Terms)
};

constexpr const char* kTerms[] = {
    // Capabilities.
    QT_TRANSLATE_NOOP("Terms", "read"),
    QT_TRANSLATE_NOOP("Terms", "discovery"),
    QT_TRANSLATE_NOOP("Terms", "properties"),
    QT_TRANSLATE_NOOP("Terms", "writes"),
    QT_TRANSLATE_NOOP("Terms", "tracing"),
    QT_TRANSLATE_NOOP("Terms", "invocation"),
    QT_TRANSLATE_NOOP("Terms", "destructive"),
    QT_TRANSLATE_NOOP("Terms", "screen"),
    QT_TRANSLATE_NOOP("Terms", "input"),
    QT_TRANSLATE_NOOP("Terms", "scripting"),
    QT_TRANSLATE_NOOP("Terms", "editor"),
    QT_TRANSLATE_NOOP("Terms", "export"),
    // Decisions, and what became of a call.
    QT_TRANSLATE_NOOP("Terms", "allow"),
    QT_TRANSLATE_NOOP("Terms", "ask"),
    QT_TRANSLATE_NOOP("Terms", "deny"),
    QT_TRANSLATE_NOOP("Terms", "allowed"),
    QT_TRANSLATE_NOOP("Terms", "approved"),
    QT_TRANSLATE_NOOP("Terms", "refused"),
    QT_TRANSLATE_NOOP("Terms", "ok"),
    QT_TRANSLATE_NOOP("Terms", "pending"),
    // Verdicts of a test run.
    QT_TRANSLATE_NOOP("Terms", "failed"),
    QT_TRANSLATE_NOOP("Terms", "runtime_timeout"),
    QT_TRANSLATE_NOOP("Terms", "test_filter_no_match"),
    QT_TRANSLATE_NOOP("Terms", "no_tests"),
    QT_TRANSLATE_NOOP("Terms", "in_progress"),
    QT_TRANSLATE_NOOP("Terms", "infrastructure_error"),
    QT_TRANSLATE_NOOP("Terms", "unity_unproven"),
    // Modes of a trace.
    QT_TRANSLATE_NOOP("Terms", "values"),
    QT_TRANSLATE_NOOP("Terms", "timing"),
    QT_TRANSLATE_NOOP("Terms", "count"),
    // Levels of the log.
    QT_TRANSLATE_NOOP("Terms", "warning"),
    QT_TRANSLATE_NOOP("Terms", "error"),
    QT_TRANSLATE_NOOP("Terms", "assert"),
    QT_TRANSLATE_NOOP("Terms", "exception"),
    // The doctor's findings.
    QT_TRANSLATE_NOOP("Terms", "problem"),
    QT_TRANSLATE_NOOP("Terms", "note"),
    QT_TRANSLATE_NOOP("Terms", "doctor"),
    QT_TRANSLATE_NOOP("Terms", "game"),
    QT_TRANSLATE_NOOP("Terms", "install"),
    QT_TRANSLATE_NOOP("Terms", "metadata"),
    QT_TRANSLATE_NOOP("Terms", "running"),
    QT_TRANSLATE_NOOP("Terms", "support"),
};

const char* headingOf(ErrorCode code)
{
    switch (code) {
    case ErrorCode::ToolNotAllowed:
    case ErrorCode::ReadPermissionRequired:
    case ErrorCode::DiscoveryPermissionRequired:
    case ErrorCode::PropertyPermissionRequired:
    case ErrorCode::WritePermissionRequired:
    case ErrorCode::GamePermissionRequired:
    case ErrorCode::DestructivePermissionRequired:
    case ErrorCode::PermissionRequired:
    case ErrorCode::ProjectNotTrusted:
    case ErrorCode::ProjectActionMutationApprovalRequired:
    case ErrorCode::MemberUnsafe:
        return QT_TRANSLATE_NOOP("Terms", "Not permitted");
    case ErrorCode::InvalidRequest:
    case ErrorCode::InvalidArguments:
    case ErrorCode::InvalidValue:
    case ErrorCode::InvalidReference:
    case ErrorCode::ReferenceKindMismatch:
    case ErrorCode::TargetTypeMismatch:
    case ErrorCode::RequestKeyReused:
    case ErrorCode::ScenarioInvalid:
        return QT_TRANSLATE_NOOP("Terms", "Invalid input");
    case ErrorCode::TargetRequired:
    case ErrorCode::SelectionRequired:
    case ErrorCode::Ambiguous:
        return QT_TRANSLATE_NOOP("Terms", "A choice is needed");
    case ErrorCode::RateLimited:
    case ErrorCode::Busy:
    case ErrorCode::EditorBusy:
    case ErrorCode::TestsBusy:
    case ErrorCode::ScenarioAlreadyRunning:
        return QT_TRANSLATE_NOOP("Terms", "Busy");
    case ErrorCode::Timeout:
    case ErrorCode::EditorIdleTimeout:
        return QT_TRANSLATE_NOOP("Terms", "Timed out");
    case ErrorCode::Cancelled:
    case ErrorCode::ScanSuperseded:
        return QT_TRANSLATE_NOOP("Terms", "Cancelled");
    case ErrorCode::OutcomeUnknown:
    case ErrorCode::RequestLifecycleReset:
        return QT_TRANSLATE_NOOP("Terms", "Outcome unknown");
    case ErrorCode::ResultTooLarge:
        return QT_TRANSLATE_NOOP("Terms", "Result too large");
    case ErrorCode::BridgeStopped:
    case ErrorCode::TargetUnavailable:
        return QT_TRANSLATE_NOOP("Terms", "Target unreachable");
    case ErrorCode::ToolNotFound:
    case ErrorCode::TargetNotFound:
    case ErrorCode::ObjectUnavailable:
    case ErrorCode::ComponentUnavailable:
    case ErrorCode::TypeUnavailable:
    case ErrorCode::MethodUnavailable:
    case ErrorCode::WatchNotFound:
    case ErrorCode::NotFound:
    case ErrorCode::MemberNotFound:
    case ErrorCode::TraceNotFound:
    case ErrorCode::ScenarioResultNotFound:
        return QT_TRANSLATE_NOOP("Terms", "Not found");
    case ErrorCode::ReferenceExpired:
    case ErrorCode::ReferenceCollected:
        return QT_TRANSLATE_NOOP("Terms", "The object is gone");
    case ErrorCode::ValueChanged:
        return QT_TRANSLATE_NOOP("Terms", "The value has changed");
    case ErrorCode::RuntimeUnavailable:
    case ErrorCode::ToolUnsupported:
    case ErrorCode::OperationUnavailable:
    case ErrorCode::ScreenUnavailable:
        return QT_TRANSLATE_NOOP("Terms", "Not available");
    case ErrorCode::ByteArrayReadFailed:
    case ErrorCode::ObjectReadFailed:
    case ErrorCode::CaptureUnreadable:
        return QT_TRANSLATE_NOOP("Terms", "Cannot read");
    case ErrorCode::MemberNotWritable:
    case ErrorCode::WriteFailed:
    case ErrorCode::StorageFailed:
    case ErrorCode::ExportFailed:
        return QT_TRANSLATE_NOOP("Terms", "Cannot write");
    case ErrorCode::EditorInPlayMode:
        return QT_TRANSLATE_NOOP("Terms", "The Editor is in Play Mode");
    case ErrorCode::DirtyScene:
        return QT_TRANSLATE_NOOP("Terms", "A scene has unsaved changes");
    case ErrorCode::CompileBroken:
        return QT_TRANSLATE_NOOP("Terms", "The scripts do not compile");
    case ErrorCode::ScriptFailed:
        return QT_TRANSLATE_NOOP("Terms", "Script error");
    default:
        return QT_TRANSLATE_NOOP("Terms", "Failed");
    }
}

} // namespace

QString termText(const QString& word)
{
    for (const char* term : kTerms) {
        if (word == QLatin1String(term))
            return Terms::tr(term);
    }
    return word;
}

QString termsText(const QStringList& words)
{
    QStringList texts;
    for (const QString& word : words)
        texts << termText(word);
    //: Between the items of a list.
    return texts.join(Terms::tr(", "));
}

QString errorText(const QString& code, const QString& message)
{
    if (code.isEmpty())
        return message;
    const char* english = headingOf(parseErrorCode(code.toStdString()).value_or(ErrorCode::InternalError));
    const QString heading = Terms::tr(english);
    return heading == QLatin1String(english) ? message : Terms::tr("%1: %2").arg(heading, message);
}

QString withoutMnemonic(QString label, const QAction& action)
{
    static const QRegularExpression kBracketed(QStringLiteral("\\(&\\w\\)"));
    const QString mnemonic = kBracketed.match(action.text()).captured().remove(u'&');
    return label.remove(mnemonic);
}

} // namespace playscope::app
