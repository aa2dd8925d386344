#include "app/phones/phone_dialogs.h"

#include "app/link/gateway.h"
#include "app/targets/target_model.h"
#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/tab_order.h"
#include "app/widgets/tree_view.h"
#include "protocol/phone/terms.h"
#include "protocol/target.h"

#include <QDateTime>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace playscope::app {

bool waitsForPairing(const QString& targetId)
{
    return targetId.toStdString().starts_with(phone::kUnpairedIdPrefix);
}

void pairPhone(QWidget* parent, Gateway& gateway, const QString& targetId, const QString& device)
{
    auto* dialog = new FormDialog(parent, PhonesDialog::tr("Pair with a Phone"),
                                  PhonesDialog::tr("The app on %1 lets this computer in once you have typed the code "
                                                   "that it shows. A code lasts for two minutes, or five tries.")
                                      .arg(device),
                                  PhonesDialog::tr("Pair"));
    const QLineEdit* code = dialog->addText(PhonesDialog::tr("Code"), QStringLiteral("XXXX-XXXX-XXXX-XXXX"));
    auto* state = new Banner;
    dialog->addField({}, state);
    const auto ask = [&gateway, dialog, state, targetId] {
        state->present(Tone::Accent, PhonesDialog::tr("Asking the phone for a code…"));
        gateway.request("phone.code", {{"target", targetId}}, dialog, [state](const Reply& reply) {
            state->present(reply.ok() ? Tone::Accent : Tone::Bad,
                           reply.ok() ? PhonesDialog::tr("Look at the phone's screen.") : reply.message,
                           PhonesDialog::tr("Ask Again"));
        });
    };
    QObject::connect(state, &Banner::buttonClicked, dialog, ask);
    QObject::connect(dialog, &FormDialog::submitted, dialog, [&gateway, dialog, code, targetId] {
        gateway.request("phone.pair", {{"target", targetId}, {"code", code->text()}}, dialog, dialog->awaitReply());
    });
    ask();
    dialog->open();
}

void addPhoneAddress(QWidget* parent, Gateway& gateway)
{
    auto* dialog = new FormDialog(parent, PhonesDialog::tr("Add a Phone by Its Address"),
                                  PhonesDialog::tr("The phone's Wi-Fi settings show its address. The app must be built "
                                                   "after “playscope phone configure PROJECT --wifi on”."),
                                  PhonesDialog::tr("Add"));
    const QLineEdit* address = dialog->addText(PhonesDialog::tr("Address"), QStringLiteral("192.168.1.20"));
    QObject::connect(dialog, &FormDialog::submitted, dialog, [&gateway, dialog, address] {
        gateway.request("phone.add", {{"address", address->text()}}, dialog, dialog->awaitReply());
    });
    dialog->open();
}

PhoneModel::PhoneModel() : RecordModel({tr("Name"), tr("Connection"), tr("State")}) {}

void PhoneModel::show(const QJsonObject& phones)
{
    QJsonArray rows;
    for (const QJsonValue device : phones["devices"].toArray()) {
        const bool isWiFi = device["carrier"] == "wifi";
        const QString serial = device["serial"].toString();
        QJsonArray targets = device["targets"].toArray();
        if (targets.isEmpty())
            targets.append(QJsonObject{{"name", device["name"]}, {"state", "starting"}});
        for (const QJsonValue target : std::as_const(targets)) {
            const auto state = parseTargetState(target["state"].toString().toStdString());
            rows.append(QJsonObject{{"key", serial + u' ' + target["id"].toString()},
                                    {"name", target["name"]},
                                    {"connection", isWiFi ? tr("Wi-Fi, %1").arg(serial) : tr("USB, %1").arg(serial)},
                                    {"state", TargetModel::stateText(state.value_or(TargetState::Unsupported))},
                                    {"details", target["reason"].toString()},
                                    {"target", target["id"].toString()},
                                    {"address", isWiFi ? serial : QString()}});
        }
    }
    for (const QJsonValue pairing : phones["pairings"].toArray()) {
        const QDate since = QDateTime::fromMSecsSinceEpoch(pairing["time"].toInteger()).date();
        rows.append(QJsonObject{
            {"key", pairing["id"]},
            {"name", tr("%1 on %2").arg(pairing["identity"].toString().section(u':', 2), pairing["device"].toString())},
            {"connection", tr("Pairing %1").arg(pairing["id"].toString())},
            {"state", tr("Since %1").arg(since.toString(Qt::ISODate))},
            {"pairing", pairing["id"]}});
    }
    setRecords(rows, "key");
}

