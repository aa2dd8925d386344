#pragma once

#include "app/shell/panel.h"
#include "app/tracing/source/trace_source.h"

class QMenu;

namespace playscope::app {

/// A panel that shows the scope of a TraceSource, and asks the gateway for nothing while it is off screen.
class TracingPanel : public Panel {
    Q_OBJECT

public:
    ~TracingPanel() override;

protected:
    TracingPanel(const Workbench& workbench, TraceSource& source);

    TraceSource& source() const { return m_source; }
    /// As TraceSource::query, but nothing while the panel is off screen.
    std::optional<TraceQuery> query(const QString& tool, const QJsonObject& arguments, int intervalMs) const;
    bool isOnScreen() const { return m_onScreen; }

    /// The source has changed, or the panel has come on screen or left it.
    virtual void refresh() = 0;
    /// What was read belongs to another scope. `refresh` follows.
    virtual void forget() = 0;

    QAction* addToggle(const QString& icon, const QString& text, bool checked = false);
    QWidget* makeScopeChooser();
    /// Adds the banner that says how the scope's figures fall short, if they do.
    void addShortfallBanner();
    /// What can be done with a method, wherever it is shown.
    void addMethodActions(QMenu& menu, const NamedMethod& method);
    void popUpMethodMenu(const NamedMethod& method, const QPoint& globalPosition);
    /// Opens a menu that deletes itself.
    void popUpMenu(const QPoint& globalPosition, const std::function<void(QMenu&)>& fill);

    void paintEvent(QPaintEvent* event) override;

private:
    void checkPresence();

    TraceSource& m_source;
    Navigator& m_navigator;
    QTimer m_presenceCheck;
    bool m_onScreen = false;
};

} // namespace playscope::app
