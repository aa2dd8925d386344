#include "app/shell/object_actions.h"

#include "app/link/gateway.h"
#include "app/shell/selection.h"
#include "app/targets/target_model.h"
#include "app/widgets/look.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>

namespace playscope::app {

ObjectActions::ObjectActions(Gateway& gateway, TargetModel& targets, Selection& selection, QWidget& window)
    : m_gateway(gateway), m_selection(selection), m_window(window)
{
    const auto add = [this](const QString& text, const QKeySequence& key, auto handler) {
        auto* action = new QAction(text, &m_window);
        action->setShortcut(key);
        connect(action, &QAction::triggered, this, handler);
        m_actions.append(action);
    };
    const auto copy = [this](const QString& fact) {
        callOnSelection("inspect_game_object", {}, [fact](const QJsonObject& object) {
            QGuiApplication::clipboard()->setText(object[fact].toString());
        });
    };
    add(tr("Copy Object &Path"), {}, [copy] { copy("path"); });
    add(tr("Copy Object &Reference"), {}, [copy] { copy("reference"); });
    add(tr("D&uplicate Object"), Qt::CTRL | Qt::Key_D, [this] {
        callOnSelection("mutate_game_object", {{"action", "duplicate"}},
                        [this](const QJsonObject& result) { m_selection.select(result["reference"].toString()); });
    });
    add(tr("&Destroy Object…"), QKeySequence::Delete, [this] {
        callOnSelection("inspect_game_object", {}, [this](const QJsonObject& object) { confirmDestroy(object); });
    });

    const auto enable = [this, &targets] {
        for (QAction* action : std::as_const(m_actions))
            action->setEnabled(!m_selection.reference().isEmpty() && !targets.obstacle());
    };
    connect(&selection, &Selection::changed, this, enable);
    connect(&targets, &TargetModel::availabilityChanged, this, enable);
    enable();
}

void ObjectActions::callOnSelection(const QString& tool, QJsonObject arguments,
                                    std::function<void(const QJsonObject&)> next)
{
    arguments.insert("reference", m_selection.reference());
    m_gateway.call(tool, arguments, this, [this, next = std::move(next)](const Reply& reply) {
        if (reply.ok())
            next(reply.result);
        else
            emit failed(reply.message);
    });
}

void ObjectActions::confirmDestroy(const QJsonObject& object)
{
    auto* box = new QMessageBox(&m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("Destroy Object"));
    box->setIconPixmap(iconOf("warning", Tone::Warning).pixmap(em(2.5)));
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("Destroy “%1” and all its children?\n\nThis cannot be undone.").arg(object["path"].toString()));
    const QPushButton* destroy = box->addButton(tr("Destroy"), QMessageBox::DestructiveRole);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    // The object that was named is destroyed, whatever is selected by then.
    connect(destroy, &QPushButton::clicked, this, [this, reference = object["reference"]] {
        m_gateway.call("mutate_game_object", {{"reference", reference}, {"action", "destroy"}}, this,
                       [this](const Reply& reply) {
                           if (!reply.ok())
                               emit failed(reply.message);
                       });
    });
    box->open();
}

} // namespace playscope::app
