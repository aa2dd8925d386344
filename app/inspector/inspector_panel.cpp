#include "app/inspector/inspector_panel.h"

#include "app/inspector/inspector_rows.h"
#include "app/inspector/object_tab_bar.h"
#include "app/inspector/value.h"
#include "app/inspector/value_delegate.h"
#include "app/shell/navigator.h"
#include "app/shell/object_actions.h"
#include "app/shell/selection.h"
#include "app/targets/target_model.h"
#include "app/widgets/controls.h"
#include "app/widgets/prompt_width.h"

#include <QClipboard>
#include <QColorDialog>
#include <QGuiApplication>
#include <QToolButton>

namespace playscope::app {
namespace {

QJsonObject factsOf(const QModelIndex& row)
{
    return row.data(InspectorModel::kFactsRole).toJsonObject();
}

} // namespace

InspectorPanel::InspectorPanel(const Workbench& workbench)
    : m_workbench(workbench),
      m_model(workbench.gateway),
      m_tabs(new ObjectTabBar(workbench)),
      m_title(new ElidedLabel),
      m_path(new ElidedLabel(Tone::Muted)),
      m_stateBanner(new Banner),
      m_errorBanner(new Banner),
      m_view(new TreeView(tr("Inspector")))
{
    m_title->setFont(boldFont(1.15));
    auto* filter = new FilterField(tr("Filter members"));
    fitToPrompt(*filter);
    addActions();
    column()->addWidget(m_tabs);
    QBoxLayout* bar = addBar(column());
    bar->addWidget(toolButton(m_tabs->backAction()));
    bar->addWidget(toolButton(m_tabs->forwardAction()));
    bar->addWidget(m_title);
    bar->addWidget(m_path, 1);
    bar->addWidget(toolButton(m_watch));
    bar->addWidget(filter);
    column()->addWidget(m_stateBanner);
    column()->addWidget(m_view, 1);
    column()->addWidget(m_errorBanner);
    setUpView();

    connect(filter, &FilterField::filterChanged, &m_model, &InspectorModel::setFilter);
    connect(&m_model, &InspectorModel::topLevelRead, this, &InspectorPanel::updateState);
    connect(&m_model, &InspectorModel::writeFinished, this, [this](const QString& error) {
        if (error.isEmpty())
            m_errorBanner->hide();
        else
            m_errorBanner->present(Tone::Bad, error, tr("Dismiss"));
    });
    connect(m_errorBanner, &Banner::buttonClicked, this, [this] {
        m_errorBanner->hide();
        m_model.clearWriteErrors();
    });
    connect(&workbench.targets, &TargetModel::availabilityChanged, this, &InspectorPanel::updateState);
    connect(&workbench.selection, &Selection::changed, this, [this] {
        m_model.inspect(m_workbench.selection.object());
        m_errorBanner->hide();
        updateState();
    });
    updateState();
}

void InspectorPanel::setUpView()
{
    m_view->setModel(&m_model);
    m_view->setItemDelegateForColumn(InspectorModel::ValueColumn, new ValueDelegate(m_model, this));
    m_view->setEditTriggers(QAbstractItemView::SelectedClicked);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->setColumnShares({34, 45});

    connect(m_view, &TreeView::rowsShown, &m_model, &InspectorModel::showRows);
    connect(m_view, &TreeView::rowsShown, this, &InspectorPanel::updateActions);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &InspectorPanel::updateActions);
    connect(&m_model, &InspectorModel::rowsInserted, this, [this](const QModelIndex& above, int first, int last) {
        if (!above.isValid() && !m_model.subject().isEmpty())
            openSections(first, last);
    });
    connect(m_view, &QTreeView::expanded, this, [this](const QModelIndex& row) { rememberSection(row, true); });
    connect(m_view, &QTreeView::collapsed, this, [this](const QModelIndex& row) { rememberSection(row, false); });
    connect(m_view, &QTreeView::activated, this, &InspectorPanel::activate);
    connect(m_view, &QTreeView::clicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == InspectorModel::ValueColumn && rowKindOf(factsOf(cell)) == RowKind::Properties)
            runGetters();
    });
    connect(m_view, &QWidget::customContextMenuRequested, this, &InspectorPanel::showMenu);
}

