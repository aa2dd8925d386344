#pragma once

#include "app/jobs/latest_job.h"
#include "app/link/gateway.h"
#include "app/shell/panel.h"

#include <QImage>
#include <QTimer>

#include <functional>

namespace playscope::app {

class Banner;
class ElidedLabel;
class ScreenView;

/// The game's screen, live while the panel is in view. The pointer selects objects in it, or plays.
class ScreenPanel : public Panel {
    Q_OBJECT

public:
    explicit ScreenPanel(const Workbench& workbench);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showMode();
    void updateWatching();
    void showFrame(const Reply& reply);
    void showProblem(const QString& title, const QString& hint);
    void forgetTarget();
    QJsonObject argumentsAt(QPointF point) const;
    /// False, with the reason in the status line, if the game no longer shows what the picture does.
    bool checkIsLive();
    /// `found` gets the reference of the object at that point, or an empty one.
    void pick(QPointF point, const std::function<void(const QString&)>& found);
    void outline(const QString& reference);
    void act(const QString& tool, const QJsonObject& arguments);
    void save();
    /// `makePicture` runs on another thread.
    void saveAs(const std::function<QImage()>& makePicture);

    Workbench m_workbench;
    ScreenView* m_view;
    ElidedLabel* m_status;
    ElidedLabel* m_size;
    Banner* m_problem;
    QAction* m_select;
    QAction* m_tap;
    QAction* m_pause;
    QAction* m_copy;
    QAction* m_save;
    /// A dock behind another's tab is only moved out of view, and gets no event for that.
    QTimer m_review;
    Query m_query;
    std::unique_ptr<Gateway::Watch> m_watch;
    std::unique_ptr<Gateway::Watch> m_outlined;
    std::unique_ptr<Gateway::Watch> m_picking;
    LatestJob m_decoding;
    LatestJob m_saving;
    QSizeF m_screen;
    bool m_hasFailed = false;
};

} // namespace playscope::app
