#pragma once

#include "app/tree/record_model.h"

namespace playscope::app {

/// The matches of search_types under their namespaces, or those of search_members under their types.
class TypeMatchModel : public RecordModel {
    Q_OBJECT

public:
    TypeMatchModel() : RecordModel({tr("Name")}) {}
    void setMatches(const QJsonArray& matches);

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;
};

/// The fields, properties and methods of inspect_type, in three groups.
class TypeMemberModel : public RecordModel {
    Q_OBJECT

public:
    TypeMemberModel() : RecordModel({tr("Member")}) {}
    void setMembers(const QString& type, const QJsonArray& fields, const QJsonArray& properties,
                    const QJsonArray& methods);

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;

private:
    QString m_type;
};

/// What get_instance_scan has found.
class InstanceModel : public RecordModel {
    Q_OBJECT

public:
    InstanceModel() : RecordModel({tr("Instance")}) {}

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;
};

/// A method of inspect_type as source code would name it, without its result: Add(ItemKind kind, int count).
QString methodText(const QJsonObject& method);
/// What Navigator::traceRequested takes for a method, type or namespace row of these models; empty for any other.
QJsonObject traceArgumentsOf(const QJsonObject& record);

} // namespace playscope::app
