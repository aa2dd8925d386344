#include "app/widgets/look.h"

#include <QFile>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace playscope::app {
namespace {

class TonedIcon : public QIconEngine {
public:
    TonedIcon(QString name, Tone tone) : m_name(std::move(name)), m_tone(tone) {}

    QIconEngine* clone() const override { return new TonedIcon(m_name, m_tone); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor color = mode == QIcon::Disabled
                                 ? QGuiApplication::palette().color(QPalette::Disabled, QPalette::Text)
                                 : colorOf(m_tone);
        const QString key = m_name + color.name() + QString::number(size.width());
        QPixmap drawn;
        if (QPixmapCache::find(key, &drawn))
            return drawn;

        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        if (QFile file(":/icons/" + m_name + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&drawn);
            QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString m_name;
    Tone m_tone;
};

} // namespace

QColor colorOf(Tone tone)
{
    const QPalette palette = QGuiApplication::palette();
    const bool dark = palette.color(QPalette::Base).lightness() < 128;
    switch (tone) {
    case Tone::Normal:
        break;
    case Tone::Muted:
        return palette.color(QPalette::PlaceholderText);
    case Tone::Accent:
        return palette.color(QPalette::Link);
    case Tone::Good:
        return QColor::fromRgb(dark ? 0x5fc98a : 0x15723d);
    case Tone::Warning:
        return QColor::fromRgb(dark ? 0xe8b454 : 0x8a5700);
    case Tone::Bad:
        return QColor::fromRgb(dark ? 0xf58585 : 0xb92b31);
    }
    return palette.color(QPalette::Text);
}

QColor blend(const QColor& from, const QColor& to, float amount)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), amount), std::lerp(from.greenF(), to.greenF(), amount),
                            std::lerp(from.blueF(), to.blueF(), amount));
}

QIcon iconOf(const QString& name, Tone tone)
{
    return QIcon(new TonedIcon(name, tone));
}

QFont boldFont(double scale)
{
    QFont font = QGuiApplication::font();
    font.setWeight(QFont::DemiBold);
    font.setPointSizeF(font.pointSizeF() * scale);
    return font;
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QGuiApplication::font().pointSizeF());
    return font;
}

int em(double count)
{
    return qRound(QFontMetrics(QGuiApplication::font()).height() * count);
}

void drawEmptyText(QPainter& painter, const QRect& area, const QString& title, const QString& hint)
{
    constexpr int kFlags = static_cast<int>(Qt::AlignHCenter) | Qt::TextWordWrap;
    QRect room = area.adjusted(em(), 0, -em(), 0);
    const int titleHeight = QFontMetrics(boldFont()).boundingRect(room, kFlags, title).height() + em(0.3);
    const int hintHeight = painter.fontMetrics().boundingRect(room, kFlags, hint).height();
    room.setTop(std::max(0, (room.height() - titleHeight - hintHeight) * 2 / 5));

    painter.setPen(colorOf(Tone::Muted));
    painter.drawText(room.translated(0, titleHeight), kFlags, hint);
    painter.setFont(boldFont());
    painter.drawText(room, kFlags, title);
}

QString plainToolTip(const QString& text)
{
    constexpr qsizetype kLongest = 2000;
    if (text.isEmpty())
        return {};
    return "<p style='white-space:pre-wrap'>" + text.left(kLongest).toHtmlEscaped() + "</p>";
}

QString countText(qint64 count)
{
    return QLocale().toString(count);
}

} // namespace playscope::app
