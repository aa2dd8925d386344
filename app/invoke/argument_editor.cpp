#include "app/invoke/argument_editor.h"

#include "app/inspector/value.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace playscope::app {

ArgumentEditor::ArgumentEditor(const QJsonObject& parameter) : m_parameter(parameter), m_inputs(new QWidget)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_inputs, 1);
    auto* inputs = new QHBoxLayout(m_inputs);
    inputs->setContentsMargins({});

    const QString name = parameter["name"].toString();
    const EditorKind kind = editorKindOf(parameter);
    const QJsonArray parts = parameter["component_names"].toArray();
    if (kind == EditorKind::CheckBox) {
        m_flag = new QCheckBox;
        m_flag->setAccessibleName(name);
        inputs->addWidget(m_flag);
    } else if (kind == EditorKind::Choice) {
        // Editable, for a combination of flags and for a number that has no name.
        auto* choice = new QComboBox;
        choice->setEditable(true);
        choice->setInsertPolicy(QComboBox::NoInsert);
        const QJsonArray options = parameter["options"].toArray();
        for (const QJsonValue option : options)
            choice->addItem(option["name"].toString());
        m_fields << choice->lineEdit();
        inputs->addWidget(choice);
    } else if (!parts.isEmpty()) {
        for (const QJsonValue part : parts)
            addField(part.toString(), "0")->setAccessibleName(name + u'.' + part.toString());
    } else if (kind == EditorKind::None) {
        addField(tr("A copied value or reference, or JSON; empty is null"), {});
    } else {
        addField({}, kind == EditorKind::Text ? "" : "0");
    }
    if (m_fields.size() == 1)
        m_fields.first()->setAccessibleName(name);

    const auto addSwitch = [&](const QString& text, bool checked) {
        auto* box = new QCheckBox(text);
        box->setAccessibleName(tr("%1: %2").arg(name, text));
        box->setChecked(checked);
        row->addWidget(box);
        connect(box, &QCheckBox::toggled, this,
                [this] { m_inputs->setDisabled(isLeftOut() || (m_null && m_null->isChecked())); });
        return box;
    };
    if (parameter["nullable"].toBool() && (kind != EditorKind::None || !parts.isEmpty()))
        m_null = addSwitch(tr("null"), false);
    if (parameter["optional"].toBool())
        m_default = addSwitch(tr("default"), true);
    m_inputs->setDisabled(isLeftOut());
}

bool ArgumentEditor::isLeftOut() const
{
    return m_default && m_default->isChecked();
}

QJsonValue ArgumentEditor::value() const
{
    if (m_null && m_null->isChecked())
        return {};
    if (m_flag)
        return m_flag->isChecked();
    if (m_parameter.contains("component_names")) {
        QJsonArray parts;
        for (const QLineEdit* field : m_fields)
            parts.append(field->text().trimmed());
        return parts;
    }
    const QString text = m_fields.first()->text();
    if (editorKindOf(m_parameter) == EditorKind::None)
        return text.trimmed().isEmpty() ? QJsonValue() : valueInText(text);
    return m_parameter["kind"] == "string" ? text : text.trimmed();
}

QString ArgumentEditor::problem() const
{
    return problemWith(m_parameter.contains("component_names") ? EditorKind::Parts : editorKindOf(m_parameter),
                       value());
}

QLineEdit* ArgumentEditor::addField(const QString& prompt, const QString& text)
{
    auto* field = new QLineEdit(text);
    field->setPlaceholderText(prompt);
    connect(field, &QLineEdit::returnPressed, this, &ArgumentEditor::returnPressed);
    m_inputs->layout()->addWidget(field);
    m_fields << field;
    return field;
}

} // namespace playscope::app
