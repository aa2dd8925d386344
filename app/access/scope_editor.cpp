#include "app/access/scope_editor.h"

#include "app/language/terms.h"
#include "app/link/wire_text.h"
#include "app/targets/target_model.h"
#include "app/widgets/look.h"
#include "protocol/capability.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QJsonArray>

namespace playscope::app {
namespace {

constexpr int kColumns = 3;

} // namespace

ScopeEditor::ScopeEditor(const TargetModel& targets, const QJsonObject& scope)
    : m_allGames(new QCheckBox(tr("In all games")))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(em(0.2));
    for (const Capability capability : kCapabilities) {
        const auto position = static_cast<int>(m_capabilities.size());
        auto* box = m_capabilities.emplaceBack(new QCheckBox(termText(wireName(capability))));
        box->setChecked(scope["capabilities"].toArray().contains(wireName(capability)));
        grid->addWidget(box, position / kColumns, position % kColumns);
    }
    grid->setRowMinimumHeight(grid->rowCount(), em(0.4));
    m_allGames->setChecked(!scope["targets"].isObject());
    grid->addWidget(m_allGames, grid->rowCount(), 0, 1, kColumns);

    const QJsonObject chosen = scope["targets"].toObject();
    QJsonObject games = chosen;
    for (const Target& target : targets.targets()) {
        if (!target.identity.isEmpty())
            games[target.identity] = target.name;
    }
    for (const QString& identity : games.keys()) {
        const QString name = games.value(identity).toString();
        QString text =
            fontMetrics().elidedText((name.isEmpty() ? identity : name).simplified(), Qt::ElideMiddle, em(18));
        auto* box = m_games[identity] = new QCheckBox(tr("In %1").arg(text.replace('&', "&&")));
        box->setToolTip(plainToolTip(identity));
        box->setChecked(chosen.contains(identity));
        box->setDisabled(m_allGames->isChecked());
        connect(m_allGames, &QCheckBox::toggled, box, &QWidget::setDisabled);
        grid->addWidget(box, grid->rowCount(), 0, 1, kColumns);
    }
    if (games.isEmpty() && m_allGames->isChecked()) {
        m_allGames->setEnabled(false);
        m_allGames->setText(tr("In all games (run one to choose it)"));
    }
}

QJsonObject ScopeEditor::params() const
{
    QJsonArray capabilities;
    for (std::size_t index = 0; index < kCapabilities.size(); ++index) {
        if (m_capabilities[static_cast<qsizetype>(index)]->isChecked())
            capabilities.append(wireName(kCapabilities[index]));
    }
    QJsonArray identities;
    for (auto game = m_games.begin(); game != m_games.end(); ++game) {
        if (game.value()->isChecked())
            identities.append(game.key());
    }
    return {{"capabilities", capabilities}, {"targets", m_allGames->isChecked() ? QJsonValue() : identities}};
}

} // namespace playscope::app
