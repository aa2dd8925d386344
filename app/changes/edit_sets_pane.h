#pragma once

#include "app/changes/change_models.h"
#include "app/link/listing.h"
#include "app/shell/panel.h"

namespace playscope::app {

class ListingView;

/// The game's saved edit sets, and the edits of the selected one.
class EditSetsPane : public Panel {
    Q_OBJECT

public:
    explicit EditSetsPane(const Workbench& workbench);

signals:
    /// The outcome of something that the person did here.
    void finished(const playscope::app::Reply& reply);

private:
    void showTarget();
    void followSelected();
    /// The arguments that name the selected set.
    QJsonObject selectedSet() const;
    void run(const QString& tool, const QJsonObject& arguments);
    void deleteSelected();

    Workbench m_workbench;
    Listing m_sets;
    Listing m_edits;
    EditSetModel m_setModel;
    EditSetModel m_editModel;
    ListingView* m_view;
    QAction* m_apply;
    QAction* m_automatic;
    QAction* m_delete;
};

} // namespace playscope::app
