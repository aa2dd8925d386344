#pragma once

#include <QRegularExpression>
#include <QString>

namespace playscope::app {

/// What was typed into a filter: a text or a regular expression, either blind to case. An empty one matches all.
class TextFilter {
public:
    enum class Syntax { Text, Regex };

    explicit TextFilter(const QString& query = {}, Syntax syntax = Syntax::Text);

    bool isEmpty() const { return m_query.isEmpty(); }
    /// Why the expression is not one. It then matches nothing.
    QString problem() const;
    bool matches(const QString& text) const;

private:
    QString m_query;
    Syntax m_syntax;
    QRegularExpression m_expression;
};

} // namespace playscope::app
