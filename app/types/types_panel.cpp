#include "app/types/types_panel.h"

#include "app/inspector/value.h"
#include "app/shell/navigator.h"
#include "app/shell/object_actions.h"
#include "app/shell/selection.h"
#include "app/types/instances_pane.h"
#include "app/widgets/controls.h"
#include "app/widgets/listing_view.h"
#include "app/widgets/prompt_width.h"

#include <QAction>
#include <QComboBox>
#include <QSplitter>
#include <QToolButton>

namespace playscope::app {

TypesPanel::TypesPanel(const Workbench& workbench)
    : m_workbench(workbench),
      m_matches(workbench.gateway),
      m_members(workbench.gateway),
      m_matchView(new ListingView(tr("Matching types"), m_matches, m_matchModel, workbench.targets)),
      m_memberView(new ListingView(tr("Members"), m_members, m_memberModel, workbench.targets)),
      m_instances(new InstancesPane(workbench)),
      m_search(new FilterField(tr("Search"))),
      m_scope(new QComboBox),
      m_count(new ElidedLabel(Tone::Muted)),
      m_title(new ElidedLabel),
      m_memberFilter(new FilterField(tr("Filter members")))
{
    addCommands();
    column()->addWidget(sideBySide({{makeSearchPane(), 28}, {makeTypePane(), 44}, {m_instances, 28}}));
    for (ListingView* view : {m_matchView, m_memberView}) {
        workbench.objectActions.offerIn(*view, {m_statics, m_findInstances, m_invoke, m_trace});
        connect(view, &ListingView::stateChanged, this, &TypesPanel::updateActions);
    }

    connect(m_instances, &Panel::announced, this, &Panel::announced);
    connect(&workbench.navigator, &Navigator::typeRequested, this, [this](const QString& reference) {
        m_matchView->clearSelection();
        openType(reference, {});
        emit m_workbench.navigator.panelRequested("types");
    });
    connect(&workbench.targets, &TargetModel::referencesExpired, this, [this] {
        m_members.clear();
        search();
    });
    search();
}

QWidget* TypesPanel::makeSearchPane()
{
    m_scope->setAccessibleName(tr("What to search"));
    m_scope->addItem(tr("Types"));
    m_scope->addItem(tr("Members"), "any");
    m_scope->addItem(tr("Fields"), "field");
    m_scope->addItem(tr("Properties"), "property");
    m_scope->addItem(tr("Methods"), "method");
    m_matchView->setIdleText(tr("Search members"), tr("Type a part of a member's name."));
    m_matchView->setNoneText(tr("No match"), tr("Every loaded assembly was searched. Try a shorter name."));

    QBoxLayout* pane = newPane();
    QBoxLayout* bar = addBar(pane);
    bar->addWidget(m_search, 1);
    bar->addWidget(m_scope);
    pane->addWidget(m_matchView, 1);
    addBar(pane)->addWidget(m_count);

    connect(m_search, &FilterField::filterChanged, this, &TypesPanel::search);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &TypesPanel::search);
    connect(&m_matches, &Listing::changed, this, &TypesPanel::showMatches);
    connect(m_matchView, &QTreeView::pressed, m_memberView, &QTreeView::clearSelection);
    connect(m_matchView->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QJsonObject match = m_matchView->currentRecord();
        if (match.contains("type_reference"))
            openType(match["type_reference"].toString(), match.contains("kind") ? match["name"].toString() : QString());
    });
    return pane->parentWidget();
}

QWidget* TypesPanel::makeTypePane()
{
    m_title->setFont(boldFont());
    fitToPrompt(*m_memberFilter);
    m_memberView->setIdleText(tr("No type is chosen"), tr("Choose one on the left, or Show Type on any object."));
    m_memberView->setNoneText(tr("No members"), tr("Clear the filter, if there is one."));

    QBoxLayout* pane = newPane();
    QBoxLayout* bar = addBar(pane);
    bar->addWidget(m_title, 1);
    bar->addWidget(textButton(m_statics));
    bar->addWidget(textButton(m_findInstances));
    bar->addWidget(m_memberFilter);
    pane->addWidget(m_memberView, 1);

    connect(&m_members, &Listing::changed, this, &TypesPanel::showMembers);
    connect(m_memberView, &QTreeView::activated, m_invoke, &QAction::trigger);
    connect(m_memberFilter, &FilterField::filterChanged, this, [this](const QString& text) {
        const QJsonObject asked = m_members.query().arguments;
        if (m_members.isAsked() && asked["member_query"] != text)
            openType(asked["type_reference"].toString(), text);
    });
    return pane->parentWidget();
}

