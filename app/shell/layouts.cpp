#include "app/shell/layouts.h"

#include "app/link/gateway.h"
#include "app/shell/dock_area.h"
#include "app/shell/settings.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/menu_text.h"

#include <QActionGroup>
#include <QJsonObject>
#include <QLineEdit>
#include <QMenu>

#include <algorithm>

namespace playscope::app {
namespace {

// The members of the settings.
constexpr auto kInUse = "layout";
constexpr auto kIdInUse = "layout_id";
constexpr auto kAsLeft = "layouts_as_left";
constexpr auto kOwn = "own_layouts";

constexpr QLatin1String kOwnPrefix("own:");
constexpr int kLongestLayoutName = 60;

QString idOf(Job job)
{
    constexpr std::array kIds{"inspecting", "tracing", "testing", "administering"};
    return kIds.at(static_cast<std::size_t>(job));
}

/// The person's own layouts are restored over that for inspecting.
Job jobOf(const QString& id)
{
    const auto job = std::ranges::find(kJobs, id, idOf);
    return job == kJobs.end() ? Job::Inspecting : *job;
}

} // namespace

Layouts::Layouts(DockArea& docks, Settings& settings, QMenu& menu)
    : QObject(&menu),
      m_docks(docks),
      m_settings(settings),
      m_menu(menu),
      m_choices(new QActionGroup(this)),
      m_current(settings.value(kIdInUse).toString())
{
    if (!settings.value(kOwn).toObject().contains(ownName()))
        m_current = idOf(jobOf(m_current));
    for (const Job job : kJobs) {
        QAction* action = m_choices->addAction(menu.addAction(titleOf(job)));
        action->setShortcut(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(job)));
        action->setData(idOf(job));
        m_jobActions << action;
    }
    m_endOfChoices = menu.addSeparator();
    menu.addAction(tr("&Save Layout As…"), this, &Layouts::askToSave);
    m_rename = menu.addAction(tr("Re&name Layout…"), this, &Layouts::askToRename);
    m_delete = menu.addAction(tr("&Delete Layout…"), this, &Layouts::askToDelete);
    menu.addAction(tr("&Reset Layout"), this, [this] {
        emit docksNeeded();
        arrange({});
    });
    connect(m_choices, &QActionGroup::triggered, this, [this](QAction* action) { choose(action->data().toString()); });
    connect(&menu, &QMenu::aboutToShow, this, &Layouts::updateMenu);
    updateMenu();
}

QString Layouts::titleOf(Job job)
{
    switch (job) {
    case Job::Inspecting:
        return tr("Inspecting");
    case Job::Tracing:
        return tr("Tracing");
    case Job::Testing:
        return tr("Testing");
    case Job::Administering:
        break;
    }
    return tr("Administering");
}

void Layouts::applyFirst()
{
    if (!std::exchange(m_isApplied, true))
        arrange(Settings::decoded(m_settings.value(kInUse)));
}

void Layouts::remember()
{
    if (m_isApplied)
        m_settings.store({{kInUse, Settings::encoded(m_docks.saveState())}, {kIdInUse, m_current}});
}

void Layouts::choose(const QString& id)
{
    emit docksNeeded();
    if (id == m_current)
        return;
    QJsonObject asLeft = m_settings.value(kAsLeft).toObject();
    asLeft.insert(m_current, Settings::encoded(m_docks.saveState()));
    m_current = id;
    const QJsonValue state = asLeft.take(id);
    m_settings.store({{kAsLeft, asLeft}, {kInUse, state.toString()}, {kIdInUse, id}});
    arrange(Settings::decoded(state));
    showCurrent();
}

void Layouts::arrange(const QByteArray& state)
{
    m_docks.arrange(jobOf(m_current), state.isEmpty() ? Settings::decoded(m_settings.value(kOwn)[ownName()]) : state);
}

