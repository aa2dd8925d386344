#include "app/inspector/inspector_panel.h"

#include "app/inspector/inspector_rows.h"
#include "app/inspector/value.h"
#include "app/inspector/value_delegate.h"
#include "app/shell/object_actions.h"
#include "app/shell/selection.h"
#include "app/targets/target_model.h"
#include "app/widgets/controls.h"

#include <QClipboard>
#include <QColorDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>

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
      m_title(new ElidedLabel),
      m_path(new ElidedLabel(Tone::Muted)),
      m_stateBanner(new Banner),
      m_errorBanner(new Banner),
      m_view(new TreeView(tr("Inspector")))
{
    m_title->setFont(boldFont(1.15));
    auto* filter = new FilterField(tr("Filter members"));
    filter->setFixedWidth(em(11));
    QBoxLayout* bar = addBar(column());
    bar->addWidget(m_title);
    bar->addWidget(m_path, 1);
    bar->addWidget(filter);
    column()->addWidget(m_stateBanner);
    column()->addWidget(m_view, 1);
    column()->addWidget(m_errorBanner);
    addActions();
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
        m_model.inspect(m_workbench.selection.reference());
        m_errorBanner->hide();
        updateState();
    });
    updateState();
}

void InspectorPanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_view->setColumnWidth(InspectorModel::NameColumn, width() * 34 / 100);
    m_view->setColumnWidth(InspectorModel::ValueColumn, width() * 45 / 100);
}

void InspectorPanel::setUpView()
{
    m_view->setModel(&m_model);
    m_view->setItemDelegateForColumn(InspectorModel::ValueColumn, new ValueDelegate(m_model, this));
    m_view->setEditTriggers(QAbstractItemView::SelectedClicked);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(InspectorModel::TypeColumn, QHeaderView::Stretch);

    connect(m_view, &TreeView::rowsShown, &m_model, &InspectorModel::showRows);
    connect(m_view, &TreeView::rowsShown, this, &InspectorPanel::updateActions);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &InspectorPanel::updateActions);
    connect(&m_model, &InspectorModel::rowsInserted, this, [this](const QModelIndex& above, int first, int last) {
        if (!above.isValid())
            openSections(first, last);
    });
    connect(m_view, &QTreeView::expanded, this, [this](const QModelIndex& row) { rememberSection(row, true); });
    connect(m_view, &QTreeView::collapsed, this, [this](const QModelIndex& row) { rememberSection(row, false); });
    connect(m_view, &QTreeView::activated, this, &InspectorPanel::activate);
    connect(m_view, &QTreeView::clicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == InspectorModel::ValueColumn && rowKindOf(factsOf(cell)) == RowKind::Properties)
            runGetters();
    });
    connect(m_view, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(actions());
        menu->addSeparator();
        menu->addActions(m_workbench.objectActions.actions());
        menu->popup(m_view->viewport()->mapToGlobal(point));
    });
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
    m_copyValue = add(tr("Copy &Value"), {}, [this] {
        const QJsonObject value = factsOf(currentValue());
        QGuiApplication::clipboard()->setText(value["value"].toString(valueText(value)));
    });
    m_runGetters = add(tr("Run &Getters"), Qt::CTRL | Qt::Key_R, [this] { runGetters(); });
    m_goTo = add(tr("Go &To Object"), Qt::CTRL | Qt::Key_G, [this] { goToObject(); });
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
    m_copyValue->setEnabled(value.contains("kind"));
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
        m_view->setEmptyText(tr("Nothing is selected"), tr("Choose an object in the Hierarchy panel."));
    else
        m_view->setEmptyText(tr("Loading…"));
    if (obstacle && m_model.rowCount() > 0)
        m_stateBanner->present(Tone::Warning, obstacle->sentence());
    else
        m_stateBanner->hide();

    const QJsonObject& subject = m_model.subject();
    QString place = subject["scene"].toString();
    if (subject["location"] == "asset")
        place = tr("Asset");
    else if (subject["location"] == "hidden")
        place = tr("Hidden");
    m_title->setLine(subject["name"].toString());
    m_path->setLine(subject.isEmpty() ? QString() : place + QStringLiteral(" · ") + subject["path"].toString());
    updateActions();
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
    if (!row.parent().isValid())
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

void InspectorPanel::goToObject()
{
    // The value may be a component, and the selection is always a GameObject.
    const QJsonObject arguments{{"reference", factsOf(currentValue()).value("reference")}};
    m_workbench.gateway.call("inspect_game_object", arguments, this,
                             [this, from = m_workbench.selection.reference()](const Reply& reply) {
                                 if (from != m_workbench.selection.reference())
                                     return;
                                 if (reply.ok())
                                     m_workbench.selection.select(reply.result["reference"].toString());
                                 else
                                     m_errorBanner->present(Tone::Bad, reply.message, tr("Dismiss"));
                             });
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
