#include "app/inspector/value_editors.h"

#include "app/inspector/write_call.h"
#include "app/widgets/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QTimer>

namespace playscope::app {
namespace {

/// An enum's value, of either sign, as bits.
quint64 bitsOf(const QJsonValue& number)
{
    const QString text = numberText(number);
    return text.startsWith(u'-') ? static_cast<quint64>(text.toLongLong()) : text.toULongLong();
}

QString withoutMnemonic(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace

ValueEditor::ValueEditor(const QJsonObject& value, QWidget* parent) : QWidget(parent), m_row(new QHBoxLayout(this))
{
    setAutoFillBackground(true);
    setFocusPolicy(Qt::StrongFocus);
    m_row->setContentsMargins({});
    m_row->setSpacing(em(0.15));

    const EditorKind kind = editorKindOf(value);
    if (kind == EditorKind::Choice)
        addChoice(value);
    else if (kind == EditorKind::Flags)
        addFlags(value);
    else if (kind == EditorKind::Parts)
        addParts(value);
    else
        addText(value, kind);
    setFocusProxy(m_row->itemAt(0)->widget());

    // A delegate notices only its own editor losing the focus, and here a child has it.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* from, QWidget* to) {
        const auto isOurs = [this](const QWidget* widget) {
            while (widget && widget != this)
                widget = widget->parentWidget();
            return widget != nullptr;
        };
        if (!to || !isOurs(from) || isOurs(to))
            return;
        // The view also takes the focus when it closes the editor: it runs our posted events, and then hides us.
        QTimer::singleShot(1, this, [this] {
            if (isVisible())
                emit finished();
        });
    });
}

std::optional<QJsonValue> ValueEditor::takeEdit()
{
    return std::exchange(m_edit, std::nullopt);
}

void ValueEditor::setWholeText(const QJsonObject& value)
{
    auto* field = findChild<QLineEdit*>();
    if (value["kind"] != "string" || !isExact(value)) {
        field->setPlaceholderText(tr("Cannot be edited: the exact text is not available"));
        return;
    }
    field->setPlaceholderText({});
    field->setText(value["value"].toString());
    field->setReadOnly(false);
}

void ValueEditor::showEvent(QShowEvent* /*event*/)
{
    // Saves a click. The row has no place on screen until the view has finished with it.
    if (auto* choice = findChild<QComboBox*>())
        QTimer::singleShot(0, choice, &QComboBox::showPopup);

    // A double click on one part of a vector edits that part.
    if (QApplication::mouseButtons() == Qt::NoButton)
        return;
    QTimer::singleShot(0, this, [this] {
        if (auto* field = qobject_cast<QLineEdit*>(childAt(mapFromGlobal(QCursor::pos())))) {
            field->setFocus();
            field->selectAll();
        }
    });
}

void ValueEditor::addText(const QJsonObject& value, EditorKind kind)
{
    // No validator: one that dropped the comma of "0,5" would turn it into 5.
    auto* field = new QLineEdit;
    if (isExact(value)) {
        field->setText(numberText(value["value"]));
        field->selectAll();
    } else {
        field->setReadOnly(true);
        field->setPlaceholderText(tr("Reading the whole text…"));
    }
    connect(field, &QLineEdit::textEdited, this,
            [this, kind](const QString& text) { m_edit = kind == EditorKind::Text ? text : text.trimmed(); });
    m_row->addWidget(field);
}

void ValueEditor::addChoice(const QJsonObject& value)
{
    auto* choice = new QComboBox;
    choice->setPlaceholderText(value["display"].toString());
    const QJsonArray options = value["options"].toArray();
    for (const QJsonValue option : options) {
        choice->addItem(option["name"].toString());
        if (option["value"] == value["value"])
            choice->setCurrentIndex(choice->count() - 1);
    }
    connect(choice, &QComboBox::textActivated, this, [this](const QString& name) {
        m_edit = name;
        emit finished();
    });
    m_row->addWidget(choice);
}

void ValueEditor::addFlags(const QJsonObject& value)
{
    auto* button = new QPushButton(withoutMnemonic(value["display"].toString()));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    m_row->addWidget(button);

    // Working on the number keeps the bits that have no name.
    const auto bits = std::make_shared<quint64>(bitsOf(value["value"]));
    const QJsonArray options = value["options"].toArray();
    const bool isSigned = numberText(value["value"]).startsWith(u'-') ||
                          std::any_of(options.begin(), options.end(), [](const QJsonValue& option) {
                              return numberText(option["value"]).startsWith(u'-');
                          });
    const auto showBits = [menu, bits] {
        QStringList names;
        const QList<QAction*> flags = menu->actions();
        for (QAction* flag : flags) {
            const quint64 mask = flag->data().toULongLong();
            flag->setChecked(mask == 0 ? *bits == 0 : (*bits & mask) == mask);
            if (flag->isChecked())
                names << flag->text();
        }
        return names.join(QStringLiteral(", "));
    };
    for (const QJsonValue option : options) {
        const quint64 mask = bitsOf(option["value"]);
        QAction* flag = menu->addAction(withoutMnemonic(option["name"].toString()));
        flag->setCheckable(true);
        flag->setData(mask);
        connect(flag, &QAction::triggered, this, [=, this](bool set) {
            *bits = mask == 0 ? 0 : (set ? *bits | mask : *bits & ~mask);
            button->setText(showBits());
            m_edit = isSigned ? QString::number(static_cast<qint64>(*bits)) : QString::number(*bits);
            emit chosen();
        });
    }
    showBits();
}

void ValueEditor::addParts(const QJsonObject& value)
{
    const QJsonArray parts = value["components"].toArray();
    for (qsizetype part = 0; part < parts.size(); ++part) {
        auto* field = new QLineEdit(numberText(parts[part]));
        const QString name = value["component_names"][part].toString();
        field->setAccessibleName(name);
        field->setPlaceholderText(name);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        field->setCursorPosition(0);
        connect(field, &QLineEdit::textEdited, this, [this, part](const QString& text) {
            m_edit = partEdit(part, text.trimmed(), m_edit.value_or(QJsonValue()).toArray());
        });
        m_row->addWidget(field);
    }
}

} // namespace playscope::app
