#include "app/permissions/member_rules.h"

#include "app/link/gateway.h"
#include "app/permissions/policy.h"
#include "app/targets/target_model.h"
#include "app/widgets/controls.h"
#include "app/widgets/row_filter.h"
#include "app/widgets/tab_order.h"
#include "app/widgets/tree_view.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace playscope::app {

void MemberRuleModel::setRules(const QJsonObject& rules)
{
    QJsonArray records;
    for (auto rule = rules.begin(); rule != rules.end(); ++rule)
        records.append(QJsonObject{{"member", rule.key()}, {"allowed", rule.value() == QLatin1String("allow")}});
    setRecords(records, "member");
}

QVariant MemberRuleModel::cell(const QJsonObject& record, int column, int role) const
{
    const bool isAllowed = record["allowed"].toBool();
    if (role == Qt::DisplayRole)
        return column == 0 ? record["member"].toString() : (isAllowed ? tr("Allowed") : tr("Denied"));
    if (role == Qt::DecorationRole && column == 1)
        return isAllowed ? iconOf("check", Tone::Good) : iconOf("refused", Tone::Bad);
    return {};
}

MemberRulesDialog::MemberRulesDialog(Policy& policy, const Target& game, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Members of %1").arg(game.name));
    QLabel* explanation =
        plainLabel(tr("Methods and properties that reach files, the network, other processes or reflection are "
                      "refused. Allow one here to lift that for this game, or deny any other."),
                   Tone::Muted);
    explanation->setWordWrap(true);
    auto* view = new TreeView(tr("Listed members"));
    view->setModel(&m_model);
    view->setRootIsDecorated(false);
    view->setColumnShares({75});
    view->setEmptyText(tr("No member is listed"), tr("Name one above, and allow or deny it."));
    auto* member = new QLineEdit;
    member->setAccessibleName(tr("Member"));
    member->setPlaceholderText(tr("Namespace.Type.Member or Namespace.Type.*"));
    auto* problem = new Banner;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* remove = buttons->addButton(tr("Remove"), QDialogButtonBox::ResetRole);

    auto* column = new QVBoxLayout(this);
    auto* entry = new QHBoxLayout;
    entry->addWidget(member, 1);
    column->addWidget(explanation);
    column->addLayout(entry);
    column->addWidget(problem);
    column->addWidget(new RowFilter(*view, tr("Filter members")));
    column->addWidget(view, 1);
    column->addWidget(buttons);
    resize(em(42), em(22));

    const auto decide = [=, this, &policy, identity = game.identity](const QString& name,
                                                                     std::optional<Decision> decision) {
        policy.decideMember(identity, name, decision, this, [=](const Reply& reply) {
            problem->hide();
            if (!reply.ok())
                problem->present(Tone::Bad, reply.message);
            else if (decision)
                member->clear();
        });
    };
    for (const Decision decision : {Decision::Allow, Decision::Deny}) {
        auto* button = new QPushButton(decision == Decision::Allow ? tr("Allow") : tr("Deny"));
        button->setAutoDefault(false);
        entry->addWidget(button);
        connect(button, &QPushButton::clicked, this, [=] { decide(member->text().trimmed(), decision); });
    }
    tabAsLaidOut(*this);
    remove->setAutoDefault(false);
    connect(remove, &QPushButton::clicked, this,
            [=] { decide(view->currentIndex().siblingAtColumn(0).data().toString(), std::nullopt); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto showRules = [=, this, &policy, identity = game.identity] {
        m_model.setRules(policy.members(identity));
        remove->setEnabled(view->currentIndex().isValid());
    };
    connect(&policy, &Policy::changed, this, showRules);
    connect(view->selectionModel(), &QItemSelectionModel::currentChanged, remove,
            [remove](const QModelIndex& row) { remove->setEnabled(row.isValid()); });
    showRules();
}

} // namespace playscope::app
