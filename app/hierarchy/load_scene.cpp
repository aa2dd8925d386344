#include "app/hierarchy/load_scene.h"

#include "app/link/gateway.h"
#include "app/widgets/dialogs.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QLineEdit>

namespace playscope::app {
namespace {

struct LoadScene {
    Q_DECLARE_TR_FUNCTIONS(LoadScene)
};

} // namespace

void askToLoadScene(Gateway& gateway, const QString& target, QWidget* parent)
{
    auto* dialog = new FormDialog(parent, LoadScene::tr("Load Scene"),
                                  LoadScene::tr("Load one of the scenes in the game's build."), LoadScene::tr("Load"));
    const QLineEdit* scene = dialog->addText(LoadScene::tr("Scene"), LoadScene::tr("Its name, path or build index"));
    auto* additive = new QCheckBox(LoadScene::tr("Keep the scenes that are loaded"));
    dialog->addField({}, additive);
    QObject::connect(dialog, &FormDialog::submitted, dialog, [=, &gateway] {
        const QString name = scene->text().trimmed();
        QJsonObject arguments{{"target", target}, {"additive", additive->isChecked()}};
        bool isIndex = false;
        if (const int index = name.toInt(&isIndex); isIndex)
            arguments.insert("build_index", index);
        else
            arguments.insert("name", name);

        const auto load = [=, &gateway] { gateway.call("load_scene", arguments, dialog, dialog->awaitReply()); };
        if (additive->isChecked()) {
            load();
            return;
        }
        confirm(dialog, LoadScene::tr("Load Scene"),
                LoadScene::tr(
                    "Load “%1” in place of every loaded scene?\n\nTheir objects are destroyed. This cannot be undone.")
                    .arg(name),
                LoadScene::tr("Replace Scenes"), load);
    });
    dialog->open();
}

} // namespace playscope::app