void TypesPanel::addCommands()
{
    m_statics = addAction(tr("Inspect &Statics"), this, [this] { m_workbench.objectActions.inspect(typeReference()); });
    m_statics->setIconText(tr("Statics"));
    m_findInstances = addAction(tr("&Find Instances"), this, [this] { m_instances->scan(typeReference()); });
    m_invoke = addAction(tr("In&voke This Method…"), this, &TypesPanel::invoke);
    m_trace = addAction(tr("&Trace"), this,
                        [this] { emit m_workbench.navigator.traceRequested(traceArgumentsOf(chosenRecord())); });
    addActions(m_instances->actions());
}

void TypesPanel::search()
{
    constexpr int kPage = 100;
    const Target* target = m_workbench.targets.current();
    const QString text = m_search->text().trimmed();
    const QString kind = m_scope->currentData().toString();
    // Otherwise the selection would pass from row to row as they are removed, and open each.
    m_matchView->selectionModel()->clear();
    if (!target || (text.isEmpty() && !kind.isEmpty())) {
        m_matches.clear();
        return;
    }
    QJsonObject arguments{{"target", target->id}, {"query", text}, {"limit", kPage}};
    if (!kind.isEmpty())
        arguments.insert("kind", kind);
    m_matches.ask({kind.isEmpty() ? "search_types" : "search_members", arguments});
}

void TypesPanel::showMatches()
{
    const QJsonArray matches = m_matches.items("matches");
    const QJsonValue total = m_matches.fact("total_matches");
    m_matchModel.setMatches(matches);
    m_matchView->expandToDepth(0);
    m_count->setLine(total.isDouble()
                         ? tr("%1 of %2 matches").arg(countText(matches.size()), countText(total.toInteger()))
                         : QString());
}

void TypesPanel::openType(const QString& reference, const QString& memberFilter)
{
    constexpr int kPage = 500;
    if (m_memberFilter->text().trimmed() != memberFilter)
        m_memberFilter->setText(memberFilter);
    m_members.ask(
        {"inspect_type", {{"type_reference", reference}, {"member_query", memberFilter}, {"member_limit", kPage}}},
        Listing::kEveryPage);
}

void TypesPanel::showMembers()
{
    const QString type = m_members.fact("full_name").toString();
    m_memberModel.setMembers(type, m_members.items("fields"), m_members.items("properties"),
                             m_members.items("methods"));
    m_memberView->expandToDepth(0);
    m_title->setLine(shortTypeName(type));
    const QStringList lineage = QStringList{type} + m_members.fact("parents").toVariant().toStringList();
    m_title->setToolTip(
        plainToolTip((lineage.join(QStringLiteral(" : ")) + u'\n' + m_members.fact("image").toString()).trimmed()));
}

void TypesPanel::invoke()
{
    // A method that is not static needs an object, and the one that the person is looking at may be of this type.
    const QJsonObject method = chosenRecord();
    const QString type = m_members.fact("full_name").toString();
    const ObjectInfo& selected = m_workbench.selection.object();
    const ObjectInfo owner =
        selected.type == type ? selected : ObjectInfo{typeReference(), ObjectInfo::Kind::Type, type};
    emit m_workbench.navigator.invocationRequested(owner, method["method_reference"].toString());
}

void TypesPanel::updateActions()
{
    const bool isLive = !m_workbench.targets.obstacle();
    const bool hasType = isLive && !typeReference().isEmpty();
    m_statics->setEnabled(hasType);
    m_findInstances->setEnabled(hasType);
    m_invoke->setEnabled(hasType && chosenRecord().contains("method_reference"));
    m_trace->setEnabled(isLive && !traceArgumentsOf(chosenRecord()).isEmpty());
}

QJsonObject TypesPanel::chosenRecord() const
{
    const QJsonObject member = m_memberView->currentRecord();
    return member.isEmpty() ? m_matchView->currentRecord() : member;
}

} // namespace playscope::app
