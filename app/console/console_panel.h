#pragma once

#include "app/console/console_history.h"
#include "app/shell/panel.h"
#include "app/widgets/look.h"

#include <QJsonObject>
#include <QList>
#include <QSet>

namespace playscope::app {

class Banner;
class ConsoleInput;
class ElidedLabel;
class TextBox;

/// Runs the person's JavaScript in the current target.
class ConsolePanel : public Panel {
    Q_OBJECT

public:
    explicit ConsolePanel(const Workbench& workbench);

protected:
    void changeEvent(QEvent* event) override;

private:
    void run();
    void showResult(const QJsonObject& result);
    void complete(const QString& question, const QString& word);
    void print(Tone tone, const QString& text);
    void updateState();

    Gateway& m_gateway;
    TargetModel& m_targets;
    Selection& m_selection;
    ConsoleHistory m_history;
    /// Kept, to be coloured again when the theme changes.
    QList<std::pair<Tone, QString>> m_printed;
    TextBox* m_output;
    ConsoleInput* m_input;
    Banner* m_obstacle;
    ElidedLabel* m_status;
    QAction* m_run;
    QAction* m_insertSelection;
    bool m_isRunning = false;
    /// Where the last script ran.
    QString m_lastTarget;
    /// The targets whose next script starts without the variables of earlier ones.
    QSet<QString> m_resets;
};

} // namespace playscope::app
