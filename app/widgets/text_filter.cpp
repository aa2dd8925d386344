#include "app/widgets/text_filter.h"

namespace playscope::app {

TextFilter::TextFilter(const QString& query, Syntax syntax) : m_query(query), m_syntax(syntax)
{
    // The limit keeps an expression that backtracks without end from stalling the window.
    if (syntax == Syntax::Regex)
        m_expression = QRegularExpression("(*LIMIT_MATCH=20000)" + query, QRegularExpression::CaseInsensitiveOption);
}

QString TextFilter::problem() const
{
    return m_expression.isValid() ? QString() : m_expression.errorString();
}

bool TextFilter::matches(const QString& text) const
{
    if (m_syntax == Syntax::Text)
        return text.contains(m_query, Qt::CaseInsensitive);
    return m_expression.isValid() && m_expression.match(text).hasMatch();
}

} // namespace playscope::app
