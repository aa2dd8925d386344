#include "app/access/tokens_pane.h"

#include "app/access/keychain.h"
#include "app/access/scope_editor.h"
#include "app/access/secret_dialog.h"
#include "app/link/gateway.h"
#include "app/tree/sorting.h"
#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/row_filter.h"
#include "app/widgets/tree_view.h"

#include <QAction>
#include <QComboBox>
#include <QSpinBox>
#include <QToolButton>

namespace playscope::app {
namespace {

constexpr int kDay = 86400;

/// Each item's data is its `expires_in`.
QComboBox* lifetimeChooser()
{
    auto* chooser = new QComboBox;
    chooser->addItem(TokensPane::tr("In an hour"), 3600);
    chooser->addItem(TokensPane::tr("In a day"), kDay);
    for (const int days : {30, 90, 365})
        chooser->addItem(TokensPane::tr("In %1 days").arg(days), days * kDay);
    chooser->addItem(TokensPane::tr("Never"), 0);
    chooser->setCurrentIndex(chooser->findData(90 * kDay));
    return chooser;
}

QJsonObject tokenWith(const QJsonArray& tokens, const char* member, const QJsonValue& value)
{
    for (const auto& each : tokens) {
        if (each.toObject().value(member) == value)
            return each.toObject();
    }
    return {};
}

} // namespace

TokensPane::TokensPane(const Workbench& workbench, Keychain& keychain)
    : m_workbench(workbench),
      m_keychain(keychain),
      m_view(new TreeView(tr("Tokens"))),
      m_outcome(new Banner),
      m_create(addAction(tr("&New Token…"), this, &TokensPane::create)),
      m_copy(addAction(tr("&Copy Token"), this, &TokensPane::copyAgain)),
      m_rotate(addAction(tr("&Rotate Token…"), this, &TokensPane::rotate)),
      m_revoke(addAction(tr("Re&voke Token…"), this, &TokensPane::revoke))
{
    m_create->setIconText(tr("New…"));
    m_copy->setIconText(tr("Copy"));
    m_rotate->setIconText(tr("Rotate…"));
    m_revoke->setIconText(tr("Revoke…"));
    QBoxLayout* bar = addBar(column());
    QLabel* title = plainLabel(tr("Tokens"));
    title->setFont(boldFont());
    bar->addWidget(title);
    m_view->setModel(&m_model);
    bar->addWidget(new RowFilter(*m_view, tr("Filter tokens")), 1);
    for (QAction* action : actions())
        bar->addWidget(textButton(action));
    column()->addWidget(m_outcome);
    column()->addWidget(m_view, 1);
    m_view->setRootIsDecorated(false);
    makeSortable(*m_view);
    m_view->setColumnShares({24, 30, 20});
    m_view->setEmptyText(tr("No tokens"), tr("A client needs one to connect over HTTP. Over stdio it needs none."));
    m_view->addActions(actions());
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        m_outcome->hide();
        updateActions();
    });
    connect(&workbench.gateway, &Gateway::closed, this, &TokensPane::updateActions);
    connect(&workbench.gateway, &Gateway::notice, this, [this](const QString& method, const QJsonObject& params) {
        if (method == "tokens")
            showTokens(params["tokens"].toArray());
    });
    updateActions();
}

bool TokensPane::hasTokenNamed(const QString& name) const
{
    return m_tokens && !tokenWith(*m_tokens, "name", name).isEmpty();
}

void TokensPane::showTokens(const QJsonArray& tokens)
{
    for (const auto& each : m_tokens ? tokens : QJsonArray()) {
        const QJsonObject token = each.toObject();
        const QJsonObject earlier = tokenWith(*m_tokens, "id", token["id"]);
        if (token["name"] != m_ownChange && (earlier.isEmpty() || TokenModel::isWider(token, earlier))) {
            emit announced(
                tr("The token “%1” was granted %2 in %3.")
                    .arg(token["name"].toString(), TokenModel::capabilitiesText(token), TokenModel::gamesText(token)));
        }
    }
    m_tokens = tokens;
    m_model.setRecords(tokens, "id");
    updateActions();
}

QJsonObject TokensPane::selected() const
{
    return m_model.record(m_view->selectionModel()->selectedRows().value(0));
}

void TokensPane::updateActions()
{
    const bool isOpen = m_workbench.gateway.isOpen();
    const QJsonObject token = isOpen ? selected() : QJsonObject();
    const bool isOurs = !token.isEmpty() && !token.contains("oauth");
    m_model.setStale(!isOpen);
    m_create->setEnabled(isOpen);
    m_copy->setEnabled(isOurs && !token["expired"].toBool());
    m_rotate->setEnabled(isOurs);
    m_revoke->setEnabled(!token.isEmpty());
}