QVariant PhoneModel::cell(const QJsonObject& record, int column, int role) const
{
    static const QStringList members{"name", "connection", "state"};
    if (role == Qt::DecorationRole && column == 0)
        return iconOf(record.contains("pairing") ? "check" : "phone");
    return role == Qt::DisplayRole ? record[members[column]].toString() : QVariant();
}

PhonesDialog::PhonesDialog(QWidget* parent, Gateway& gateway)
    : QDialog(parent),
      m_gateway(gateway),
      m_view(new TreeView(tr("Phones"))),
      m_outcome(new Banner),
      m_details(plainLabel({}, Tone::Muted))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Phones"));
    resize(em(46), em(22));
    m_view->setModel(&m_model);
    m_view->setRootIsDecorated(false);
    m_view->setColumnShares({44, 34});
    m_view->setEmptyText(tr("Looking for phones…"));
    m_details->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* add = buttons->addButton(tr("&Add an Address…"), QDialogButtonBox::ActionRole);
    m_pair = buttons->addButton(tr("&Pair…"), QDialogButtonBox::ActionRole);
    m_forget = buttons->addButton(tr("&Forget…"), QDialogButtonBox::ActionRole);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_outcome);
    column->addWidget(m_view, 1);
    column->addWidget(m_details);
    column->addWidget(buttons);
    tabAsLaidOut(*this);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(add, &QPushButton::clicked, this, [this] { addPhoneAddress(this, m_gateway); });
    connect(m_pair, &QPushButton::clicked, this, [this] {
        const QJsonObject row = selected();
        pairPhone(this, m_gateway, row["target"].toString(), row["name"].toString());
    });
    connect(m_forget, &QPushButton::clicked, this, &PhonesDialog::forget);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &PhonesDialog::updateSelection);
    connect(&gateway, &Gateway::closed, this, [this] { m_model.setStale(true); });
    connect(&gateway, &Gateway::notice, this, [this](const QString& method, const QJsonObject& params) {
        if (method == "phones")
            showPhones(params);
    });
    updateSelection();
    load();
}

void PhonesDialog::load()
{
    m_gateway.request("phone.list", {}, this, [this](const Reply& reply) {
        if (reply.ok())
            showPhones(reply.result);
        else
            m_view->setEmptyText(tr("The phones cannot be listed"), reply.message);
    });
}

void PhonesDialog::showPhones(const QJsonObject& phones)
{
    QStringList servers;
    for (const QJsonValue server : phones["servers"].toArray())
        servers << server["text"].toString();
    m_servers = servers.join(u'\n');
    m_view->setEmptyText(tr("No phone was found"), tr("Plug one in, or add its Wi-Fi address."));
    m_model.setStale(false);
    m_model.show(phones);
    if (phones.contains("problem"))
        m_outcome->present(Tone::Bad, phones["problem"].toString());
    updateSelection();
}

QJsonObject PhonesDialog::selected() const
{
    return m_model.record(m_view->selectionModel()->selectedRows().value(0));
}

void PhonesDialog::updateSelection()
{
    const QJsonObject row = selected();
    const QString details = row["details"].toString();
    m_details->setText(details.isEmpty() ? m_servers : details);
    m_pair->setEnabled(waitsForPairing(row["target"].toString()));
    m_forget->setEnabled(row.contains("pairing") || !row["address"].toString().isEmpty());
}

void PhonesDialog::forget()
{
    const QJsonObject row = selected();
    const bool isPairing = row.contains("pairing");
    const auto report = [this](const Reply& reply) {
        if (!reply.ok()) {
            m_outcome->present(Tone::Bad, reply.message);
        } else if (reply.result["phone_forgot"] == false) {
            m_outcome->present(Tone::Warning, tr("The app could not be told, so it would still let this computer in, "
                                                 "until its data is cleared."));
        } else {
            m_outcome->hide();
        }
    };
    confirm(this, isPairing ? tr("Forget a Pairing") : tr("Forget an Address"),
            isPairing ? tr("Forget the pairing with %1? Its link closes, and a new one needs a new code.")
                            .arg(row["name"].toString())
                      : tr("Forget the address %1? Its links close.").arg(row["address"].toString()),
            tr("Forget"), [this, row, isPairing, report] {
                if (isPairing)
                    m_gateway.request("phone.forget", {{"id", row["pairing"]}}, this, report);
                else
                    m_gateway.request("phone.remove", {{"address", row["address"]}}, this, report);
            });
}

} // namespace playscope::app
