#pragma once

#include "app/link/gateway.h"

#include <QAbstractListModel>

namespace playscope::app {

/// The methods, types, namespaces or assemblies of a game whose names hold some text.
class SubjectModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum class Kind { Method, Type, Namespace, Assembly };

    SubjectModel(Gateway& gateway, QString target);

    void search(Kind kind, const QString& text);
    QString text() const { return m_text; }
    bool isSearching() const { return m_search != nullptr; }
    QString problem() const { return m_problem; }
    /// What names the row to `start_method_trace`; empty for an invalid index.
    QJsonObject argumentsAt(const QModelIndex& index) const { return m_subjects.value(index.row()).arguments; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void updated();

private:
    struct Subject {
        QString name;
        QString note;
        QJsonObject arguments;
    };

    Query queryForText() const;
    QList<Subject> subjectsIn(const QList<QJsonObject>& matches) const;
    QList<Subject> groupsIn(const QList<QJsonObject>& types) const;
    void replace(QList<Subject> subjects);

    Gateway& m_gateway;
    QString m_target;
    std::optional<Kind> m_kind;
    QString m_text;
    QString m_problem;
    QList<Subject> m_subjects;
    std::unique_ptr<Gateway::Watch> m_search;
};

} // namespace playscope::app
