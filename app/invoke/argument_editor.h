#pragma once

#include <QJsonObject>
#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace playscope::app {

/// The field for one parameter of a method, as inspect_type describes it.
class ArgumentEditor : public QWidget {
    Q_OBJECT

public:
    explicit ArgumentEditor(const QJsonObject& parameter);

    /// The method's own default is wanted.
    bool isLeftOut() const;
    /// What invoke_method takes.
    QJsonValue value() const;
    /// Why that cannot be a value of the parameter; empty if it can.
    QString problem() const;

signals:
    void returnPressed();

private:
    QLineEdit* addField(const QString& prompt, const QString& text);

    QJsonObject m_parameter;
    QWidget* m_inputs;
    /// One, or one for each part of a vector.
    QList<QLineEdit*> m_fields;
    QCheckBox* m_flag = nullptr;
    QCheckBox* m_null = nullptr;
    QCheckBox* m_default = nullptr;
};

} // namespace playscope::app
