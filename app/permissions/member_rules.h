#pragma once

#include "app/tree/record_model.h"

#include <QDialog>

namespace playscope::app {

class Policy;
struct Target;

/// The members that the person has allowed or denied for one game.
class MemberRuleModel : public RecordModel {
    Q_OBJECT

public:
    MemberRuleModel() : RecordModel({tr("Member"), tr("Decision")}) {}
    /// Each member with its decision.
    void setRules(const QJsonObject& rules);

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;
};

/// Lists, adds and removes them. It deletes itself when it closes.
class MemberRulesDialog : public QDialog {
    Q_OBJECT

public:
    MemberRulesDialog(Policy& policy, const Target& game, QWidget* parent);

private:
    MemberRuleModel m_model;
};

} // namespace playscope::app
