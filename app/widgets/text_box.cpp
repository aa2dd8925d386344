#include "app/widgets/text_box.h"

#include <QMimeData>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>
#include <utility>

namespace playscope::app {
namespace {

/// Qt lays a line out whole, each time that the box is resized.
constexpr qsizetype kLongestBlock = 2000;
constexpr qsizetype kCharactersInTurn = 32'000;
/// What a line costs to add, in characters.
constexpr qsizetype kCostOfBlock = 60;
/// The user state of a block that goes on with the line before it.
constexpr int kContinuedBlock = 1;

} // namespace

TextBox::TextBox(const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFont(codeFont());
    setFrameShape(NoFrame);
    setTabChangesFocus(true);
    m_nextTurn.setSingleShot(true);
    connect(&m_nextTurn, &QTimer::timeout, this, &TextBox::fill);
}

void TextBox::showText(const QString& text)
{
    if (!text.isEmpty() && text == m_shown)
        return;
    m_shown = text;
    m_waiting.clear();
    m_hasLines = false;
    clear();
    if (text.isEmpty())
        return;
    m_waiting.push_back({text});
    fill();
}

void TextBox::addText(const QString& text, Tone tone)
{
    m_shown.clear();
    m_waiting.push_back({text});
    m_waiting.back().format.setForeground(colorOf(tone));
    if (!m_nextTurn.isActive())
        fill();
}

void TextBox::scrollToEnd()
{
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void TextBox::fill()
{
    const bool isAtStart = !m_hasLines;
    const bool isFollowing = m_shown.isEmpty() && verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    for (qsizetype spent = 0; spent < kCharactersInTurn && !m_waiting.empty();) {
        Piece& piece = m_waiting.front();
        QStringView line = QStringView(piece.text).mid(piece.written, kLongestBlock);
        const qsizetype end = line.indexOf(u'\n');
        const bool isLast = end < 0 && piece.written + line.size() == piece.text.size();
        if (end >= 0)
            line.truncate(end);
        else if (!isLast && line.back().isHighSurrogate())
            line.chop(1);
        piece.written += line.size() + (end >= 0 ? 1 : 0);
        spent += line.size() + kCostOfBlock;

        if (std::exchange(m_hasLines, true))
            cursor.insertBlock();
        cursor.block().setUserState(std::exchange(piece.isInLine, end < 0) ? kContinuedBlock : -1);
        // Qt would make a line of its own of a carriage return.
        cursor.insertText((end > 0 && line.endsWith(u'\r') ? line.chopped(1) : line).toString(), piece.format);
        if (isLast)
            m_waiting.pop_front();
    }
    cursor.endEditBlock();

    if (isFollowing)
        scrollToEnd();
    else if (isAtStart)
        moveCursor(QTextCursor::Start);
    if (!m_waiting.empty())
        m_nextTurn.start(1);
}

QMimeData* TextBox::createMimeDataFromSelection() const
{
    const int from = textCursor().selectionStart();
    const int to = textCursor().selectionEnd();
    QString text;
    for (QTextBlock block = document()->findBlock(from); block.isValid() && block.position() <= to;
         block = block.next()) {
        if (block.position() > from && block.userState() != kContinuedBlock)
            text += u'\n';
        text += block.text().left(to - block.position()).mid(std::max(0, from - block.position()));
    }
    auto* copied = new QMimeData;
    copied->setText(text);
    return copied;
}

} // namespace playscope::app