void InspectorPanel::showMenu(const QPoint& point)
{
    const QModelIndex row = m_view->indexAt(point);
    const QString reference =
        row.isValid() ? factsOf(row).value("reference").toString() : m_workbench.selection.reference();
    m_workbench.objectActions.popUp(
        m_view->viewport()->mapToGlobal(point), reference,
        {m_edit, m_pickColor, m_setNull, m_copyValue, m_pasteValue, m_watch, m_alarm, m_runGetters});
}

void InspectorPanel::addActions()
{
    const auto add = [this](const QString& text, const QKeySequence& key, auto handler) {
        QAction* action = addAction(text, key);
        connect(action, &QAction::triggered, this, handler);
        return action;
    };
    m_edit = add(tr("&Edit Value"), Qt::Key_F2, [this] { activate(currentValue()); });
    m_pickColor = add(tr("Pick &Colour…"), {}, [this] { pickColor(); });
    m_setNull = add(tr("Set to &Null"), {}, [this] { m_model.setData(currentValue(), QJsonValue()); });
    m_copyValue = add(tr("Copy &Value"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { copyValue(); });
    m_pasteValue = add(tr("&Paste Value"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
                       [this] { m_model.paste(currentValue(), valueInText(QGuiApplication::clipboard()->text())); });
    const auto ask = [this](void (Navigator::*request)(const QString&, const QString&)) {
        const auto [reference, member] = m_model.memberAt(currentValue());
        emit(m_workbench.navigator.*request)(reference, member);
    };
    m_watch = add(tr("&Watch"), Qt::CTRL | Qt::Key_E, [ask] { ask(&Navigator::watchRequested); });
    m_watch->setIcon(iconOf("watch", Tone::Normal));
    m_alarm = add(tr("Watch with an &Alarm…"), {}, [ask] { ask(&Navigator::alarmRequested); });
    m_runGetters = add(tr("Run &Getters"), Qt::CTRL | Qt::Key_R, [this] { runGetters(); });

    const auto reference = [this] { return factsOf(currentValue()).value("reference").toString(); };
    m_open = add(tr("&Open Value"), Qt::CTRL | Qt::Key_O,
                 [this, reference] { m_workbench.objectActions.inspect(reference()); });
    m_goTo = add(tr("Go &To Object"), Qt::CTRL | Qt::Key_G,
                 [this, reference] { m_workbench.objectActions.showInHierarchy(reference()); });
    m_removeComponent = add(tr("&Remove This Component…"), {},
                            [this, reference] { m_workbench.objectActions.removeComponent(reference()); });
    QWidget::addActions(m_tabs->actions());
}

void InspectorPanel::updateActions()
{
    const QModelIndex cell = currentValue();
    const QJsonObject value = factsOf(cell);
    const bool writable = m_model.canWrite(cell);
    const bool live = !m_workbench.targets.obstacle();
    m_edit->setEnabled(writable && editorKindOf(value) != EditorKind::None);
    m_pickColor->setEnabled(writable && colorIn(value));
    m_setNull->setEnabled(writable && value["nullable"].toBool() && value["kind"] != "null");
    m_copyValue->setEnabled(!jsonTextOf(value).isEmpty());
    m_pasteValue->setEnabled(writable && value.contains("kind"));
    m_watch->setEnabled(live && !m_model.memberAt(cell).second.isEmpty());
    m_alarm->setEnabled(m_watch->isEnabled());
    m_open->setEnabled(live && value["reference"].isString() && !value["destroyed"].toBool());
    m_removeComponent->setEnabled(m_open->isEnabled() && rowKindOf(value) == RowKind::Component);
    m_runGetters->setEnabled(live && m_model.propertiesOf(cell).isValid());
    m_goTo->setEnabled(live && value["in_hierarchy"].toBool() && !value["destroyed"].toBool());
}

void InspectorPanel::updateState()
{
    std::optional<Obstacle> obstacle = m_workbench.targets.obstacle();
    if (m_model.failure().objectIsGone())
        obstacle = Obstacle{tr("This object was destroyed"), tr("What was last read stays here.")};
    m_model.setPaused(obstacle.has_value());
    if (!obstacle && !m_model.failure().ok())
        obstacle = Obstacle{tr("Cannot read this object"), m_model.failure().message};

    if (obstacle)
        m_view->setEmptyText(obstacle->title, m_model.failure().objectIsGone() ? QString() : obstacle->hint);
    else if (m_workbench.selection.reference().isEmpty())
        m_view->setEmptyText(tr("Nothing is selected"),
                             tr("Choose an object in the Hierarchy panel, or a type in Types."));
    else if (m_model.isLoaded())
        m_view->setEmptyText(tr("No members to show"), tr("Clear the filter, if there is one."));
    else
        m_view->setEmptyText(tr("Loading…"));
    if (obstacle && m_model.rowCount() > 0)
        m_stateBanner->present(Tone::Warning, obstacle->sentence());
    else
        m_stateBanner->hide();

    showHeading();
    updateActions();
}

void InspectorPanel::showHeading()
{
    const ObjectInfo& object = m_workbench.selection.object();
    const QJsonObject& subject = m_model.subject();
    if (object.kind != ObjectInfo::Kind::GameObject) {
        m_title->setLine(object.title());
        m_path->setLine(object.kind == ObjectInfo::Kind::Type ? tr("Statics of %1").arg(object.type)
                                                              : (object.path.isEmpty() ? object.type : object.path));
        return;
    }
    if (!subject.isEmpty())
        m_tabs->setPath(subject["path"].toString());
    QString place = subject["scene"].toString();
    if (subject["location"] == "asset")
        place = tr("Asset");
    else if (subject["location"] == "hidden")
        place = tr("Hidden");
    m_title->setLine(subject["name"].toString());
    m_path->setLine(subject.isEmpty() ? QString() : place + QStringLiteral(" · ") + subject["path"].toString());
}

void InspectorPanel::openSections(int first, int last)
{
    for (int row = first; row <= last; ++row) {
        const QModelIndex section = m_model.index(row, 0);
        const QString type = factsOf(section).value("type").toString();
        m_view->setFirstColumnSpanned(row, {}, true);
        // The engine's own components keep their state in native code, and so have few fields to show.
        if (m_sectionOpen.value(type, !type.startsWith("UnityEngine.")))
            m_view->expand(section);
    }
}

void InspectorPanel::rememberSection(const QModelIndex& row, bool open)
{
    if (!row.parent().isValid() && !m_model.subject().isEmpty())
        m_sectionOpen.insert(factsOf(row).value("type").toString(), open);
}

void InspectorPanel::activate(const QModelIndex& row)
{
    const QModelIndex cell = row.siblingAtColumn(InspectorModel::ValueColumn);
    if (cell.flags().testFlag(Qt::ItemIsUserCheckable)) {
        const bool isSet = cell.data(Qt::CheckStateRole).toInt() == Qt::Checked;
        m_model.setData(cell, isSet ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    } else if (cell.flags().testFlag(Qt::ItemIsEditable) && !m_view->isPersistentEditorOpen(cell)) {
        m_view->setCurrentIndex(cell);
        m_view->edit(cell);
    }
}

void InspectorPanel::runGetters()
{
    const QModelIndex properties = m_model.propertiesOf(m_view->currentIndex());
    m_model.runGetters(properties);
    m_view->expand(properties);
    m_view->scrollTo(properties);
}

void InspectorPanel::copyValue()
{
    const auto copy = [this](const QJsonObject& value) {
        if (isExact(value) && !jsonTextOf(value).isEmpty())
            QGuiApplication::clipboard()->setText(jsonTextOf(value));
        else
            m_errorBanner->present(Tone::Bad, tr("Not copied: the exact text is not available."), tr("Dismiss"));
    };
    if (const QJsonObject value = factsOf(currentValue()); isExact(value))
        copy(value);
    else
        m_model.readWhole(currentValue(), this, [copy](const Reply& reply) { copy(reply.result); });
}

void InspectorPanel::pickColor()
{
    const QPersistentModelIndex cell = currentValue();
    auto* dialog = new QColorDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QColorDialog::ShowAlphaChannel);
    dialog->setCurrentColor(colorIn(factsOf(cell)).value_or(Qt::white));
    connect(dialog, &QColorDialog::colorSelected, this,
            [this, cell](const QColor& color) { m_model.setData(cell, QJsonValue(colorParts(factsOf(cell), color))); });
    dialog->open();
}

QModelIndex InspectorPanel::currentValue() const
{
    return m_view->currentIndex().siblingAtColumn(InspectorModel::ValueColumn);
}

} // namespace playscope::app
