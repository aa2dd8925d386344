#pragma once

#include <QHash>
#include <QList>
#include <QSet>
#include <QStringList>

#include <optional>

namespace playscope::test {

/// One row of api.tsv.
struct UnityMember {
    /// Normalised: `void(Type,List<Component>)`, `string{get;set}`, `int`; for an enum's member, its value.
    QString signature;
    QStringList modifiers;
    /// Releases such as `2021.3`, or a package such as `ugui`. A trailing `!` marks it obsolete there.
    QStringList versions;

    bool isStatic() const { return modifiers.contains(u"static") || modifiers.contains(u"const"); }
    bool isPublic() const { return modifiers.contains(u"public"); }
    bool existsIn(const QString& version) const { return versions.contains(version) || obsoleteIn(version); }
    bool obsoleteIn(const QString& version) const { return versions.contains(version + u'!'); }
};

/// The names and signatures of Unity's members, from a file that is not part of the project.
class UnityApi {
public:
    /// Reads api.tsv in the folder that PLAYSCOPE_TEST_UNITY_FACTS names. Empty if it is absent: skip the test.
    static std::optional<UnityApi> load();
    static UnityApi parse(const QString& table);

    /// Drops spaces, `params`, namespaces and enclosing types, which the table spells as Unity's source does.
    static QString normalise(QString signature);

    /// `type` is a full name, with dots before nested types and without type parameters.
    bool hasType(const QString& type) const { return m_types.contains(type); }
    /// Every overload in every version. `kind` is ctor, enum, event, field, method or property.
    /// A constructor is `.ctor`, and a generic method has its parameters: `GetComponent<T>`.
    QList<UnityMember> find(const QString& type, const QString& kind, const QString& member) const;

private:
    QSet<QString> m_types;
    QHash<QString, QList<UnityMember>> m_members;
};

} // namespace playscope::test
