#include "app/tracing/widgets/scope_chooser.h"

#include "app/widgets/look.h"

namespace playscope::app {

ScopeChooser::ScopeChooser(const TraceSource& source, const QString& accessibleName, Offers offers)
    : m_source(source), m_offers(offers)
{
    setAccessibleName(accessibleName);
    setToolTip(accessibleName);
    setPlaceholderText(tr("No traces"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(14);
    setMinimumWidth(em(4));
    connect(&source, &TraceSource::changed, this, &ScopeChooser::list);
    list();
}

void ScopeChooser::choose(const TraceScope& scope)
{
    setCurrentIndex(static_cast<int>(m_scopes.indexOf(scope)));
}

void ScopeChooser::list()
{
    QList<TraceScope> scopes;
    QStringList titles;
    for (const TraceOrigin& origin : m_source.origins()) {
        if (origin.isCapture() || m_offers == Offers::Everything) {
            scopes.append({origin.id, {}});
            titles << (origin.isCapture() ? origin.name : tr("All of %1").arg(origin.name));
        }
        for (const QJsonObject& trace : origin.traces) {
            scopes.append({origin.id, traceReference(trace)});
            titles << tr("%1 in %2").arg(traceTitle(trace), origin.name);
        }
    }
    // Counters change all the time, and filling the list again would close it.
    if (scopes == m_scopes)
        return;

    const TraceScope before = chosen();
    const QSignalBlocker quiet(this);
    m_scopes = scopes;
    clear();
    addItems(titles);
    choose(before);
}

} // namespace playscope::app
