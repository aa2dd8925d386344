#include "app/tracing/traces/subject_model.h"

#include "app/tracing/source/trace_facts.h"
#include "app/tree/visible_row.h"

#include <QJsonArray>

namespace playscope::app {
namespace {

constexpr int kMostMatches = 200;

} // namespace

SubjectModel::SubjectModel(Gateway& gateway, QString target) : m_gateway(gateway), m_target(std::move(target)) {}

void SubjectModel::search(Kind kind, const QString& text)
{
    if (kind == m_kind && text == m_text && m_problem.isEmpty())
        return;
    m_kind = kind;
    m_text = text;
    m_problem.clear();
    m_search.reset();
    if (kind != Kind::Method || !text.isEmpty()) {
        m_search = m_gateway.watch(queryForText(), [this](const Reply& reply) {
            m_search.reset();
            m_problem = reply.message;
            replace(subjectsIn(objectsIn(reply.result["matches"].toArray())));
        });
    }
    replace({});
}

int SubjectModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_subjects.size());
}

QVariant SubjectModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && role == Qt::DisplayRole)
        return m_subjects[index.row()].name;
    return index.isValid() && role == kNoteRole ? m_subjects[index.row()].note : QVariant();
}

Query SubjectModel::queryForText() const
{
    QJsonObject arguments{{"target", m_target}, {"limit", kMostMatches}};
    if (m_kind != Kind::Method) {
        arguments.insert(m_kind == Kind::Assembly ? "image" : "query", m_text);
        return {"search_types", arguments};
    }

    // The dot that ends the type: not the one that begins a constructor's name, nor a last one with nothing after it.
    const QString text = m_text.size() > 1 && m_text.endsWith(u'.') ? m_text.chopped(1) : m_text;
    qsizetype dot = text.lastIndexOf(u'.');
    if (dot > 0 && text[dot - 1] == u'.')
        --dot;
    if (dot > 0)
        arguments.insert("type_query", text.left(dot));
    arguments.insert("query", dot > 0 ? text.mid(dot + 1) : text);
    arguments.insert("kind", "method");
    return {"search_members", arguments};
}

QList<SubjectModel::Subject> SubjectModel::subjectsIn(const QList<QJsonObject>& matches) const
{
    if (m_kind == Kind::Namespace || m_kind == Kind::Assembly)
        return groupsIn(matches);

    QList<Subject> subjects;
    QHash<QString, int> overloads;
    for (const QJsonObject& match : matches) {
        if (m_kind == Kind::Type) {
            subjects.append({match["full_name"].toString(),
                             match["image"].toString(),
                             {{"type_reference", match["type_reference"]}}});
            continue;
        }
        const QString name = match["declaring_type"].toString() + u'.' + match["name"].toString();
        const int overload = ++overloads[name];
        subjects.append({name,
                         overload > 1 ? tr("overload %1").arg(overload) : QString(),
                         {{"method_reference", match["method_reference"]}}});
    }
    return subjects;
}

QList<SubjectModel::Subject> SubjectModel::groupsIn(const QList<QJsonObject>& types) const
{
    const bool isNamespace = m_kind == Kind::Namespace;
    QStringList names;
    for (const QJsonObject& type : types) {
        const QString name = type[isNamespace ? u"namespace" : u"image"].toString();
        if (name.isEmpty() || !name.contains(m_text, Qt::CaseInsensitive) || names.contains(name))
            continue;
        names.insert(name.compare(m_text, Qt::CaseInsensitive) == 0 ? 0 : names.size(), name);
    }
    const QString argument = isNamespace ? "namespace" : "assembly";
    QList<Subject> subjects;
    for (const QString& name : std::as_const(names))
        subjects.append({name, {}, {{argument, name}}});
    // The search sees only some types, and no namespace that holds nothing but others.
    if (!m_text.isEmpty() && m_problem.isEmpty() && !names.contains(m_text, Qt::CaseInsensitive))
        subjects.append({m_text, tr("as typed"), {{argument, m_text}}});
    return subjects;
}

void SubjectModel::replace(QList<Subject> subjects)
{
    beginResetModel();
    m_subjects = std::move(subjects);
    endResetModel();
    emit updated();
}

} // namespace playscope::app
