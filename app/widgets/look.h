#pragma once

// Colours, icons and fonts that follow the application's palette.

#include <QColor>
#include <QFont>
#include <QIcon>

class QPainter;

namespace playscope::app {

enum class Tone { Normal, Muted, Accent, Good, Warning, Bad };

QColor colorOf(Tone tone);
/// `amount` of the way from `from` to `to`.
QColor blend(const QColor& from, const QColor& to, float amount);
/// A drawing of resources/icons, in the colour that `tone` has whenever it is painted.
QIcon iconOf(const QString& name, Tone tone = Tone::Muted);

QFont boldFont(double scale = 1);
QFont codeFont();
/// The height of a line of text. Every size is a multiple of it.
int em(double count = 1);

/// What a view with nothing in it says: what the matter is, and what to do next.
void drawEmptyText(QPainter& painter, const QRect& area, const QString& title, const QString& hint);

/// Qt guesses whether a tool tip is HTML, so text from a game or a client must pass through this.
QString plainToolTip(const QString& text);
/// A count with the user's digit grouping. Values of a game are never shown this way.
QString countText(qint64 count);

} // namespace playscope::app
