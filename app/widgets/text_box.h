#pragma once

#include "app/widgets/look.h"

#include <QPlainTextEdit>
#include <QTimer>

#include <deque>

namespace playscope::app {

/// A read-only box of fixed-width text that may be of any length. A long text comes in over several turns of the event
/// loop. A very long line is shown as several, which a copy joins again.
class TextBox : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TextBox(const QString& accessibleName);

    /// The same text as before keeps the person's place and selection.
    void showText(const QString& text);
    /// Adds lines at the end, and follows them unless the person has scrolled away.
    void addText(const QString& text, Tone tone);
    void scrollToEnd();
    bool isFilling() const { return !m_waiting.empty(); }

protected:
    QMimeData* createMimeDataFromSelection() const override;

private:
    struct Piece {
        QString text;
        QTextCharFormat format;
        qsizetype written = 0;
        /// Its last line was cut, and goes on.
        bool isInLine = false;
    };

    void fill();

    /// All that the box holds or will hold, if `showText` put it there.
    QString m_shown;
    std::deque<Piece> m_waiting;
    QTimer m_nextTurn;
    bool m_hasLines = false;
};

} // namespace playscope::app
