#pragma once

#include "app/invoke/outcome_model.h"
#include "app/link/listing.h"
#include "app/shell/object_info.h"
#include "app/shell/panel.h"

class QComboBox;
class QPlainTextEdit;
class QScrollArea;

namespace playscope::app {

class ArgumentEditor;
class ElidedLabel;
class FilterField;
class TreeView;

/// The form for calling a method of one object or type.
class InvokePanel : public Panel {
    Q_OBJECT

public:
    explicit InvokePanel(const Workbench& workbench);

private:
    void open(const ObjectInfo& owner, const QString& methodReference);
    void listMethods();
    void showForm();
    void submit();
    void call(const QJsonObject& arguments);
    void showProblem(const QString& problem);
    void updateState();
    QJsonObject method() const;
    /// The method cannot be called on the type alone.
    bool lacksObject(const QJsonObject& described) const;

    Workbench m_workbench;
    ObjectInfo m_owner;
    /// The method to choose once the list has come.
    QString m_wanted;
    Listing m_type;
    /// The methods that the combo box offers, in its order.
    QList<QJsonObject> m_offered;
    OutcomeModel m_outcome;
    std::unique_ptr<Gateway::Watch> m_call;
    ElidedLabel* m_title;
    FilterField* m_filter;
    QComboBox* m_methods;
    QScrollArea* m_form;
    QList<ArgumentEditor*> m_editors;
    TreeView* m_view;
    QPlainTextEdit* m_problem;
    QAction* m_invoke;
};

} // namespace playscope::app