void Layouts::askToSave()
{
    emit docksNeeded();
    askForName(tr("Save Layout"), tr("Keeps the panels as they are now. Reset Layout then comes back to this."),
               tr("Save"), [this](const QString& name) {
                   QJsonObject own = m_settings.value(kOwn).toObject();
                   if (own.contains(name) && name != ownName())
                       return tr("There is a layout named “%1”. Choose another name.").arg(name);
                   own.insert(name, Settings::encoded(m_docks.saveState()));
                   return storeOwn(own, kOwnPrefix + name, kOwnPrefix + name) ? QString() : tr("It was not saved.");
               });
}

void Layouts::askToRename()
{
    emit docksNeeded();
    askForName(tr("Rename Layout"), tr("Give “%1” another name.").arg(ownName()), tr("Rename"),
               [this](const QString& name) {
                   QJsonObject own = m_settings.value(kOwn).toObject();
                   const QJsonValue state = own.take(ownName());
                   if (own.contains(name))
                       return tr("There is a layout named “%1”. Choose another name.").arg(name);
                   own.insert(name, state.toString());
                   return storeOwn(own, m_current, kOwnPrefix + name) ? QString() : tr("It was not saved.");
               });
}

void Layouts::askToDelete()
{
    confirm(m_docks.window(), tr("Delete Layout"), tr("Delete the layout “%1”?").arg(ownName()), tr("Delete"),
            [this, name = ownName()] {
                choose(idOf(Job::Inspecting));
                QJsonObject own = m_settings.value(kOwn).toObject();
                own.remove(name);
                storeOwn(own, kOwnPrefix + name, m_current);
            });
}

void Layouts::askForName(const QString& title, const QString& explanation, const QString& button,
                         const std::function<QString(const QString&)>& taken)
{
    auto* dialog = new FormDialog(m_docks.window(), title, explanation, button);
    QLineEdit* field = dialog->addText(tr("Name"));
    field->setMaxLength(kLongestLayoutName);
    field->setText(ownName());
    field->selectAll();
    connect(dialog, &FormDialog::submitted, this, [dialog, field, taken] {
        const QString name = field->text().simplified();
        QString problem;
        if (name.isEmpty())
            problem = tr("Enter a name.");
        else if (std::ranges::find(kJobs, name, titleOf) != kJobs.end())
            problem = tr("There is a layout named “%1”. Choose another name.").arg(name);
        else
            problem = taken(name);
        dialog->awaitReply()({.code = problem.isEmpty() ? "" : "invalid_arguments", .message = problem});
    });
    dialog->open();
}

bool Layouts::storeOwn(const QJsonObject& own, const QString& forgotten, const QString& current)
{
    QJsonObject asLeft = m_settings.value(kAsLeft).toObject();
    if (m_current != current)
        asLeft.insert(m_current, Settings::encoded(m_docks.saveState()));
    asLeft.remove(forgotten);
    const bool isStored = m_settings.store(
        {{kOwn, own}, {kAsLeft, asLeft}, {kIdInUse, current}, {kInUse, Settings::encoded(m_docks.saveState())}});
    if (isStored)
        m_current = current;
    updateMenu();
    return isStored;
}

void Layouts::updateMenu()
{
    qDeleteAll(m_choices->actions().mid(m_jobActions.size()));
    const QStringList names = m_settings.value(kOwn).toObject().keys();
    for (const QString& name : names) {
        QAction* action = m_choices->addAction(menuText(name));
        action->setData(QString(kOwnPrefix + name));
        m_menu.insertAction(m_endOfChoices, action);
    }
    showCurrent();
}

void Layouts::showCurrent()
{
    const QList<QAction*> choices = m_choices->actions();
    for (QAction* action : choices) {
        action->setCheckable(true);
        action->setChecked(action->data() == m_current);
    }
    m_rename->setEnabled(!ownName().isEmpty());
    m_delete->setEnabled(!ownName().isEmpty());
}

QString Layouts::ownName() const
{
    return m_current.startsWith(kOwnPrefix) ? m_current.mid(kOwnPrefix.size()) : QString();
}

} // namespace playscope::app