void TokensPane::create()
{
    auto* dialog = new FormDialog(this, tr("New Token"),
                                  tr("Its holder gets the lesser of this and each game's permissions."), tr("Create"));
    const QLineEdit* name = dialog->addText(tr("Name"), tr("Letters, digits, - _ ."));
    auto* scope = new ScopeEditor(m_workbench.targets, {{"capabilities", QJsonArray{"read", "discovery"}}});
    QComboBox* lifetime = lifetimeChooser();
    auto* rate = new QSpinBox;
    rate->setRange(0, 1'000'000);
    rate->setValue(1000);
    rate->setSpecialValueText(tr("No limit"));
    dialog->addField(tr("May"), scope);
    dialog->addField(tr("Expires"), lifetime);
    dialog->addField(tr("Calls a second"), rate);
    connect(dialog, &FormDialog::submitted, this, [this, dialog, name, scope, lifetime, rate] {
        m_ownChange = name->text().trimmed();
        QJsonObject params = scope->params();
        params.insert("name", m_ownChange);
        params.insert("expires_in", lifetime->currentData().toInt());
        params.insert("rate", rate->value());
        m_workbench.gateway.request(
            "token.create", params, dialog,
            dialog->awaitReply([this, made = m_ownChange](const QJsonObject& result) { handOver(made, result); }));
    });
    connect(dialog, &QDialog::finished, this, [this] { m_ownChange.clear(); });
    dialog->open();
}

void TokensPane::rotate()
{
    const QJsonObject token = selected();
    const QString name = token["name"].toString();
    auto* dialog = new FormDialog(
        this, tr("Rotate Token"),
        tr("“%1” gets a new secret and keeps what it owns. Whoever has the old one is cut off at once.").arg(name),
        tr("Rotate"));
    QComboBox* lifetime = lifetimeChooser();
    if (!token["expired"].toBool()) {
        lifetime->insertItem(0, tr("As before"));
        lifetime->setCurrentIndex(0);
    }
    dialog->addField(tr("Expires"), lifetime);
    connect(dialog, &FormDialog::submitted, this, [this, dialog, name, lifetime] {
        m_ownChange = name;
        QJsonObject params{{"name", name}};
        if (lifetime->currentData().isValid())
            params.insert("expires_in", lifetime->currentData().toInt());
        m_workbench.gateway.request(
            "token.rotate", params, dialog,
            dialog->awaitReply([this, name](const QJsonObject& result) { handOver(name, result); }));
    });
    connect(dialog, &QDialog::finished, this, [this] { m_ownChange.clear(); });
    dialog->open();
}

void TokensPane::handOver(const QString& name, const QJsonObject& result)
{
    const QString secret = result["token"].toString();
    m_keychain.keep(Keychain::entryOfToken(result["id"].toString()), secret, [this, name, secret](bool kept) {
        showSecrets(this, tr("The Token “%1”").arg(name),
                    kept ? tr("It is in your system keychain, so you can copy it again here.")
                         : tr("Copy it now. No system keychain took it, so the workbench cannot show it again."),
                    {{tr("Token"), secret}});
    });
}

void TokensPane::copyAgain()
{
    const QString id = selected().value("id").toString();
    m_keychain.read(Keychain::entryOfToken(id), [this, id](const QString& secret) {
        if (secret.isEmpty())
            return m_outcome->present(Tone::Warning,
                                      tr("The workbench has no copy of this token. Rotate it to get one."));
        m_workbench.gateway.request("token.check", {{"secret", secret}}, this, [this, id, secret](const Reply& reply) {
            if (!reply.ok()) {
                m_outcome->present(Tone::Bad, reply.message);
            } else if (reply.result["id"] == id) {
                copySecret(secret);
                m_outcome->present(Tone::Good, tr("The token is on the clipboard."));
            } else {
                m_keychain.forget(Keychain::entryOfToken(id));
                m_outcome->present(Tone::Warning,
                                   tr("This token was rotated elsewhere, so the copy is out of date. Rotate it here."));
            }
        });
    });
}

void TokensPane::revoke()
{
    const QJsonObject token = selected();
    confirm(this, tr("Revoke Token"),
            tr("Revoke the token “%1”?\n\nIts holder is cut off at once, and its work stops.")
                .arg(token["name"].toString()),
            tr("Revoke"), [this, token] {
                m_workbench.gateway.request("token.revoke", {{"name", token["name"]}}, this,
                                            [this, token](const Reply& reply) {
                                                if (!reply.ok())
                                                    m_outcome->present(Tone::Bad, reply.message);
                                                else if (!token.contains("oauth"))
                                                    m_keychain.forget(Keychain::entryOfToken(token["id"].toString()));
                                            });
            });
}

} // namespace playscope::app
