#include "app/permissions/permissions_panel.h"

#include "app/language/terms.h"
#include "app/link/wire_text.h"
#include "app/permissions/member_rules.h"
#include "app/shell/navigator.h"
#include "app/targets/target_model.h"
#include "app/widgets/controls.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace playscope::app {
namespace {

/// One of a capability's three decisions. It is checked by the gateway's word, and never by a click alone.
class DecisionButton : public QAbstractButton {
public:
    DecisionButton(const QString& text, Tone tone) : m_tone(tone)
    {
        setText(text);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

    QSize sizeHint() const override { return {QFontMetrics(boldFont()).horizontalAdvance(text()) + em(1.1), em(1.35)}; }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QColor color = colorOf(isChecked() && isEnabled() ? m_tone : Tone::Muted);
        const float strength = isChecked() ? 0.18F : (underMouse() && isEnabled() ? 0.14F : 0);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(colorOf(Tone::Accent)) : QPen(Qt::NoPen));
        painter.setBrush(blend(palette().color(QPalette::Base), color, strength));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.setPen(color);
        painter.setFont(isChecked() ? boldFont() : font());
        painter.drawText(rect(), Qt::AlignCenter, text());
    }

private:
    Tone m_tone;
};

} // namespace

PermissionsPanel::PermissionsPanel(const Workbench& workbench)
    : m_targets(workbench.targets), m_policy(Policy::sharedBy(workbench)), m_scope(new QComboBox), m_table(new QWidget)
{
    addActions();
    m_scope->setAccessibleName(tr("Games that these permissions are for"));
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* presets = new QPushButton(tr("Presets"));
    presets->setMenu(new QMenu(presets));
    presets->menu()->addActions(actions());
    m_members = addAction(tr("Allowed and Denied &Members…"), this,
                          [this] { (new MemberRulesDialog(m_policy, *m_targets.current(), this))->open(); });
    m_members->setIconText(tr("Members…"));
    QAction* matrix = addAction(iconOf("table"), tr("Every Game and Client in a Matri&x"), this,
                                [&navigator = workbench.navigator] { emit navigator.panelRequested("matrix"); });
    QBoxLayout* bar = addBar(column());
    bar->addWidget(plainLabel(tr("Clients in"), Tone::Muted));
    bar->addWidget(m_scope, 1);
    bar->addWidget(presets);
    bar->addWidget(textButton(m_members));
    bar->addWidget(toolButton(matrix));

    auto* grid = new QGridLayout(m_table);
    grid->setContentsMargins(em(0.6), em(0.3), em(0.5), em(0.3));
    grid->setHorizontalSpacing(em(0.7));
    grid->setVerticalSpacing(em(0.15));
    grid->setColumnStretch(1, 1);
    for (const Capability capability : kCapabilities)
        addRow(*grid, capability);
    grid->setRowStretch(grid->rowCount(), 1);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setBackgroundRole(QPalette::Base);
    scroller->setWidget(m_table);
    column()->addWidget(scroller);

    connect(&m_policy, &Policy::changed, this, &PermissionsPanel::showDecisions);
    connect(&m_policy, &Policy::changedElsewhere, this, &Panel::announced);
    connect(&m_policy, &Policy::failed, this, &Panel::announced);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &PermissionsPanel::showDecisions);
    connect(&m_targets, &TargetModel::currentChanged, this, &PermissionsPanel::listScopes);
    listScopes();
}

void PermissionsPanel::addActions()
{
    for (const auto& [preset, text] : Policy::presets())
        addAction(text, this, [this, name = preset] { m_policy.applyPreset(subject(), name); });
    m_reset = addAction(tr("&Inherit All from the Default"));
    connect(m_reset, &QAction::triggered, this, [this] { m_policy.reset(subject()); });
}

void PermissionsPanel::addRow(QGridLayout& grid, Capability capability)
{
    const QString name = termText(wireName(capability));
    const int line = static_cast<int>(m_rows.size());
    const Row row{capability, new QButtonGroup(this), plainLabel(tr("inherited"), Tone::Muted), new QToolButton};
    auto* description = new ElidedLabel(Tone::Muted);
    description->setLine(Policy::describe(capability));
    grid.addWidget(plainLabel(name), line, 0);
    grid.addWidget(description, line, 1);

    row.choices->setExclusive(false);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    for (const Decision decision : {Decision::Allow, Decision::Ask, Decision::Deny}) {
        auto* button = new DecisionButton(Policy::textOf(decision), Policy::toneOf(decision));
        button->setAccessibleName(tr("%1: %2").arg(name, button->text()));
        row.choices->addButton(button, static_cast<int>(decision));
        buttons->addWidget(button);
    }
    grid.addLayout(buttons, line, 2);
    connect(row.choices, &QButtonGroup::idClicked, this,
            [this, capability](int id) { m_policy.decide(subject(), capability, static_cast<Decision>(id)); });

    row.revert->setIcon(iconOf("undo", Tone::Accent));
    row.revert->setAutoRaise(true);
    row.revert->setFixedHeight(em(1.35));
    row.revert->setToolTip(tr("Decided for this game. Click to inherit the default again."));
    row.revert->setAccessibleName(tr("%1: Inherit").arg(name));
    connect(row.revert, &QToolButton::clicked, this,
            [this, capability] { m_policy.decide(subject(), capability, std::nullopt); });
    grid.addWidget(row.inherited, line, 3);
    grid.addWidget(row.revert, line, 3, Qt::AlignCenter);
    m_rows.append(row);
}

void PermissionsPanel::listScopes()
{
    const bool wasGame = !subject().identity.isEmpty();
    m_scope->clear();
    m_scope->addItem(tr("All games (the default)"));
    // A phone without an app has no identity, and an empty one would stand for the default.
    if (const Target* target = m_targets.current(); target && !target->identity.isEmpty()) {
        m_scope->addItem(tr("%1 only").arg(target->name), target->identity);
        m_scope->setCurrentIndex(wasGame ? 1 : 0);
    }
    showDecisions();
}

void PermissionsPanel::showDecisions()
{
    const PolicySubject game = subject();
    for (const Row& row : std::as_const(m_rows)) {
        const std::optional<Decision> decided = m_policy.decision(game, row.capability);
        for (const Decision each : {Decision::Allow, Decision::Ask, Decision::Deny})
            row.choices->button(static_cast<int>(each))->setChecked(decided == each);
        const bool inherited = m_policy.isInherited(game, row.capability);
        row.inherited->setVisible(inherited);
        row.revert->setVisible(!game.identity.isEmpty() && !inherited);
    }
    m_table->setEnabled(m_policy.isKnown());
    const QList<QAction*> presets = actions();
    for (QAction* action : presets)
        action->setEnabled(m_policy.isKnown() && (action != m_reset || !game.identity.isEmpty()));
    m_members->setEnabled(m_policy.isKnown() && m_targets.current());
}

PolicySubject PermissionsPanel::subject() const
{
    return {.identity = m_scope->currentData().toString()};
}

} // namespace playscope::app
