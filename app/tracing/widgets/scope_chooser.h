#pragma once

#include "app/tracing/source/trace_source.h"

#include <QComboBox>

namespace playscope::app {

/// Offers each game and capture, with its traces under it.
class ScopeChooser : public QComboBox {
    Q_OBJECT

public:
    enum class Offers { Everything, CapturesAndTraces };

    ScopeChooser(const TraceSource& source, const QString& accessibleName, Offers offers = Offers::Everything);

    TraceScope chosen() const { return m_scopes.value(currentIndex()); }
    void choose(const TraceScope& scope);

private:
    void list();

    const TraceSource& m_source;
    Offers m_offers;
    QList<TraceScope> m_scopes;
};

} // namespace playscope::app
