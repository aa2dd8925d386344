#pragma once

#include "app/shell/main_window.h"
#include "app/widgets/tree_view.h"
#include "tests/support/sandbox.h"

#include <QDockWidget>
#include <QMultiHash>
#include <QTranslator>

namespace playscope::test {

/// The real window on a sandbox's gateway, worked by its English words in whatever language it shows.
class Desk {
public:
    /// What a screen of 1366×768 leaves beside a title bar and a task bar.
    static constexpr QSize kRoom{1366, 690};

    /// `translation` is a .qm file, or empty for English.
    explicit Desk(Sandbox& sandbox, const QString& translation = {});

    app::MainWindow& window() const { return *m_window; }
    QStringList panelIds() const;
    QDockWidget& dock(const QString& id) const { return *m_window->findChild<QDockWidget*>(id); }
    /// Brings the panel on screen.
    QDockWidget& open(const QString& id) const;
    /// Whether nothing on screen in the panel says that it is still loading.
    bool isSettled(const QString& id) const;

    /// Null if the panel has none with this accessible name.
    template <typename Kind>
    Kind* find(const QString& id, const QString& name) const
    {
        for (Kind* each : dock(id).findChildren<Kind*>()) {
            if (means(each->accessibleName(), name))
                return each;
        }
        return nullptr;
    }
    app::TreeView& view(const QString& id, const QString& name) const { return *find<app::TreeView>(id, name); }
    int rows(const QString& id, const QString& name) const { return view(id, name).model()->rowCount(); }

    /// Triggers an action of a panel, or with an empty id of the window, once it is enabled. False if it never is.
    [[nodiscard]] bool trigger(const QString& id, const QString& text) const;
    /// Opens the panel, and selects the row at the end of `path`. False if that never appears.
    [[nodiscard]] bool pick(const QString& id, const QString& name, const QStringList& path) const;

private:
    /// Remembers what each text became.
    class Wording : public QTranslator {
    public:
        QString translate(const char* context, const char* source, const char* comment, int count) const override;

        mutable QMultiHash<QString, QString> said;
    };

    bool means(const QString& shown, const QString& english) const;

    Wording m_wording;
    std::unique_ptr<app::MainWindow> m_window;
};

} // namespace playscope::test
