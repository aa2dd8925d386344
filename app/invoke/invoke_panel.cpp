#include "app/invoke/invoke_panel.h"

#include "app/inspector/value.h"
#include "app/invoke/argument_editor.h"
#include "app/shell/navigator.h"
#include "app/shell/object_actions.h"
#include "app/types/type_models.h"
#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/listing_view.h"
#include "app/widgets/prompt_width.h"

#include <QAction>
#include <QComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScrollArea>
#include <QToolButton>

namespace playscope::app {
namespace {

bool isConstructor(const QJsonObject& method)
{
    return method["name"] == ".ctor";
}

bool isDestructive(const QJsonObject& method)
{
    static const QRegularExpression kNames("^(Destroy|Quit|Unload|LoadScene|LoadLevel|MergeScenes)");
    return kNames.match(method["name"].toString()).hasMatch();
}

} // namespace

InvokePanel::InvokePanel(const Workbench& workbench)
    : m_workbench(workbench),
      m_type(workbench.gateway),
      m_title(new ElidedLabel),
      m_filter(new FilterField(tr("Filter methods"))),
      m_methods(new QComboBox),
      m_form(new QScrollArea),
      m_view(new TreeView(tr("Outcome"))),
      m_problem(codeBox()),
      m_invoke(addAction(iconOf("play", Tone::Good), tr("&Call the Method"), QKeySequence(Qt::CTRL | Qt::Key_Return),
                         this, &InvokePanel::submit))
{
    m_invoke->setIconText(tr("Invoke"));
    m_title->setFont(boldFont());
    m_filter->offerRegex();
    fitToPrompt(*m_filter);
    QBoxLayout* heading = addBar(column());
    heading->addWidget(m_title, 1);
    heading->addWidget(m_filter);
    m_methods->setAccessibleName(tr("Method"));
    m_methods->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QBoxLayout* bar = addBar(column());
    bar->addWidget(m_methods, 1);
    bar->addWidget(textButton(m_invoke));

    m_form->setFrameShape(QFrame::NoFrame);
    m_form->setWidgetResizable(true);
    m_view->setModel(&m_outcome);
    m_view->setRootIsDecorated(false);
    m_view->setColumnShares({22, 50});
    m_problem->setAccessibleName(tr("Why the call failed"));
    m_problem->setFrameShape(QFrame::NoFrame);
    column()->addWidget(m_form, 3);
    column()->addWidget(m_view, 1);
    column()->addWidget(m_problem, 1);
    workbench.objectActions.offerAndOpenIn(*m_view);

    connect(&m_type, &Listing::changed, this, &InvokePanel::listMethods);
    connect(m_filter, &FilterField::filterChanged, this, &InvokePanel::listMethods);
    connect(m_methods, &QComboBox::currentIndexChanged, this, &InvokePanel::showForm);
    connect(&workbench.navigator, &Navigator::invocationRequested, this, &InvokePanel::open);
    connect(&workbench.targets, &TargetModel::availabilityChanged, this, &InvokePanel::updateState);
    connect(&workbench.targets, &TargetModel::referencesExpired, this, [this] {
        m_owner = {};
        m_call.reset();
        m_type.clear();
    });
    showForm();
}

void InvokePanel::open(const ObjectInfo& owner, const QString& methodReference)
{
    constexpr int kPage = 500;
    m_owner = owner;
    m_wanted = methodReference;
    m_filter->clear();
    m_type.ask({"inspect_type", {{"type_reference", owner.reference}, {"enum_options", true}, {"member_limit", kPage}}},
               Listing::kEveryPage);
    emit m_workbench.navigator.panelRequested("invoke");
}

void InvokePanel::listMethods()
{
    const QJsonObject before = method();
    {
        const QSignalBlocker blocker(m_methods);
        m_methods->clear();
        m_offered.clear();
        QStringList texts;
        int chosen = 0;
        const TextFilter filter = m_filter->filter();
        const QJsonArray methods = m_type.isLoading() ? QJsonArray() : m_type.items("methods");
        for (const QJsonValue each : methods) {
            const QJsonObject listed = each.toObject();
            const bool isWanted = listed["method_reference"] == m_wanted;
            const bool fits = filter.matches(listed["name"].toString());
            const bool isSpareConstructor = isConstructor(listed) && m_owner.kind != ObjectInfo::Kind::Type;
            if (!fits || (!isWanted && (listed["generic"].toBool() || lacksObject(listed) || isSpareConstructor)))
                continue;
            if (listed == before || (isWanted && before.isEmpty()))
                chosen = static_cast<int>(m_offered.size());
            m_offered << listed;
            texts << methodText(listed);
        }
        m_methods->addItems(texts);
        m_methods->setCurrentIndex(chosen);
    }
    // The same method keeps what has been typed for it.
    if (method() != before)
        showForm();
    updateState();
}

void InvokePanel::showForm()
{
    m_editors.clear();
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins(em(0.6), em(0.3), em(0.5), em(0.3));
    const QJsonObject chosen = method();
    const QJsonArray parameters = chosen["parameters"].toArray();
    for (const QJsonValue parameter : parameters) {
        QLabel* name = plainLabel(parameter["name"].toString());
        name->setToolTip(plainToolTip(chosen["parameter_types"][form->rowCount()].toString()));
        if (parameter["direction"] == "out") {
            form->addRow(name, plainLabel(tr("Set by the method"), Tone::Muted));
            continue;
        }
        m_editors << new ArgumentEditor(parameter.toObject());
        connect(m_editors.last(), &ArgumentEditor::returnPressed, m_invoke, &QAction::trigger);
        form->addRow(name, m_editors.last());
    }
    m_form->setWidget(fields);
    m_form->setMaximumHeight(fields->sizeHint().height());
    m_form->setVisible(!parameters.isEmpty());
    m_outcome.setOutcome({});
    showProblem({});
    updateState();
}

void InvokePanel::submit()
{
    QJsonArray values;
    for (qsizetype index = 0; index < m_editors.size(); ++index) {
        const ArgumentEditor& editor = *m_editors[index];
        if (editor.isLeftOut())
            continue;
        const QString problem =
            values.size() < index ? tr("Only the last arguments can be left at their defaults.") : editor.problem();
        if (!problem.isEmpty()) {
            showProblem(problem);
            return;
        }
        values.append(editor.value());
    }

    const QJsonObject chosen = method();
    const QJsonObject arguments{{"method_reference", chosen["method_reference"]},
                                {"target_reference", m_owner.reference},
                                {"arguments", values}};
    if (!isDestructive(chosen)) {
        call(arguments);
        return;
    }
    confirm(this, tr("Invoke a Method"),
            tr("Call %1?\n\nIt may destroy objects or end the game, and cannot be undone.").arg(methodText(chosen)),
            tr("Call"), [this, arguments] { call(arguments); });
}

void InvokePanel::call(const QJsonObject& arguments)
{
    m_outcome.setOutcome({});
    showProblem({});
    m_call = m_workbench.gateway.watch({"invoke_method", arguments}, [this, arguments](const Reply& reply) {
        m_call.reset();
        if (arguments["method_reference"] == method().value("method_reference") &&
            arguments["target_reference"] == m_owner.reference) {
            m_outcome.setOutcome(reply.result);
            showProblem(reply.message);
        } else {
            emit announced(reply.result["summary"].toString(reply.message));
        }
        updateState();
    });
    updateState();
}

void InvokePanel::showProblem(const QString& problem)
{
    m_problem->setPlainText(problem);
    m_problem->setVisible(!problem.isEmpty());
    m_view->setVisible(problem.isEmpty());
}

void InvokePanel::updateState()
{
    const QJsonObject chosen = method();
    std::optional<Obstacle> obstacle = m_workbench.targets.obstacle();
    if (obstacle)
        m_outcome.setStale(true);
    else if (m_owner.reference.isEmpty())
        obstacle = Obstacle{tr("Nothing to call"), tr("Choose Invoke a Method on an object or a type.")};
    else if (!m_type.failure().ok())
        obstacle = obstacleIn(m_type.failure(), tr("Cannot list the methods"));
    else if (m_type.isLoading() || m_call)
        obstacle = Obstacle{m_call ? tr("Calling…") : tr("Loading…")};
    else if (chosen.isEmpty())
        obstacle = Obstacle{tr("No method"), tr("Clear the filter. A type offers only its statics and constructors.")};
    else if (chosen["generic"].toBool())
        obstacle = Obstacle{tr("A generic method cannot be invoked"), tr("Choose another method.")};
    else if (lacksObject(chosen))
        obstacle =
            Obstacle{tr("This method needs an object"), tr("Find an instance, and choose Invoke a Method on it.")};
    else
        m_outcome.setStale(false);

    m_invoke->setEnabled(!obstacle);
    const Obstacle shown = obstacle.value_or(
        Obstacle{tr("Not called yet"),
                 tr("Invoke calls it, and it returns %1.")
                     .arg(shortTypeName(chosen[isConstructor(chosen) ? "declaring_type" : "return_type"].toString()))});
    m_view->setEmptyText(shown.title, shown.hint);
    m_title->setLine(m_owner.kind == ObjectInfo::Kind::Component ? tr("%1 on %2").arg(m_owner.title(), m_owner.path)
                                                                 : m_owner.title());
}

QJsonObject InvokePanel::method() const
{
    return m_offered.value(m_methods->currentIndex());
}

bool InvokePanel::lacksObject(const QJsonObject& described) const
{
    return m_owner.kind == ObjectInfo::Kind::Type && !described["static"].toBool() && !isConstructor(described);
}

} // namespace playscope::app
