#include "app/tracing/traces/start_dialog.h"

#include "app/tracing/source/trace_source.h"
#include "app/widgets/controls.h"
#include "app/widgets/tab_order.h"
#include "app/widgets/tree_view.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QJsonArray>
#include <QKeyEvent>
#include <QPushButton>
#include <QSpinBox>

namespace playscope::app {

StartTraceDialog::StartTraceDialog(TraceSource& source, const QString& target, const QString& selectedObject,
                                   QWidget* parent)
    : QDialog(parent),
      m_source(source),
      m_subjects(source.gateway(), target),
      m_kind(new QComboBox),
      m_query(new FilterField(tr("Search by name"))),
      m_matches(new TreeView(tr("Matches to trace"))),
      m_mode(new QComboBox),
      m_where(new QLineEdit),
      m_shortest(new QSpinBox),
      m_instance(new QComboBox),
      m_refusal(new Banner)
{
    setWindowTitle(tr("New Trace"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(em(34), em(30));

    // In the order of SubjectModel::Kind.
    m_kind->addItems({tr("Method"), tr("Type"), tr("Namespace"), tr("Assembly")});
    m_kind->setAccessibleName(tr("What to trace"));
    m_matches->setModel(&m_subjects);
    m_matches->setHeaderHidden(true);
    m_matches->setRootIsDecorated(false);
    m_matches->setFrameShape(QFrame::StyledPanel);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_start = buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);

    auto* finder = new QHBoxLayout;
    finder->addWidget(m_kind);
    finder->addWidget(m_query, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(finder);
    column->addWidget(m_matches, 1);
    column->addLayout(makeOptions());
    column->addWidget(m_refusal);
    column->addWidget(buttons);
    tabAsLaidOut(*this);
    m_start->setDefault(true);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &StartTraceDialog::search);
    connect(m_query, &FilterField::filterChanged, this, &StartTraceDialog::search);
    connect(m_query, &QLineEdit::textChanged, this, [this] {
        m_startsWhenFound = false;
        updateState();
    });
    connect(&m_subjects, &SubjectModel::updated, this, &StartTraceDialog::showMatches);
    connect(m_matches->selectionModel(), &QItemSelectionModel::currentChanged, this, &StartTraceDialog::updateState);
    connect(m_matches, &QTreeView::doubleClicked, this, &StartTraceDialog::start);
    connect(m_mode, &QComboBox::currentIndexChanged, this, &StartTraceDialog::updateState);
    connect(buttons, &QDialogButtonBox::accepted, this, &StartTraceDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    offerComponentsOf(selectedObject);
    m_query->setFocus();
    search();
}

void StartTraceDialog::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (m_query->hasFocus() && (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)) {
        const int row = m_matches->currentIndex().row() + (event->key() == Qt::Key_Down ? 1 : -1);
        if (m_subjects.hasIndex(row, 0))
            m_matches->setCurrentIndex(m_subjects.index(row));
    } else if (m_query->hasFocus() && isEnter && subject().isEmpty()) {
        m_startsWhenFound = true;
    } else {
        QDialog::keyPressEvent(event);
    }
}

QLayout* StartTraceDialog::makeOptions()
{
    m_mode->addItem(tr("Arguments, results and times"), "values");
    m_mode->addItem(tr("Times only"), "timing");
    m_mode->addItem(tr("Counts only"), "count");
    m_where->setPlaceholderText(tr("amount >= 10"));
    m_where->setMaxLength(512);
    m_shortest->setRange(0, 60'000'000);
    m_shortest->setSuffix(tr(" µs"));
    m_shortest->setSpecialValueText(tr("Any duration"));
    m_instance->addItem(tr("Any object"));
    m_instance->setToolTip(tr("Select a GameObject in the Hierarchy first, to choose one of its components."));

    auto* form = new QFormLayout;
    form->addRow(tr("&Record"), m_mode);
    form->addRow(tr("Only &where"), m_where);
    form->addRow(tr("Only at &least"), m_shortest);
    form->addRow(tr("Only &on"), m_instance);
    return form;
}

void StartTraceDialog::offerComponentsOf(const QString& object)
{
    if (object.isEmpty())
        return;
    m_source.gateway().call("list_components", {{"reference", object}}, this, [this](const Reply& reply) {
        for (const QJsonObject& component : objectsIn(reply.result["components"].toArray())) {
            if (component["component_reference"].isString())
                m_instance->addItem(tr("%1 of the selected object").arg(component["type"].toString()),
                                    component["component_reference"].toString());
        }
    });
}

void StartTraceDialog::search()
{
    m_subjects.search(static_cast<SubjectModel::Kind>(m_kind->currentIndex()), m_query->text().trimmed());
}

void StartTraceDialog::showMatches()
{
    if (m_subjects.isSearching())
        m_matches->setEmptyText(tr("Searching…"));
    else if (!m_subjects.problem().isEmpty())
        m_matches->setEmptyText(tr("The search failed"), m_subjects.problem());
    else if (m_subjects.text().isEmpty())
        m_matches->setEmptyText(tr("Type a name"), tr("Such as TakeDamage, or Health.Take for one type's methods."));
    else
        m_matches->setEmptyText(tr("No match"), tr("Try a shorter part of the name."));
    m_matches->setCurrentIndex(m_subjects.index(0));
    updateState();
    if (!m_subjects.isSearching() && std::exchange(m_startsWhenFound, false))
        start();
}

void StartTraceDialog::updateState()
{
    const bool onlyCounts = m_mode->currentData() == "count";
    m_where->setEnabled(m_mode->currentData() == "values");
    m_shortest->setEnabled(!onlyCounts);
    m_instance->setEnabled(!onlyCounts);
    m_start->setEnabled(!m_starting && !subject().isEmpty());
}

QJsonObject StartTraceDialog::subject() const
{
    // The matches of an earlier text are not what the person means.
    if (m_subjects.isSearching() || m_subjects.text() != m_query->text().trimmed())
        return {};
    return m_subjects.argumentsAt(m_matches->currentIndex());
}

void StartTraceDialog::start()
{
    QJsonObject arguments = subject();
    if (arguments.isEmpty() || m_starting)
        return;
    arguments.insert("mode", m_mode->currentData().toString());
    if (const QString where = m_where->text().trimmed(); m_where->isEnabled() && !where.isEmpty())
        arguments.insert("where", where);
    if (m_shortest->isEnabled() && m_shortest->value() > 0)
        arguments.insert("min_duration_us", m_shortest->value());
    if (m_instance->isEnabled() && m_instance->currentIndex() > 0)
        arguments.insert("instance_reference", m_instance->currentData().toString());

    m_starting = true;
    updateState();
    m_source.start(arguments, this, [this](const Reply& reply) {
        m_starting = false;
        updateState();
        if (reply.ok())
            accept();
        else
            m_refusal->present(Tone::Bad, reply.message);
    });
}

} // namespace playscope::app
