#include "app/shell/object_actions.h"

#include "app/shell/navigator.h"
#include "app/shell/selection.h"
#include "app/targets/target_model.h"
#include "app/tree/record_model.h"
#include "app/widgets/dialogs.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QTreeView>

namespace playscope::app {
namespace {

using Kind = ObjectInfo::Kind;

bool isAnything(const ObjectInfo& /*object*/)
{
    return true;
}

bool isInstance(const ObjectInfo& object)
{
    return object.kind != Kind::Type;
}

bool isGameObject(const ObjectInfo& object)
{
    return object.kind == Kind::GameObject;
}

bool isComponent(const ObjectInfo& object)
{
    return object.kind == Kind::Component;
}

bool isInHierarchy(const ObjectInfo& object)
{
    return isGameObject(object) || isComponent(object);
}

bool outlivesRun(const ObjectInfo& object)
{
    return isInHierarchy(object) || object.kind == Kind::Type;
}

bool holdsBytes(const ObjectInfo& object)
{
    return object.holdsBytes();
}

} // namespace

ObjectActions::ObjectActions(Gateway& gateway, TargetModel& targets, Selection& selection, Navigator& navigator,
                             QWidget& window)
    : m_gateway(gateway), m_targets(targets), m_selection(selection), m_navigator(navigator), m_window(window)
{
    listCommands();
    m_actions = makeActions(&window, [this] { return m_selection.reference(); });
    for (qsizetype line = 0; line < m_actions.size(); ++line)
        m_actions[line]->setShortcut(m_commands[line].key);

    const auto update = [this] { enable(m_actions, m_selection.object()); };
    connect(&selection, &Selection::changed, this, update);
    connect(&selection, &Selection::changed, this, &ObjectActions::shareSelection);
    connect(&targets, &TargetModel::availabilityChanged, this, update);
    update();
}

void ObjectActions::listCommands()
{
    const auto identified = [this](const Step& step) {
        return [this, step](const QString& reference) { withInfo(reference, step); };
    };
    const auto askFor = [this](void (Navigator::*request)(const QString&)) {
        return [this, request](const QString& reference) { emit(m_navigator.*request)(reference); };
    };
    const auto copy = [](const QString& text) { QGuiApplication::clipboard()->setText(text); };
    m_commands = {
        {tr("&Inspect"), isAnything, [this](const QString& reference) { inspect(reference); }},
        {tr("Inspect in &New Tab"), isAnything,
         identified([this](const ObjectInfo& object) { emit m_navigator.newTabRequested(object); }),
         Qt::CTRL | Qt::Key_T},
        {tr("Show in &Hierarchy"), isInHierarchy, [this](const QString& reference) { showInHierarchy(reference); }},
        {tr("Show &Type"), isAnything, askFor(&Navigator::typeRequested)},
        {tr("Add or Remove Boo&kmark"), outlivesRun,
         identified([this](const ObjectInfo& object) { emit bookmarkRequested(object); }), Qt::CTRL | Qt::Key_B},
        {},
        {tr("Invoke a &Method…"), isAnything,
         identified([this](const ObjectInfo& object) { emit m_navigator.invocationRequested(object, {}); }),
         Qt::CTRL | Qt::Key_M},
        {tr("Reference &Graph"), isAnything, askFor(&Navigator::graphRequested)},
        {tr("&Why Is This Alive?"), isInstance, askFor(&Navigator::retentionRequested)},
        {tr("Take &Snapshot"), isAnything, askFor(&Navigator::snapshotRequested)},
        {tr("View &Bytes"), holdsBytes, askFor(&Navigator::bytesRequested)},
        {},
        {tr("Copy Object &Path"), isInHierarchy, identified([copy](const ObjectInfo& object) { copy(object.path); })},
        {tr("Copy Object &Reference"), isAnything, copy},
        {},
        {tr("&Add Component…"), isInHierarchy, identified([this](const ObjectInfo& object) { addComponent(object); })},
        {tr("Remove &Component…"), isComponent, [this](const QString& reference) { removeComponent(reference); }},
        {tr("D&uplicate Object"), isGameObject, [this](const QString& reference) { duplicate(reference); },
         Qt::CTRL | Qt::Key_D},
        {tr("&Destroy Object…"), isGameObject, identified([this](const ObjectInfo& object) { destroy(object); }),
         QKeySequence::Delete},
    };
}

QList<QAction*> ObjectActions::makeActions(QObject* parent, const std::function<QString()>& reference)
{
    QList<QAction*> made;
    for (const Command& command : std::as_const(m_commands)) {
        made << new QAction(command.text, parent);
        made.last()->setSeparator(command.text.isEmpty());
        connect(made.last(), &QAction::triggered, this, [run = command.run, reference] { run(reference()); });
    }
    return made;
}

void ObjectActions::enable(const QList<QAction*>& actions, const ObjectInfo& object) const
{
    const bool isReachable = !object.reference.isEmpty() && !m_targets.obstacle();
    for (qsizetype line = 0; line < actions.size(); ++line)
        actions[line]->setEnabled(isReachable && m_commands[line].appliesTo && m_commands[line].appliesTo(object));
}

void ObjectActions::popUp(const QPoint& globalPoint, const QString& reference, const QList<QAction*>& own)
{
    auto* menu = new QMenu(&m_window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction* action : own) {
        if (action->isEnabled())
            menu->addAction(action);
    }
    if (!reference.isEmpty()) {
        const QList<QAction*> onObject = makeActions(menu, [reference] { return reference; });
        menu->addSeparator();
        menu->addActions(onObject);
        // The menu opens at once, and the lines that depend on the kind of object follow when the game has answered.
        const bool isKnown = reference == m_selection.reference();
        enable(onObject, isKnown ? m_selection.object() : ObjectInfo{reference});
        if (!isKnown && !m_targets.obstacle())
            identify(m_gateway, reference, menu,
                     [this, onObject](const ObjectInfo& object, const Reply&) { enable(onObject, object); });
    }
    if (menu->isEmpty())
        delete menu;
    else
        menu->popup(globalPoint);
}

void ObjectActions::offerIn(QTreeView& view, const QList<QAction*>& own)
{
    view.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&view, &QWidget::customContextMenuRequested, this, [this, &view, own](const QPoint& point) {
        popUp(view.viewport()->mapToGlobal(point), view.indexAt(point).data(kReferenceRole).toString(), own);
    });
}

