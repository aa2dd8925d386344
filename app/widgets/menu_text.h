#pragma once

#include <QRegularExpression>
#include <QString>

namespace playscope::app {

/// A name from a game or a person, as the text of a menu line: one short line, in which `&` marks no key.
inline QString menuText(const QString& name)
{
    constexpr qsizetype kHalf = 40;
    QString line = name.simplified();
    if (line.size() > 2 * kHalf)
        line = line.left(kHalf) + u'…' + line.right(kHalf);
    return line.replace(u'&', QStringLiteral("&&"));
}

/// The words of a menu line, without the mark of its key. Chinese and Japanese put that after the words, as "(&F)".
inline QString menuWords(QString text)
{
    static const QRegularExpression kMark(R"(\(&[^&]\)|&(.))");
    return text.replace(kMark, QStringLiteral("\\1"));
}

} // namespace playscope::app
