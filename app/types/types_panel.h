#pragma once

#include "app/link/listing.h"
#include "app/shell/panel.h"
#include "app/types/type_models.h"

class QComboBox;

namespace playscope::app {

class ElidedLabel;
class FilterField;
class InstancesPane;
class ListingView;

/// From left to right: a search of types or members, one type's members, and its instances.
class TypesPanel : public Panel {
    Q_OBJECT

public:
    explicit TypesPanel(const Workbench& workbench);

private:
    QWidget* makeSearchPane();
    QWidget* makeTypePane();
    void addCommands();
    void search();
    void showMatches();
    /// `reference` is a type, or an object of it.
    void openType(const QString& reference, const QString& memberFilter);
    void showMembers();
    void invoke();
    void updateActions();
    QString typeReference() const { return m_members.fact("type_reference").toString(); }
    /// The row that the person chose last, in either list.
    QJsonObject chosenRecord() const;

    Workbench m_workbench;
    Listing m_matches;
    Listing m_members;
    TypeMatchModel m_matchModel;
    TypeMemberModel m_memberModel;
    ListingView* m_matchView;
    ListingView* m_memberView;
    InstancesPane* m_instances;
    FilterField* m_search;
    QComboBox* m_scope;
    ElidedLabel* m_count;
    ElidedLabel* m_title;
    FilterField* m_memberFilter;
    QAction* m_statics = nullptr;
    QAction* m_findInstances = nullptr;
    QAction* m_invoke = nullptr;
    QAction* m_trace = nullptr;
};

} // namespace playscope::app