void ObjectActions::offerAndOpenIn(QTreeView& view, const QList<QAction*>& own)
{
    offerIn(view, own);
    connect(&view, &QTreeView::activated, this,
            [this](const QModelIndex& row) { inspect(row.data(kReferenceRole).toString()); });
}

void ObjectActions::inspect(const QString& reference)
{
    withInfo(reference, [this](const ObjectInfo& object) {
        m_selection.selectObject(object);
        emit m_navigator.panelRequested("inspector");
    });
}

void ObjectActions::showInHierarchy(const QString& reference)
{
    withInfo(reference, [this](const ObjectInfo& object) {
        m_selection.select(object.gameObject);
        emit m_navigator.hierarchyRequested();
    });
}

void ObjectActions::removeComponent(const QString& reference)
{
    withInfo(reference, [this](const ObjectInfo& object) {
        confirm(&m_window, tr("Remove Component"),
                tr("Remove %1 from “%2”?\n\nThis cannot be undone.").arg(object.title(), object.path), tr("Remove"),
                [this, object] {
                    change("manage_component", {{"action", "remove"}, {"component_reference", object.reference}});
                });
    });
}

void ObjectActions::withInfo(const QString& reference, const Step& next)
{
    if (reference.isEmpty())
        return;
    identify(m_gateway, reference, this, [this, next](const ObjectInfo& object, const Reply& reply) {
        if (reply.ok())
            next(object);
        else
            emit failed(reply.message);
    });
}

void ObjectActions::change(const QString& tool, const QJsonObject& arguments)
{
    m_gateway.call(tool, arguments, this, [this](const Reply& reply) {
        if (!reply.ok())
            emit failed(reply.message);
    });
}

void ObjectActions::shareSelection()
{
    if (m_targets.obstacle())
        return;
    QJsonObject arguments{{"target", m_targets.current()->id}};
    if (isInHierarchy(m_selection.object()))
        arguments.insert("reference", m_selection.object().gameObject);
    m_gateway.call("select_object", arguments, this, {});
}

void ObjectActions::addComponent(const ObjectInfo& object)
{
    auto* dialog =
        new FormDialog(&m_window, tr("Add Component"), tr("Add a component to “%1”.").arg(object.path), tr("Add"));
    const QLineEdit* type = dialog->addText(tr("Type"), tr("BoxCollider, or a name with its namespace"));
    connect(dialog, &FormDialog::submitted, this, [this, dialog, type, object] {
        m_gateway.call("manage_component",
                       {{"action", "add"}, {"object_reference", object.gameObject}, {"class", type->text().trimmed()}},
                       dialog, dialog->awaitReply());
    });
    dialog->open();
}

void ObjectActions::duplicate(const QString& reference)
{
    m_gateway.call("mutate_game_object", {{"reference", reference}, {"action", "duplicate"}}, this,
                   [this](const Reply& reply) {
                       if (reply.ok())
                           m_selection.select(reply.result["reference"].toString());
                       else
                           emit failed(reply.message);
                   });
}

void ObjectActions::destroy(const ObjectInfo& object)
{
    // The object that was named is destroyed, whatever is selected by then.
    confirm(&m_window, tr("Destroy Object"),
            tr("Destroy “%1” and all its children?\n\nThis cannot be undone.").arg(object.path), tr("Destroy"),
            [this, object] { change("mutate_game_object", {{"reference", object.reference}, {"action", "destroy"}}); });
}

} // namespace playscope::app
