#pragma once

#include "app/inspector/inspector_model.h"
#include "app/shell/panel.h"

namespace playscope::app {

class Banner;
class ElidedLabel;
class ObjectTabBar;
class TreeView;

class InspectorPanel : public Panel {
    Q_OBJECT

public:
    explicit InspectorPanel(const Workbench& workbench);

private:
    void setUpView();
    void addActions();
    void updateActions();
    void updateState();
    void openSections(int first, int last);
    void rememberSection(const QModelIndex& row, bool open);
    void activate(const QModelIndex& row);
    void runGetters();
    void copyValue();
    void showMenu(const QPoint& point);
    void showHeading();
    void pickColor();
    QModelIndex currentValue() const;

    Workbench m_workbench;
    InspectorModel m_model;
    ObjectTabBar* m_tabs;
    ElidedLabel* m_title;
    ElidedLabel* m_path;
    Banner* m_stateBanner;
    Banner* m_errorBanner;
    TreeView* m_view;
    QAction* m_edit = nullptr;
    QAction* m_pickColor = nullptr;
    QAction* m_setNull = nullptr;
    QAction* m_runGetters = nullptr;
    QAction* m_goTo = nullptr;
    QAction* m_open = nullptr;
    QAction* m_copyValue = nullptr;
    QAction* m_pasteValue = nullptr;
    QAction* m_watch = nullptr;
    QAction* m_alarm = nullptr;
    QAction* m_removeComponent = nullptr;
    /// By component type, what the person opened or closed, so that it carries over to the next object.
    QHash<QString, bool> m_sectionOpen;
};

} // namespace playscope::app
